"""The record that puts Dice Merge on the menu."""

from dataclasses import replace
from pathlib import Path

from parlour import Best, Game, Progress
from parlour_games.dice import tr
from parlour_games.dice.bests import earlier_score
from parlour_games.dice.board import progress as board_progress
from parlour_games.dice.board.mode import BOARD
from parlour_games.dice.board.view import showpiece as board_showpiece
from parlour_games.dice.jar import progress as jar_progress
from parlour_games.dice.jar.mode import JAR
from parlour_games.dice.jar.view import showpiece as jar_showpiece
from parlour_games.dice.looks import LOOKS


def _both_earlier(player: Progress) -> str | None:
    """While both bests are from earlier rules, the card has room to say so only once."""
    record = player.get(board_progress.Record)
    has_newer = record.endless != Best() or jar_progress.best_line(player, True, Best())
    if has_newer or Best() in (record.board, record.jar):
        return None
    board, jar = earlier_score(record.board), earlier_score(record.jar)
    return tr("Earlier: Board {board}, Jar {jar}", board=board, jar=jar)


def _board_best(player: Progress) -> str | None:
    return _both_earlier(player) or board_progress.best_line(player, alone=not _jar_best(player))


def _jar_best(player: Progress) -> str | None:
    if _both_earlier(player):
        return None
    earlier = player.get(board_progress.Record).jar
    return jar_progress.best_line(player, not board_progress.has_best(player), earlier)


GAME = Game(
    id="dice",
    title=tr("Dice Merge"),
    blurb=tr("Merge equal dice, on a board or in a jar."),
    preview_beat=board_showpiece.BEAT,
    looks=LOOKS,
    music="dice",
    resources=Path(__file__).parent,
    modes=(
        replace(BOARD, best=_board_best, showpiece=board_showpiece.in_look(LOOKS[0].id)),
        replace(JAR, best=_jar_best, showpiece=jar_showpiece.in_look(LOOKS[0].id)),
    ),
)
