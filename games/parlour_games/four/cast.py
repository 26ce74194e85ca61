"""The twelve toys who play against you, and Perfect. scripts/tournament.py measures them."""

from typing import NamedTuple

from parlour_games.four import tr

PERFECT = "perfect"
STRONGEST = 12
PERFECT_STRENGTH = STRONGEST + 1
NAMED = {"beginner": 1, "easy": 5, "medium": 9, "hard": STRONGEST, PERFECT: PERFECT_STRENGTH}
STRENGTHS = NAMED | {str(n): n for n in range(1, STRONGEST + 1)}
"""By level. A level is one of the five names, or a strength in digits."""


class Eye(NamedTuple):
    """The chance of noticing a three of the other side's that must be blocked now."""

    upright: float = 1
    across: float = 1
    diagonal: float = 1


class Taste(NamedTuple):
    """What draws it to a slot. Only the proportions matter."""

    attack: int = 0
    """The lines of its own that the slot adds to."""
    defence: int = 0
    """The other side's lines that it spoils."""
    middle: int = 0
    towers: int = 0
    """That it is on top of a disc of its own."""
    ground: int = 0
    """That it is in the bottom row."""


class Mind(NamedTuple):
    taste: Taste
    fancy: int
    """How much its taste counts, in the points of a search, where a threat is 10."""
    whim: int
    """The most points that chance adds to a column."""
    eye: Eye = Eye()
    depths: tuple[int, int] = (0, 0)
    """How many discs it looks ahead on a careless move, and on a careful one."""
    care: float = 1
    """The share of its moves that are careful."""
    diagonals: float = 1
    """The chance that it follows the diagonals as it looks ahead."""
    budget: int = 2_000
    """Positions, for a move."""
    reads_from: int | None = None
    """The number of discs from which it mostly reads the game to its end."""


class Character(NamedTuple):
    name: str
    style: str


CAST = {
    1: Character(tr("Pip"), tr("Builds towers, and seldom looks at your discs.")),
    2: Character(tr("Nibbles"), tr("Runs along the bottom row, and misses diagonals.")),
    3: Character(tr("Truffle"), tr("Chases her own lines, and sometimes forgets yours.")),
    4: Character(tr("Puddle"), tr("Gets in your way, but a diagonal can slip past him.")),
    5: Character(tr("Clover"), tr("Blocks every three, but hops into traps.")),
    6: Character(tr("Bramble"), tr("Sits in the middle, and waits for your mistake.")),
    7: Character(tr("Ginger"), tr("Pounces on two threats at once.")),
    8: Character(tr("Dolly"), tr("Defends first, and sees most traps coming.")),
    9: Character(tr("Rusty"), tr("Attacks from the first disc, and lays traps.")),
    10: Character(tr("Captain"), tr("Takes the middle, and plans two moves ahead.")),
    11: Character(tr("Duchess"), tr("Spoils your lines, and counts odd and even rows.")),
    12: Character(tr("Sage"), tr("Thinks long and deep, and seldom slips.")),
    PERFECT_STRENGTH: Character(tr.context("level", "Perfect"), tr("Never makes a mistake.")),
}
MINDS = {
    1: Mind(Taste(attack=1, towers=30), 4, 12, Eye(0.25, 0.15, 0.05)),
    2: Mind(Taste(attack=1, ground=6), 6, 12, Eye(0.48, 0.35, 0.1)),
    3: Mind(Taste(attack=1), 7, 12, Eye(0.8, 0.6, 0.25)),
    4: Mind(Taste(attack=1, defence=2), 8, 12, Eye(0.97, 0.85, 0.5)),
    5: Mind(Taste(attack=1, defence=1), 10, 12, depths=(0, 1), care=0.1, diagonals=0.3),
    6: Mind(Taste(attack=1, defence=1, middle=6), 18, 18, depths=(0, 1), care=0.8, diagonals=0.8),
    7: Mind(Taste(attack=2, defence=1), 12, 14, depths=(1, 2), care=0.45, diagonals=0.92),
    8: Mind(Taste(attack=1, defence=2), 10, 12, depths=(1, 2), care=0.88, diagonals=0.96),
    9: Mind(Taste(attack=2, defence=1), 7, 7, depths=(2, 4), care=0.5),
    10: Mind(Taste(attack=1, defence=1, middle=6), 4, 4, depths=(4, 4), reads_from=23),
    11: Mind(Taste(attack=1, defence=2), 3, 3, depths=(4, 6), care=0.7, reads_from=13),
    12: Mind(Taste(attack=1, defence=1), 1, 6, depths=(42, 42), budget=1_800, reads_from=6),
}
