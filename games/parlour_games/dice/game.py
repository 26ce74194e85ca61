"""The record that puts Dice Merge on the menu."""

from functools import partial
from pathlib import Path

from parlour import Emblem, Game, Mode
from parlour_games.dice import progress, teaching, tr
from parlour_games.dice.board import words as board_words
from parlour_games.dice.board.advice import hint
from parlour_games.dice.board.rules import BoardRules, Move, Tray
from parlour_games.dice.board.view import diagrams as board_diagrams
from parlour_games.dice.board.view.view import BoardView
from parlour_games.dice.jar import rules as jar
from parlour_games.dice.jar import words as jar_words
from parlour_games.dice.jar.availability import why_off
from parlour_games.dice.jar.view import diagrams as jar_diagrams
from parlour_games.dice.jar.view.view import JarView
from parlour_games.dice.preview import BEAT, draw_preview

GAME = Game(
    id="dice",
    title=tr("Dice Merge"),
    blurb=tr("Merge equal dice, on a board or in a jar."),
    preview=draw_preview,
    preview_beat=BEAT,
    music="dice",
    resources=Path(__file__).parent,
    modes=(
        Mode(
            id="dice/board",
            title=tr("Dice Merge"),
            rules=BoardRules(),
            view=BoardView,
            state_type=Tray,
            move_type=Move,
            hint=hint,
            record=partial(progress.note_score, "board"),
            narrate=board_words.narrate,
            describe=board_words.describe,
            best=progress.board_best,
            play_label=progress.BOARD,
            emblem=Emblem("die", "#7fdc6a"),
            how_to_play=teaching.BOARD_RULES,
            diagrams=board_diagrams.DIAGRAMS,
            pointing=tr("Press a cell, or drag the dice onto it. Press the dice to turn them."),
            commands=("turn", "hold"),
            verbs=(tr.context("arrows", "Aim"), tr("Place the dice")),
            lessons=teaching.BOARD_LESSONS,
            trophies=teaching.BOARD_TROPHIES,
        ),
        Mode(
            id="dice/jar",
            title=tr("Dice Jar"),
            rules=jar.JarRules(),
            view=JarView,
            state_type=jar.Jar,
            move_type=jar.Move,
            undo=False,
            record=partial(progress.note_score, "jar"),
            narrate=jar_words.narrate,
            describe=jar_words.describe,
            best=progress.jar_best,
            play_label=progress.JAR,
            emblem=Emblem("jar", "#e59bff"),
            how_to_play=teaching.JAR_RULES,
            diagrams=jar_diagrams.DIAGRAMS,
            pointing=tr("Press where the die should fall, or slide to aim and let go."),
            verbs=(tr.context("arrows", "Aim"), tr("Drop the die")),
            lessons=teaching.JAR_LESSONS,
            trophies=teaching.JAR_TROPHIES,
            real_time=True,
            unavailable=why_off,
        ),
    ),
)
