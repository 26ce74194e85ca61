"""The record that puts Dice Merge on the menu."""

from dataclasses import replace
from pathlib import Path

from parlour import Game, Progress
from parlour_games.dice import tr
from parlour_games.dice.board import progress as board_progress
from parlour_games.dice.board.mode import BOARD
from parlour_games.dice.jar import progress as jar_progress
from parlour_games.dice.jar.mode import JAR
from parlour_games.dice.preview import BEAT, SHOWPIECE


def _board_best(player: Progress) -> str | None:
    return board_progress.best_line(player, alone=not jar_progress.has_best(player))


def _jar_best(player: Progress) -> str | None:
    return jar_progress.best_line(player, alone=not board_progress.has_best(player))


GAME = Game(
    id="dice",
    title=tr("Dice Merge"),
    blurb=tr("Merge equal dice, on a board or in a jar."),
    preview_beat=BEAT,
    music="dice",
    resources=Path(__file__).parent,
    modes=(replace(BOARD, best=_board_best, showpiece=SHOWPIECE), replace(JAR, best=_jar_best)),
)
