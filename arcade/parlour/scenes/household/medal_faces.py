"""How a medal looks and what it is called. Its stars tell its metal without colour."""

from typing import NamedTuple

from parlour.core.rect import Rect
from parlour.gfx.colour import Colour
from parlour.play import medals
from parlour.plugin.extras import Tier
from parlour.scenes.household.emblems import draw_medallion
from parlour.ui import theme
from parlour.ui.ui import Ui
from parlour.words import tr

FLAME = Colour.hex("#ff9447")
RIBBON = Colour.hex("#e8453c")


class Metal(NamedTuple):
    name: str
    colour: Colour
    stars: int


METALS: dict[Tier, Metal] = {
    "bronze": Metal(tr("bronze"), Colour.hex("#e8a06a"), 1),
    "silver": Metal(tr("silver"), Colour.hex("#d5dbea"), 2),
    "gold": Metal(tr("gold"), theme.GOLD, 3),
}
MARK_WORDS = {
    medals.UNPLAYED: tr("Not played"),
    medals.TRIED: tr("No medal"),
    medals.BRONZE: tr("Bronze medal"),
    medals.SILVER: tr("Silver medal"),
    medals.GOLD: tr("Gold medal"),
}
_STARS = {
    1: (0.6, ((0, 0),)),
    2: (0.42, ((-0.19, 0), (0.19, 0))),
    3: (0.38, ((0, -0.2), (-0.18, 0.11), (0.18, 0.11))),
}
"""Their size and their places, in widths of the medal."""


def draw_medal(ui: Ui, rect: Rect, tier: Tier) -> None:
    _, colour, stars = METALS[tier]
    (x, y), (size, places) = rect.centre, _STARS[stars]
    draw_medallion(ui, rect, colour)
    for dx, dy in places:
        ui.icon("star", (x + dx * rect.w, y + dy * rect.w), theme.NIGHT, size * rect.w)


def draw_mark(ui: Ui, rect: Rect, mark: str) -> None:
    """A day's medal, or a flag for a try that won none."""
    if mark in medals.MEDALS:
        draw_medal(ui, rect, medals.MEDALS[mark])
    elif mark == medals.TRIED:
        ui.box(rect, theme.NIGHT, radius=rect.w)
        ui.outline(rect, theme.MUTED, radius=rect.w / 2, width=1)
        ui.icon("flag", rect.centre, theme.MUTED, rect.w * 0.6)


def draw_rosette(ui: Ui, rect: Rect, tier: Tier) -> None:
    """A medal that hangs from its ribbon, within a square."""
    ribbon = rect.cut_top(rect.h * 0.4)[0].middle(rect.w * 0.42, rect.h * 0.4)
    ui.box(ribbon, RIBBON.mix(theme.NIGHT, 0.3), radius=3, bottom=RIBBON)
    ui.box(ribbon.middle(ribbon.w / 4, ribbon.h), theme.CREAM)
    side = rect.h * 0.76
    draw_medal(ui, rect.cut_bottom(side)[0].middle(side, side), tier)


def streak_words(days: int) -> str:
    return tr.plural("{n} day in a row", "{n} days in a row", days)
