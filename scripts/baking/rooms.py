"""Each is square. A wide window shows its middle band, and a tall one its middle column."""

import math
import random
from collections.abc import Callable

from baking import furniture
from baking.furniture import BRASS, DARK_OAK, OAK, WALL, WARM
from baking.stagehand import Room, checks, grain

TABLE = 0.75  # metres high


def parlour() -> Room:
    room = Room((0, 1.5, 1.6), (0, 0.55, WALL), focus=1.6, blur=0.013, exposure=0.8)
    furniture.shell(room, "#5a4496")
    room.box((0, 0.01, -1.0), (5.2, 0.02, 3.2), "#a8683a")
    room.box((0, 0.015, -1.0), (4.7, 0.025, 2.7), "#7a4088")
    for x in (-1.55, 1.55):
        furniture.bookcase(room, x)
    for side in (-1, 1):
        room.box((0.62 * side, 0.6, WALL + 0.2), (0.26, 1.2, 0.4), "#8a7a78")
        furniture.standard_lamp(room, 2.45 * side, WALL + 0.7)
        room.lamp((0.55 * side, 1.5, WALL + 0.3), 0.02, WARM, 60)
    room.box((0, 1.24, WALL + 0.22), (1.7, 0.12, 0.5), OAK, 0.4)
    room.box((0, 0.6, WALL + 0.06), (1.0, 1.2, 0.06), "#1a1210")
    for x, y in ((-0.2, 0.2), (0, 0.3), (0.2, 0.2)):
        room.lamp((x, y, WALL + 0.28), 0.11, "#ff8a38", 14)
    room.box((0, 2.1, WALL + 0.04), (1.1, 0.9, 0.06), BRASS, 0.4)
    room.box((0, 2.1, WALL + 0.06), (0.94, 0.74, 0.06), "#24405a")
    furniture.garland(room, (-3, 2.15, WALL + 0.6), (3, 2.15, WALL + 0.6), 37, 4)
    room.lamp((-0.6, 3.2, 0), 0.3, "#ffe0c0", 32)
    return room


def study() -> Room:
    """A card table from above, for the dice board."""
    room = Room((0, TABLE + 1.25, 0.36), (0, TABLE, 0), focus=1.3, blur=0.05, exposure=0.8)
    room.box((0, -0.05, 0), (8, 0.1, 8), checks("#701c3c", "#4a1430", 14))
    furniture.card_table(room, TABLE, (1.5, 1.3), DARK_OAK, "#6a2038")
    furniture.teacup(room, (0.55, TABLE, -0.31))
    furniture.plant(room, (-1.15, 0, -0.75), 0.6)
    furniture.armchair(room, 0, -1.15, "#3a5a48")
    for x, z in ((1.2, -0.55), (1.28, -0.4), (-1.25, 0.3)):
        room.lamp((x, 0.3, z), 0.012, WARM, 50)
    room.lamp((-0.35, TABLE + 1.35, 0.1), 0.12, "#ffdcb0", 130)
    room.lamp((1.6, 1.8, -1.6), 0.3, "#8098ff", 10)
    return room


def pantry() -> Room:
    room = Room((0, 1.35, 0.6), (0, 1.35, WALL), focus=0.7, blur=0.019, exposure=0.5)
    furniture.shell(room, checks("#5a3a8a", "#4e3078", 36))
    rng = random.Random(4)
    for side in (-1, 1):
        for y in (1.0, 1.55, 2.1, 2.65):
            room.box((1.75 * side, y, WALL + 0.2), (1.7, 0.05, 0.36), OAK, 0.4)
            for slot in range(6):
                foot = side * (1.05 + 0.28 * slot), y, WALL + 0.22
                sweets = rng.choice(("#e85a5a", "#f0b040", "#58c088", "#e878b8", "#58a0e8"))
                room.drum(foot, 0.09, tall := rng.uniform(0.2, 0.34), sweets, 0.2)
                room.drum(foot, 0.06, tall + 0.04, BRASS, 0.3)
        room.rod((1.5 * side, 2.55, -2.1), (1.5 * side, 4, -2.1), 0.008, DARK_OAK)
        room.lamp((1.5 * side, 2.5, -2.1), 0.09, WARM, 75)
    furniture.garland(room, (-1.2, 2.95, WALL + 0.4), (1.2, 2.95, WALL + 0.4), 15, 2)
    room.lamp((-1, 3, 0.5), 0.3, "#e0d0ff", 18)
    return room


