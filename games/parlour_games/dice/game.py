"""The record that puts Dice Merge on the menu."""

from dataclasses import replace
from pathlib import Path

from parlour import Emblem, Game, Mode, Progress
from parlour_games.dice import progress, teaching, tr
from parlour_games.dice.board import words as board_words
from parlour_games.dice.board.advice import hint
from parlour_games.dice.board.rules import BoardRules, Move, Tray
from parlour_games.dice.board.view import diagrams as board_diagrams
from parlour_games.dice.board.view.view import BoardView
from parlour_games.dice.jar import progress as jar_progress
from parlour_games.dice.jar.mode import JAR
from parlour_games.dice.preview import BEAT, draw_preview


def _board_best(player: Progress) -> str | None:
    return progress.best_line(player, alone=not jar_progress.has_best(player))


def _jar_best(player: Progress) -> str | None:
    return jar_progress.best_line(player, alone=not progress.has_best(player))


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
            record=progress.note_score,
            narrate=board_words.narrate,
            describe=board_words.describe,
            best=_board_best,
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
        replace(JAR, best=_jar_best),
    ),
)
