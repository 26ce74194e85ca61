"""Coins, or stars, that fly from the ball to the scoreboard."""

import math

from parlour import Camera, Colour, Stage, Tween, Ui, ease_in_out, pose, theme
from parlour_games.shells.view import models

Point = tuple[float, float]

FLIGHT = 0.75  # seconds, for each
STAGGER = 0.05
MOST_COINS = 14
HEIGHT = 2.8  # above the crate, which clears a lifted shell
CONFETTI = (theme.GOLD, *map(Colour.hex, ("#ff5c7a", "#2f5bff", "#2fbf5f")))
FAN = 210  # logical pixels that the flights spread to each side


def coins_for(dollars: int) -> int:
    return min(4 + dollars // 10, MOST_COINS)


def seconds_for(count: int) -> float:
    return FLIGHT + STAGGER * count


def draw_coins(
    stage: Stage, camera: Camera, start: Point, goal: Point, count: int, flight: Tween
) -> None:
    for number, part, at in _flights(start, goal, count, flight):
        turn = (-45 + 720 * part + 50 * number, 40 * number, 0)
        place = pose(camera.on_level(at, HEIGHT), turn=turn, scale=min(8 * part, 1))
        # What is not quite solid casts no shadow. Theirs would be spots, far from any coin.
        stage.put(models.coin(), place, models.GOLD, opacity=0.99 if stage.is_high else 1)


def draw_stars(ui: Ui, start: Point, goal: Point, count: int, flight: Tween) -> None:
    for _, part, at in _flights(start, goal, count, flight):
        with ui.faded(8 * min(part, 1 - part)):
            ui.icon("star", at, theme.NIGHT, 64)
            ui.icon("star", at, theme.GOLD, 52)


def _flights(
    start: Point, goal: Point, count: int, flight: Tween
) -> list[tuple[int, float, Point]]:
    """Each one in the air: its number, how far it has come, and where it is."""
    flying = []
    for number in range(count):
        if 0 < (part := (flight.elapsed - number * STAGGER) / FLIGHT) < 1:
            eased, aside = ease_in_out(part), FAN * math.sin(2.4 * number + 0.6)
            x = start[0] + (goal[0] - start[0]) * eased + aside * math.sin(math.pi * part)
            flying.append((number, part, (x, start[1] + (goal[1] - start[1]) * eased)))
    return flying
