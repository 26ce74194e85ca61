"""The celebration of a cleared board, which is greater for a whole world, or for all of them."""

from functools import partial
from typing import NamedTuple

from parlour import Colour, Rect, Table, theme
from parlour_games.mahjong.drawing import GLOW
from parlour_games.mahjong.levels import LEVELS, WORLDS, levels_of, world_of
from parlour_games.mahjong.record import STARS, Record
from parlour_games.mahjong.rules import Board, Move

CONFETTI = (GLOW, theme.CREAM, *map(Colour.hex, ("#ff7a45", "#e83e8c", "#2fbf5f", "#7a5cff")))
PENTATONIC = (0, 2, 4, 7, 9, 12)  # semitones that a chime climbs
ROCKETS = ((0.25, 0.35), (0.75, 0.3), (0.5, 0.18), (0.15, 0.6), (0.85, 0.55), (0.5, 0.45))
"""Where fireworks burst, in parts of the board."""
ROCKET_SECONDS = 0.36  # from one to the next, which keeps them under three a second


class Milestone(NamedTuple):
    words: str
    rockets: int


def milestone(level: int, record: Record) -> Milestone | None:
    """What the last level of a world completes, given a record that has it."""
    world, every = world_of(level), range(1, len(LEVELS) + 1)
    if level != levels_of(world)[-1] or not record.levels.keys() >= set(levels_of(world)):
        return None
    is_all = record.levels.keys() >= set(every)
    levels = every if is_all else levels_of(world)
    stars = f"{sum(record.levels[each].stars for each in levels)} of {STARS * len(levels)} stars"
    if is_all:
        return Milestone(f"All {len(WORLDS)} worlds! {stars}", len(ROCKETS))
    return Milestone(f"World {world} done! {stars}", len(ROCKETS) // 2)


def celebrate(table: Table[Board, Move], board: Rect, rockets: int) -> None:
    table.sound("fanfare")
    for x, aim in ((board.x, 20), (board.right, -20)):
        table.particles.confetti((x, board.bottom), CONFETTI, count=90, speed=1700, aim=aim)
    for number in range(rockets):
        table.timeline.after(ROCKET_SECONDS * (number + 1), partial(_burst, table, board, number))


def _burst(table: Table[Board, Move], board: Rect, number: int) -> None:
    across, down = ROCKETS[number]
    at, colour = (board.x + across * board.w, board.y + down * board.h), CONFETTI[2 + number % 4]
    table.particles.sparks(at, (colour, colour, GLOW), count=70, speed=1000)
    table.sound("sparkle", pitch=2 ** (PENTATONIC[number] / 12))
    table.rumble(0.3, 0.05)
