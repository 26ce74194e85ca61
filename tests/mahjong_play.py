"""Matching tiles, and reading faces and writing layout files without the game's own code."""

import re
from fractions import Fraction
from functools import cache

from parlour import Rng
from parlour_games.mahjong.rules import Board
from playing import press

SHAPES = {"triangle", "circle", "square", "star", "heart", "diamond"}
PYTHONS = str.maketrans("?−×", "n-*")


def match(driver, *pairs):
    press(driver, *(f"tile/{tile}" for pair in pairs for tile in pair))


@cache
def worth(face):
    """By Python's own arithmetic, on exact numbers."""
    if face in SHAPES:
        return face
    if "?" in face:
        left, right = face.split(" = ")
        side = eval(f"lambda n: {left.translate(PYTHONS)}")
        (number,) = (n for n in range(200) if side(n) == int(right))
        return Fraction(number)
    text = re.sub(r" (dots?|in a ten frame|in ten frames|of a pie|of a bar)$", "", face)
    text = text.replace("rows of", "×")
    assert re.fullmatch(r"([0-9 +−×÷()/.%²³]|of)+", text), face
    text = re.sub(r"\d+(/\d+|\.\d+)?", r"F('\g<0>')", text)
    for ours, pythons in zip(
        [*"−×÷%²³", "of"], ["-", "*", "/", "/100", "**2", "**3", "*"], strict=True
    ):
        text = text.replace(ours, pythons)
    return eval(text, {"F": Fraction})


def kmahjongg(places, width=32, height=16, depth=5, header="kmahjongg-layout-v1.0"):
    grid = [[["."] * width for _ in range(height)] for _ in range(depth)]
    for x, y, z in places:
        grid[z][y][x + 1], grid[z][y + 1][x + 1], grid[z][y + 1][x] = "234"
    for x, y, z in places:
        grid[z][y][x] = "1"
    size = [f"w{width}", f"h{height}", f"d{depth}"] if "1.1" in header else []
    return "\n".join([header, *size, *("".join(row) for layer in grid for row in layer), ""])


def kyodai(places, name="Two rows by Nobody"):
    cells = {x + 34 * (y + 20 * z) for x, y, z in places}
    return f"Kyodai 6.0\n{name}\n{''.join(str(int(at in cells)) for at in range(3400))}\n"


def board(tiles, solution):
    """From {place: face}."""
    return Board(1, ("sums-to-5",), tuple(tiles), tuple(tiles.values()), solution, Rng.seeded(1))
