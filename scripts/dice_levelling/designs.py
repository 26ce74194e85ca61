"""What each level of the Journey is, before its pieces are dealt. Their names are in the game.

Boards are written in `grid.SIGNS`: # is a gap, o a stone, and a to f are frozen dice from 1 to 6.
"""

from typing import NamedTuple

from parlour_games.dice.board.grid import JEWEL
from parlour_games.dice.board.puzzles.building import Recipe
from parlour_games.dice.board.puzzles.puzzle import Goal


class Design(NamedTuple):
    board: str
    goal: Goal
    dice: str
    """Each die of a piece is one of these, and a W is a wild die on its own."""
    sizes: str
    """How many dice a piece has is one of these."""
    length: int
    """About how many pieces the shortest solution should take."""
    opening: str = ""
    """The first pieces, where they are chosen to teach."""


def make(value: int, count: int = 1) -> Goal:
    return Goal("make", value, count)


def chain(merges: int) -> Goal:
    return Goal("chain", merges)


STONES, ICE, BLAST, TIDY = Goal("stones"), Goal("ice"), Goal("blast"), Goal("tidy")

SHAPES = (
    Design("##### #1..# #1..# #...# #####", make(2, 2), "1", "1", 4),
    Design("##.## #.2.# ..... #.1.# ##1##", make(3), "1222", "1", 2),
    Design("#.#.# .3... ..... #.2.# ##.##", make(4, 2), "23333", "12", 4),
    Design("#...# ..... ..1.. ..... #...#", make(4), "1223", "112", 6),
    Design("..... .###. .###. .###. .....", make(4, 2), "2233", "112", 7),
    Design("..### ...## #...# ##... ###..", chain(2), "123", "112", 5),
    Design("..... #...# ##.## #...# .....", make(5), "12334", "12", 8),
    Design(".#.#. ..... .#.#. ..... .#.#.", make(5, 2), "2344", "112", 10),
    Design("..#.. .3#.. ...2. ..#.. ..#..", chain(3), "11223", "112", 6),
    Design(".#.#. .#.#. ..... ..... #...#", make(6), "23445", "12", 11),
)
QUARRY = (
    Design("#.o.# #2.2# #...# #...# #.o.#", STONES, "2", "1", 4),
    Design("o...o ..... ..... ..... o...o", STONES, "12", "12", 6),
    Design("..... ..... ooooo ..... .....", STONES, "123", "12", 6),
    Design("#...# .o.o. ..o.. .o.o. #...#", make(5), "2334", "112", 8),
    Design("ooo.. oo... o.... ..... ....#", STONES, "123", "12", 8),
    Design("..... .ooo. .o5o. .ooo. .....", make(6), "344", "112", 10),
    Design("o.o.o ..... o.#.o ..... o.o.o", STONES, "1234", "12", 11),
    Design("ooooo ooooo ..... ..... #...#", STONES, "1234", "12", 12),
    Design("o...o .o3o. ..... .o4o. o...o", chain(3), "12234", "112", 7),
    Design("ooooo o...o o...o o...o ooooo", STONES, "123", "112", 15),
)
FROST = (
    Design("#.bb# #1.1# #...# #...# #aa.#", ICE, "1", "1", 4),
    Design("#...# .a.b. ..... .b.a. #...#", ICE, "123", "112", 5),
    Design("..... ..... cdcdc ..... .....", make(5), "123", "12", 6),
    Design("a...b ..... ..c.. ..... b...a", ICE, "123", "12", 9),
    Design("##e## #.e.# ..... ..... #...#", make(6), "2344", "12", 8),
    Design("abcab ..... ..... ..... bcabc", ICE, "1234", "12", 11),
    Design("#.o.# .c.d. o...o .d.c. #.o.#", chain(3), "1234", "112", 8),
    Design("..... .fof. .oeo. .fof. .....", make(JEWEL), "3455", "112", 11),
    Design("dc... cb... ..... ...bc ...cd", ICE, "1234", "12", 13),
    Design("#ded# c...c b...b a...a #...#", ICE, "1234", "112", 14),
)
WILDS = (
    Design("##### #4.4# #...# #4..# #####", make(5, 2), "W124", "1", 3, "W 4 W"),
    Design("#...# .1.2. ..... .3.4. #...#", make(6), "12344W", "112", 8, "W"),
    Design("..#.. .2.3. #...# .4.1. ..#..", chain(3), "11223344W", "112", 5),
    Design("o...o ..o.. .o.o. ..o.. o...o", STONES, "12345W", "112", 10),
    Design("#...# .5.5. ..#.. .4.4. #...#", make(JEWEL), "334455W", "12", 11),
    Design("e...f ..... .#.#. ..... f...e", ICE, "123456W", "12", 11),
    Design("..... .J.J. ..o.. ..... #...#", BLAST, "445566W", "112", 6, "5 4 56"),
    Design("##.## #...# ..... #...# ##.##", make(6), "223344W", "112", 13),
    Design("..5.. ..5.. 44... ..... #...#", chain(4), "1122233W", "112", 6, "3 W"),
    Design("#.f.# ..... o.J.o ..... #.f.#", BLAST, "34455566W", "12", 15),
)
CORNERS = (
    Design("#...# 4.... ..... ....4 #...#", make(5, 2), "1236", "3", 2, "441 244"),
    Design("..... ..... ..... ..... .....", make(5), "1233", "233", 7),
    Design("o...o ..... ..o.. ..... o...o", STONES, "1234", "233", 8),
    Design("#...# ..4.. ..... ..... #...#", chain(3), "12234", "233", 5),
    Design("c...d ..... ..... ..... d...c", ICE, "12345", "233", 9),
    Design("...## ....# ..... #.... ##...", make(6), "23344", "1233", 11),
    Design("ooooo ..... ..... ..... ooooo", STONES, "11223344W", "233", 11),
    Design("..... ..... ..#.. ..... .....", make(JEWEL), "3344455", "233", 13),
    Design("e.o.e ..... ..... ..... d.o.d", make(JEWEL), "22334455W", "1233", 12),
    Design("#...# ..... ..J.. ..... #...#", BLAST, "3445556W", "1233", 11),
)
SET_POSITIONS = (
    Recipe(TIDY, top=4, par=2, spares=0, decoys=0),
    Recipe(make(6), top=5, par=2, spares=1, decoys=3),
    Recipe(TIDY, top=5, par=3, spares=0, decoys=0),
    Recipe(STONES, top=4, par=3, spares=1, decoys=4),
    Recipe(make(JEWEL), top=6, par=3, spares=2, decoys=4),
    Recipe(ICE, top=5, par=4, spares=1, decoys=3),
    Recipe(TIDY, top=6, par=4, spares=0, decoys=0),
    Recipe(chain(4), top=6, par=4, spares=1, decoys=4),
    Recipe(TIDY, top=6, par=5, spares=0, decoys=0),
    Recipe(BLAST, top=JEWEL, par=5, spares=0, decoys=4),
)
DESIGNS: tuple[Design | Recipe, ...] = SHAPES + QUARRY + FROST + WILDS + CORNERS + SET_POSITIONS
