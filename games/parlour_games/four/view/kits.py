"""What the set is made of, in each look. The discs stay red with a heart and yellow with a star."""

from typing import NamedTuple

from parlour import Colour, Material
from parlour_games.four.board import Side

COLOURS = {Side.RED: Colour.hex("#f52a30"), Side.YELLOW: Colour.hex("#ffd60f")}


class Kit(NamedTuple):
    plates: Material
    frame: Material
    red: Material
    yellow: Material
    numbers: Colour

    def disc(self, side: Side) -> Material:
        return self.red if side is Side.RED else self.yellow


CLASSIC = Kit(
    Material(Colour.hex("#1660f5")),
    Material(Colour.hex("#1252e4")),
    Material(COLOURS[Side.RED], gloss=0.85),
    Material(COLOURS[Side.YELLOW], gloss=0.85),
    Colour.hex("#d5e4ff"),
)
KITS = {
    "classic": CLASSIC,
    "seaside": Kit(
        Material(Colour.hex("#0a8496")),
        Material(Colour.hex("#f4ead2")),
        Material(Colour.hex("#ff4438")),
        Material(Colour.hex("#ffe03d")),
        Colour.hex("#0b3d4d"),
    ),
    "walnut": Kit(
        Material(Colour.hex("#5e3a20"), "wood", gloss=0.5),
        Material(Colour.hex("#d9ab6c"), "wood", gloss=0.5),
        Material(Colour.hex("#fa3034"), gloss=0.45),
        Material(Colour.hex("#ffd93b"), gloss=0.45),
        Colour.hex("#2e1808"),
    ),
    "plum": Kit(
        Material(Colour.hex("#5a2bb8")),
        Material(Colour.hex("#ff9fd0")),
        Material(Colour.hex("#ff3838"), gloss=1),
        Material(Colour.hex("#ffe23f"), gloss=1),
        Colour.hex("#35136e"),
    ),
    "gala": Kit(
        Material(Colour.hex("#272a3a"), gloss=1),
        Material(Colour.hex("#f0bd55"), "metal"),
        Material(Colour.hex("#f51f38"), gloss=1),
        Material(Colour.hex("#ffd21f"), gloss=1),
        Colour.hex("#fff6e5"),
    ),
}