def lounge() -> Room:
    """Deep blue, by night."""
    room = Room((0, 1.4, 0.9), (0, 1.15, WALL), focus=0.8, blur=0.018, exposure=0.5)
    furniture.shell(room, "#2444a8")
    furniture.window(room, 1.75, "#3a5ce0", 0.9, "#182868")
    room.lamp((1.95, 2.3, WALL + 0.08), 0.09, "#e8f0ff", 4)
    furniture.bookcase(room, -2.0)
    furniture.standard_lamp(room, -1.7, WALL + 0.8, 1.85)
    furniture.armchair(room, 1.5, -2.2, "#8a3040")
    for side in (-1, 1):  # None in the middle, where a lamp in a hole would pass for a disc.
        furniture.garland(room, (1.5 * side, 2.6, WALL + 0.5), (2.9 * side, 2.6, WALL + 0.5), 9, 1)
    room.lamp((0, 3.2, 0), 0.3, "#b8c8ff", 26)
    return room


def tea_room() -> Room:
    """A teal cloth from above, on which Mahjong's sunburst is drawn."""
    room = Room((0, TABLE + 1.25, 0.1), (0, TABLE, 0), focus=1.25, blur=0.05, exposure=1.5)
    room.box((0, -0.05, 0), (6, 0.1, 6), grain("#c89860", 34), 0.6)
    furniture.card_table(room, TABLE, (1.36, 1.36), "#a8402c", "#62d2d0")
    for angle, colour in (
        (25, "#e87868"),
        (155, "#f0c060"),
        (205, "#e87868"),
        (335, "#f0c060"),
        (90, "#e87868"),
        (270, "#f0c060"),
    ):
        x, z = math.cos(math.radians(angle)), math.sin(math.radians(angle))
        room.ball((1.45 * x, -0.08, 1.45 * z), 0.27, colour, 0.8)
    room.lamp((-0.3, TABLE + 1.7, 0.2), 0.3, "#fff4e4", 36)
    room.sky("#6a7078", "#6a7078")
    return room


def fair() -> Room:
    room = Room((0, 1.5, 3), (0, 2.3, -9), focus=1.2, blur=0.011, exposure=1.7)
    room.sky("#6fb0f0", "#e4f2ff")
    room.lamp((-14, 22, 14), 2, "#fff0d8", 170)
    room.box((0, -0.05, -20), (80, 0.1, 80), checks("#d0b490", "#c4a480", 150))
    rng = random.Random(2)
    for number, colour in enumerate(
        ("#e85050", "#38a888", "#f0b030", "#e86898", "#4880e0", "#e85050")
    ):
        _stall(room, (number - 2.5) * 3.1, -9 + 0.5 * abs(number - 2.5), colour)
    for spoke in range(14):
        angle = math.tau * spoke / 14
        hub, rim = (
            (9.0, 7.5, -27.0),
            (9 + 5.6 * math.cos(angle), 7.5 + 5.6 * math.sin(angle), -27.0),
        )
        room.rod(hub, rim, 0.09, "#f8f4f0")
        room.ball(rim, 0.62, ("#e85050", "#f0b030")[spoke % 2])
    for number in range(16):
        room.ball(
            (number * 3.2 - 24, rng.uniform(1.5, 3), -20),
            rng.uniform(1.8, 2.6),
            rng.choice(("#58a058", "#78b860")),
            0.9,
        )
    for _ in range(9):
        at = rng.gauss(-4.3, 0.3), rng.gauss(2.9, 0.25), rng.gauss(-6, 0.2)
        room.ball(at, 0.2, rng.choice(("#f04848", "#ffd040", "#4890f0", "#f078c0")), 0.25)
    return room


def _stall(room: Room, x: float, z: float, colour: str) -> None:
    room.box((x, 0.45, z + 0.6), (2.4, 0.9, 0.5), colour)
    room.box((x, 1.1, z - 0.8), (2.4, 2.2, 0.1), "#e8dcc8")
    for stripe in range(8):
        paint = colour if stripe % 2 else "#fff8f0"
        room.box(
            (x + (stripe - 3.5) * 0.34, 2.35, z + 0.2), (0.34, 0.04, 2.1), paint, turn=(30, 0, 0)
        )
    for side in (-1, 1):
        room.rod((x + 1.2 * side, 0, z + 0.9), (x + 1.2 * side, 1.9, z + 0.9), 0.04, OAK)


ROOMS: dict[str, Callable[[], Room]] = {
    "parlour": parlour,
    "study": study,
    "pantry": pantry,
    "lounge": lounge,
    "tea-room": tea_room,
    "fair": fair,
}
