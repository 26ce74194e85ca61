"""What several rooms have. A room's back wall is at `WALL`, and its floor at y = 0."""

import math
import random

from baking.stagehand import Paint, Room, Vec3, grain

WALL = -3.3
WARM, BRASS, OAK, DARK_OAK = "#ffc888", "#c89838", "#7a4a28", "#43281a"
BOOKS = ("#a83a32", "#2f7a5a", "#c8a050", "#3f58a8", "#c8b898", "#7a3a78")


def shell(room: Room, wall: Paint, floor: str = "#5a341e") -> None:
    room.box((0, -0.05, -1), (12, 0.1, 12), grain(floor, 60), 0.45)
    room.box((0, 2.5, WALL - 0.05), (12, 5, 0.1), wall)
    room.box((0, 0.45, WALL), (12, 0.9, 0.06), DARK_OAK, 0.5)
    room.box((0, 0.92, WALL), (12, 0.05, 0.12), OAK, 0.4)


def bookcase(room: Room, x: float, width: float = 1.1) -> None:
    rng = random.Random(round(10 * x))
    room.box((x, 1.3, WALL + 0.05), (width + 0.1, 2.6, 0.1), DARK_OAK)
    for side in (-1, 1):
        room.box((x + side * width / 2, 1.3, WALL + 0.22), (0.06, 2.6, 0.36), OAK, 0.4)
    for y in (0.12, 0.6, 1.08, 1.56, 2.04, 2.56):
        room.box((x, y, WALL + 0.22), (width, 0.05, 0.36), OAK, 0.4)
        left = x - width / 2 + 0.05
        while y < 2.5 and left < x + width / 2 - 0.12:
            thick, tall = rng.uniform(0.05, 0.11), rng.uniform(0.24, 0.38)
            room.box(
                (left + thick / 2, y + tall / 2, WALL + 0.25),
                (thick * 0.9, tall, 0.22),
                rng.choice(BOOKS),
            )
            left += thick


def window(
    room: Room, x: float, glass: str, strength: float, curtain: str, width: float = 1.2
) -> None:
    room.pane((x, 1.85, WALL + 0.04), (width, 1.6), glass, strength)
    for across in (-0.5, 0, 0.5):
        room.box((x + across * width, 1.85, WALL + 0.07), (0.05, 1.6, 0.05), "#b8b0a8")
    for y in (1.05, 1.58, 2.12, 2.65):
        room.box((x, y, WALL + 0.07), (width, 0.05, 0.05), "#b8b0a8")
    for side in (-1, 1):
        for fold in range(4):
            at = x + side * (width / 2 + 0.09 * fold)
            room.rod((at, 0.3, WALL + 0.2), (at, 2.9, WALL + 0.2), 0.06, curtain, 0.9)


def standard_lamp(room: Room, x: float, z: float, height: float = 1.45) -> None:
    room.rod((x, 0, z), (x, height, z), 0.02, BRASS, 0.3)
    room.lamp((x, height + 0.1, z), 0.14, WARM, 34)


def garland(
    room: Room, start: Vec3, end: Vec3, count: int, swags: int, colours: tuple[str, ...] = (WARM,)
) -> None:
    for number in range(count):
        share = number / (count - 1)
        x, y, z = (a + (b - a) * share for a, b in zip(start, end, strict=True))
        sag = 0.22 * abs(math.sin(math.pi * swags * share))
        room.lamp((x, y - sag, z), 0.016, colours[number % len(colours)], 70)


def armchair(room: Room, x: float, z: float, colour: str) -> None:
    room.box((x, 0.3, z), (0.8, 0.4, 0.75), colour)
    room.box((x, 0.7, z - 0.34), (0.8, 0.8, 0.2), colour)
    for side in (-1, 1):
        room.rod(
            (x + side * 0.42, 0.56, z - 0.35), (x + side * 0.42, 0.56, z + 0.38), 0.12, colour, 0.9
        )


def plant(room: Room, foot: Vec3, size: float) -> None:
    (x, y, z), rng = foot, random.Random(7)
    room.drum(foot, 0.28 * size, 0.45 * size, "#b05a38")
    for _ in range(16):
        at = (
            x + rng.gauss(0, 0.24) * size,
            y + rng.uniform(0.55, 1.3) * size,
            z + rng.gauss(0, 0.24) * size,
        )
        room.ball(at, rng.uniform(0.12, 0.2) * size, rng.choice(("#2f7a3a", "#4a9a48")), 0.6)


def teacup(room: Room, foot: Vec3, colour: str = "#e8e0d0") -> None:
    x, y, z = foot
    room.drum(foot, 0.075, 0.008, colour, 0.2)
    room.rod(foot, (x, y + 0.06, z), 0.045, colour, 0.2)
    room.drum(foot, 0.043, 0.045, "#6a3010", 0.15)


def card_table(room: Room, height: float, size: tuple[float, float], wood: str, cloth: str) -> None:
    """Its top, about the origin, with a rim."""
    width, depth = size
    room.box((0, height - 0.03, 0), (width, 0.06, depth), cloth)
    for side in (-1, 1):
        x, z = side * width / 2, side * depth / 2
        room.rod((x, height, -depth / 2), (x, height, depth / 2), 0.025, wood, 0.3)
        room.rod((-width / 2, height, z), (width / 2, height, z), 0.025, wood, 0.3)
        for end in (-1, 1):
            room.ball((x, height, end * depth / 2), 0.034, BRASS, 0.3)
