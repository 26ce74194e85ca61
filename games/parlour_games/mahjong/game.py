"""The record that puts Math Mahjong on the menu."""

from pathlib import Path

from parlour import Emblem, Game, Mode, QuickStart
from parlour_games.mahjong import history, progress, recording, starting, teaching, tr, words
from parlour_games.mahjong.lines import lines
from parlour_games.mahjong.options import OPTIONS
from parlour_games.mahjong.pages.tabs import Tabs
from parlour_games.mahjong.preview import BEAT, SHOWPIECE
from parlour_games.mahjong.race import DUEL
from parlour_games.mahjong.rules import Board, MahjongRules, Move
from parlour_games.mahjong.view.diagrams import DIAGRAMS
from parlour_games.mahjong.view.looks import LOOKS
from parlour_games.mahjong.view.race import view_for

GAME = Game(
    id="mahjong",
    title=tr("Math Mahjong"),
    blurb=tr("Match equal values, from dots to fractions."),
    preview_beat=BEAT,
    music="mahjong",
    resources=Path(__file__).parent,
    open_file=starting.open_file,
    report=teaching.report,
    looks=LOOKS,
    modes=(
        Mode(
            id="mahjong",
            title=tr("Math Mahjong"),
            rules=MahjongRules(),
            view=view_for,
            state_type=Board,
            move_type=Move,
            options=OPTIONS,
            slot=starting.slot,
            dealing=starting.dealing,
            charts=history.charts,
            prepare=starting.prepare,
            advance=starting.advance,
            setup=Tabs,
            setup_label=tr("Levels"),
            record=recording.record,
            narrate=words.narrate,
            describe=words.describe,
            lines=lines,
            names={
                "practice": tr("Practice"),
                "minute": tr("One minute"),
                "classic": tr("Classic"),
            },
            quick_starts=(QuickStart("classic", tr("Classic"), "tile", {"tiles": "classic"}),),
            showpiece=SHOWPIECE,
            best=progress.best,
            wide=True,
            emblem=Emblem("tile", "#5fe0d2"),
            how_to_play=teaching.RULES,
            diagrams=DIAGRAMS,
            pointing=tr("Press two tiles. Drag to tilt the board, and pinch or scroll to zoom."),
            commands=("tilt", "zoom"),
            verbs=(tr("Go to a tile"), tr("Choose the tile")),
            lessons=teaching.LESSONS,
            trophies=teaching.TROPHIES,
            daily=teaching.daily,
            goal=teaching.GOAL,
            duel=DUEL,
            game_words=teaching.game_words,
        ),
    ),
)
