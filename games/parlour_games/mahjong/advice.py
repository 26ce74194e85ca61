"""What Hint says: a pair that keeps the board winnable, or how far back such a board lies."""

from typing import NamedTuple

from parlour import Work
from parlour_games.mahjong.rules import Board
from parlour_games.mahjong.search import Plan, Search
from parlour_games.mahjong.shape import Pair, set_of

BUDGET = 90_000  # effort for the board as it is; see search.SLICE
BUDGET_BACK = 6_000  # for each earlier position


class Advice(NamedTuple):
    plan: Plan
    """Clears the board, once `back` moves have been undone."""
    back: int = 0
    lost: bool = False
    """Whether it is proved that the board cannot be cleared as it is."""

    @property
    def pair(self) -> Pair | None:
        return None if self.back else self.plan[0]


def advise(board: Board, known: Plan = ()) -> Work[Advice]:
    """`known` is the plan of the last advice. While hints are followed, it is never lost."""
    search, present, pairs = Search(board.shape, board.faces), board.present, board.matched[::-1]

    def position(back: int) -> int:
        return present | set_of(tile for pair in pairs[:back] for tile in pair)

    verdict = search.mend(present, known) or (
        yield from search.solve(present, board.solution, BUDGET)
    )
    if not isinstance(verdict, str):
        return Advice(verdict)
    # What can be won could be won before, so the last such position is found by halving.
    too_near, back, plan = 0, len(pairs), board.solution
    while back - too_near > 1:
        middle = (too_near + back) // 2
        found = search.mend(position(middle), known) or (
            yield from search.solve(position(middle), plan, BUDGET_BACK)
        )
        if isinstance(found, str):
            too_near = middle
        else:
            back, plan = middle, found
    return Advice(plan, back, lost=verdict == "lost")
