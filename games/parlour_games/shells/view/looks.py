"""The sets of shells, each with its ball and its crate. Pale crates carry dark pieces."""

from dataclasses import replace
from typing import NamedTuple

from parlour import Colour, GameLook, Material, Unlock
from parlour_games.shells import tr
from parlour_games.shells.circuit import DEALERS
from parlour_games.shells.progress import Circuit
from parlour_games.shells.view import models


class Style(NamedTuple):
    shell: Material
    ball: Material
    planks: tuple[Material, ...]
    cloth: str = "#7cbdf0"
    """Under the shells on the menu's table."""


def _painted(*codes: str) -> tuple[Material, ...]:
    planks = zip(models.PINE, codes, strict=True)
    return tuple(replace(plank, colour=Colour.hex(code)) for plank, code in planks)


_PEARL = Material(Colour.hex("#fffaf0"), gloss=1)
WALNUT = Style(models.WALNUT, models.STEEL, models.PINE)
STYLES = {
    "walnut": WALNUT,
    "lacquer": Style(
        Material(Colour.hex("#b81f2d"), "lacquer", gloss=0.9),
        models.STEEL,
        _painted("#efe3c8", "#e8dabb", "#f2e8d2"),
    ),
    "jade": Style(
        Material(Colour.hex("#17805f"), "walnut", gloss=0.85),
        Material(Colour.hex("#a31226"), gloss=1),
        _painted("#e6cf94", "#dfc585", "#ead6a2"),
    ),
    "porcelain": Style(
        Material(Colour.hex("#eef3fb"), "lacquer", gloss=0.95),
        models.GOLD,
        _painted("#35589e", "#2f5093", "#3a5fa8"),
        "#35589e",
    ),
    "gilded": Style(
        Material(Colour.hex("#ffc93f"), "walnut", gloss=0.9),
        _PEARL,
        _painted("#5c2a30", "#52242b", "#643036"),
        "#5c2a30",
    ),
}
_CHAMPION = Unlock(
    tr("Beat every dealer"),
    lambda progress: sum(map(progress.get(Circuit).has_beaten, DEALERS)),
    len(DEALERS),
)
LOOKS = (
    GameLook("walnut", tr("Walnut"), ("#d8c0a0", "#9c6535", "#59606e")),
    GameLook("lacquer", tr("Red lacquer"), ("#efe3c8", "#b81f2d", "#59606e")),
    GameLook("jade", tr("Jade"), ("#e6cf94", "#17805f", "#a31226")),
    GameLook("porcelain", tr("Porcelain"), ("#35589e", "#eef3fb", "#ffc83a")),
    GameLook("gilded", tr("Gilded"), ("#5c2a30", "#ffc93f", "#fffaf0"), _CHAMPION),
)
