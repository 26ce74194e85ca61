"""The purse and the stake as piles of coins, and the coins or stars that fly after a win."""

import math

from parlour import Camera, Colour, Rect, Stage, Table, Ui, ease_in_out, pose, theme
from parlour_games.shells.rules import Move
from parlour_games.shells.stall import FIRST_PURSE, Stall
from parlour_games.shells.view import models

Point = tuple[float, float]

FLIGHT, STAGGER = 0.75, 0.05  # seconds, for each
MOST_FLYING = 14
HEIGHT = 2.8  # above the crate, which clears a lifted shell
FAN = 210  # logical pixels that the flights spread to each side
CONFETTI = (theme.GOLD, *map(Colour.hex, ("#ff5c7a", "#2f5bff", "#2fbf5f")))

# The corners of the lid, which no shell sweeps over.
PURSE_AT, STAKE_AT = (-3.9, 2.3), (3.9, 2.3)
STACKS = ((0, 0), (-0.2, -0.66), (0.45, 0.5), (-0.28, 0.62))  # from a pile's middle, as they fill
COIN_SIZE, COIN_THICKNESS = 0.88, 0.115
STACK_COINS, STACK_LEAD = 12, 3  # at most; and how far each stack is ahead of the next


def coins_in(dollars: int) -> int:
    """A pile has room for a fortune, since it grows ever more slowly: 9 coins for $100."""
    return min(math.ceil(1.6 * dollars**0.36), STACK_COINS * len(STACKS))


def put_pile(stage: Stage, at: Point, coins: int) -> None:
    heights = [0] * len(STACKS)
    for number in range(coins):
        open_stacks = (n for n, height in enumerate(heights) if height < STACK_COINS)
        stack = min(open_stacks, key=lambda n: heights[n] + STACK_LEAD * n)
        x, z = at[0] + STACKS[stack][0], at[1] + STACKS[stack][1]
        if not heights[stack]:
            stage.shadow((x + 0.08, 0.008, z + 0.05), (0.4, 0.4), blur=0.3, still=True)
        y, askew = (heights[stack] + 0.5) * COIN_THICKNESS, 0.035 * math.sin(2.4 * number)
        place = pose((x + askew, y, z), turn=(-90, 0, 0), scale=COIN_SIZE)
        stage.put(models.coin(), place, models.GOLD, still=True)
        heights[stack] += 1


def draw_coins(stage: Stage, camera: Camera, start: Point, dollars: int, seconds: float) -> None:
    goal = camera.project((PURSE_AT[0], 0.6, PURSE_AT[1]))
    for number, part, at in _flights(start, goal, coins_in(dollars), seconds):
        turn = (-45 + 720 * part + 50 * number, 40 * number, 0)
        place = pose(camera.on_level(at, HEIGHT), turn=turn, scale=min(8 * part, 1))
        # What is not quite solid casts no shadow. Theirs would be spots, far from any coin.
        stage.put(models.coin(), place, models.GOLD, opacity=0.99 if stage.is_high else 1)


def draw_stars(ui: Ui, start: Point, goal: Point, count: int, seconds: float) -> None:
    for _, part, at in _flights(start, goal, count, seconds):
        with ui.faded(8 * min(part, 1 - part)):
            ui.icon("star", at, theme.NIGHT, 64)
            ui.icon("star", at, theme.GOLD, 52)


def cheer(table: Table[Stall, Move], board: Rect) -> None:
    """For a run that has ended, if it has something to show."""
    if table.state.purse <= FIRST_PURSE and not table.state.stars:
        return
    table.sound("fanfare")
    table.rumble(0.5, 0.2)
    for x, aim in ((board.x, 22), (board.right, -22)):
        table.particles.confetti(
            (x, board.bottom), CONFETTI, count=80, speed=2.8 * board.h, aim=aim
        )


def _flights(
    start: Point, goal: Point, count: int, seconds: float
) -> list[tuple[int, float, Point]]:
    """Each one in the air: its number, how far it has come, and where it is."""
    flying = []
    for number in range(min(count, MOST_FLYING)):
        if 0 < (part := (seconds - number * STAGGER) / FLIGHT) < 1:
            eased, arc = ease_in_out(part), FAN * math.sin(math.pi * part)
            x = start[0] + (goal[0] - start[0]) * eased + arc * math.sin(2.4 * number + 0.6) / 2
            flying.append((number, part, (x, start[1] + (goal[1] - start[1]) * eased - arc / 2)))
    return flying
