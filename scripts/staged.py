"""Positions that take long to reach by play, for screenshots, the benchmark and the tests."""

from collections.abc import Mapping
from dataclasses import replace

from parlour import Game, Rng
from parlour.core.registry import load_catalogue
from parlour_games.dice.board.rules import BoardRules, Tray


def tray(rows: str, piece: str, held: str = "", score: int = 0) -> Tray:
    """A dice board from five rows such as "12..J", where J is a jewel. Missing rows are empty."""

    def values(text: str) -> tuple[int, ...]:
        return tuple(".123456J".index(char) for char in text)

    cells = values("".join(rows.split()).ljust(25, "."))
    return Tray(cells, values(piece), Rng.seeded(1), values(held), score, placed=40)


MIDGAME, LONG_CHAIN, LAST_CELL = 1001, 1002, 1003
TRAYS = {
    MIDGAME: tray("J6... 341.. .522. 15.41 5...4", "14", held="3", score=2940),
    LONG_CHAIN: tray("12413 31421 55.66 23J12 12JJ3", "4", held="21", score=6120),
    LAST_CELL: tray("12413 31526 56.43 23612 125J3", "1", score=7480),
}


def games(trays: Mapping[int, Tray] = TRAYS) -> list[Game]:
    """The installed games, in which the dice board starts from these trays on their seeds."""

    class StagedRules(BoardRules):
        def start(self, options: Mapping[str, str], seed: int) -> Tray:
            return trays.get(seed) or super().start(options, seed)

    return [
        replace(
            game,
            modes=tuple(
                replace(m, rules=StagedRules()) if m.id == "dice/board" else m for m in game.modes
            ),
        )
        for game in load_catalogue().games
    ]
