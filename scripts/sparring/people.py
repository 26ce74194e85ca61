"""Stand-ins for people. They share no code with the game's opponents, and are models, not data.

A board is the two sides' discs, as whole numbers in which bit 7 * column + row is a cell.
"""

from collections.abc import Callable, Sequence
from random import Random

Person = Callable[[int, int, Sequence[int], Random], int]
"""From their discs, the other side's and the columns allowed, a column."""

WAYS = {"up": (0, 1), "across": (1, 0), "rising": (1, 1), "falling": (1, -1)}
LINES = [
    (sum(1 << 7 * (x + n * dx) + y + n * dy for n in range(4)), way)
    for way, (dx, dy) in WAYS.items()
    for x in range(7 - 3 * dx)
    for y in range(6)
    if 0 <= y + 3 * dy < 6
]
THROUGH = {1 << at: [(line, way) for line, way in LINES if line >> at & 1] for at in range(49)}
MIDDLE_OUT = (3, 2, 4, 1, 5, 0, 6)
ODD = sum(1 << 7 * x + y for x in range(7) for y in (0, 2, 4))
WON = 1000


def slot(discs: int, column: int) -> int:
    """Where a disc would land, or 0."""
    return (discs + (1 << 7 * column)) & 63 << 7 * column


def has_four(discs: int) -> bool:
    for step in (1, 6, 7, 8):
        pairs = discs & discs >> step
        if pairs & pairs >> 2 * step:
            return True
    return False


def finishers(mine: int, theirs: int) -> list[int]:
    return [c for c in range(7) if has_four(mine | slot(mine | theirs, c))]


def glancing(wins: float, blocks: float, slant: float) -> Person:
    """A child, who spots some threes, fewer on a slant, and else plays beside their own discs."""

    def play(mine: int, theirs: int, columns: Sequence[int], rng: Random) -> int:
        for discs, chance in ((mine, wins), (theirs, blocks)):
            for column in columns:
                cell = slot(mine | theirs, column)
                ways = {way for line, way in THROUGH[cell] if line & ~discs == cell}
                if ways and rng.random() < chance * (1 if ways & {"up", "across"} else slant):
                    return column
        beside = mine << 1 | mine << 7 | mine >> 7
        return rng.choices(columns, [3 if slot(mine | theirs, c) & beside else 1 for c in columns])[
            0
        ]

    return play


def casual(mine: int, theirs: int, columns: Sequence[int], rng: Random) -> int:
    """Wins, nearly always blocks, mostly checks the slot above, and likes the middle."""
    for urgent, chance in ((finishers(mine, theirs), 1), (finishers(theirs, mine), 0.95)):
        if (allowed := [c for c in urgent if c in columns]) and rng.random() < chance:
            return allowed[0]
    if rng.random() < 0.8:
        safe = [c for c in columns if not finishers(theirs, mine | slot(mine | theirs, c))]
        columns = safe or columns
    return rng.choices(columns, [(4 - abs(c - 3)) ** 2 for c in columns])[0]


def planning(depth: int, doubt: float, knows_rows: bool) -> Person:
    """Someone who reads `depth` discs ahead, and weighs each move by the lines that it builds."""

    def gain(mine: int, theirs: int, cell: int) -> int:
        total, is_first = 0, (mine | theirs).bit_count() % 2 == 0
        for line, way in THROUGH[cell]:
            if not line & theirs:
                total += _worth(line & ~mine & ~cell, way, is_first, knows_rows)
                total -= _worth(line & ~mine, way, is_first, knows_rows)
            if not line & mine:
                total += _worth(line & ~theirs, way, not is_first, knows_rows)
        return total

    def value(mine: int, theirs: int, column: int, left: int, enough: float) -> float:
        """Of a move. It stops reading replies once the move is known to be no more than enough."""
        cell = slot(mine | theirs, column)
        if has_four(mine | cell):
            return WON * (left + 1)
        gained, best = gain(mine, theirs, cell), -float("inf")
        replies = [c for c in MIDDLE_OUT if slot(mine | theirs | cell, c)] if left else []
        if len(replies) > 1:
            replies = finishers(theirs, mine | cell) or finishers(mine | cell, theirs) or replies
        for reply in replies:
            best = max(best, value(theirs, mine | cell, reply, left - 1, best))
            if gained - best <= enough:
                break
        return gained - best if replies else gained

    def play(mine: int, theirs: int, columns: Sequence[int], rng: Random) -> int:
        best, choice = -float("inf"), columns[0]
        for column in (c for c in MIDDLE_OUT if c in columns):
            mood = rng.gauss(0, doubt)
            if (worth := value(mine, theirs, column, depth - 1, best - mood) + mood) > best:
                best, choice = worth, column
        return choice

    return play


def _worth(missing: int, way: str, is_first: bool, knows_rows: bool) -> int:
    if (count := missing.bit_count()) > 1 or way == "up":
        return (0, 3, 3, 1, 0)[count]
    return 18 if knows_rows and bool(missing & ODD) == is_first else 7


PEOPLE: dict[str, Person] = {
    "small child": glancing(0.6, 0.3, 0.3),
    "child": glancing(0.95, 0.75, 0.55),
    "casual adult": casual,
    "keen adult": planning(3, 5, knows_rows=False),
    "club player": planning(6, 1.5, knows_rows=True),
}
