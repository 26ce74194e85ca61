"""The cabinet's woodwork, and the cups that stand in it."""

from parlour.core.rect import Rect
from parlour.gfx.colour import BLACK, Colour
from parlour.play.trophies import Prize
from parlour.scenes.household.medal_faces import METALS, draw_rosette
from parlour.ui import theme
from parlour.ui.ui import Ui

FRAME, BOARD, PLANK = 12, 96, 8  # logical pixels: the sides, a board of the back, a shelf's top
OAK, DARK_OAK, BACK = map(Colour.hex, ("#a06a38", "#5e3a1e", "#2a170f"))
LAMP = Colour.hex("#ffcf87")
HEIGHTS = {None: 0.84, "bronze": 0.76, "silver": 0.88, "gold": 1.0}
"""Of a cup in its place, by its tier."""


def draw_case(ui: Ui, rect: Rect) -> Rect:
    """Returns the inside."""
    ui.box(rect, OAK, radius=10, bottom=DARK_OAK)
    ui.outline(rect, LAMP.faded(0.35), radius=10, width=1)
    inside = rect.inset(FRAME)
    ui.box(inside.inset(-2), BLACK.faded(0.55), radius=3)
    return inside


def draw_shelf(ui: Ui, rect: Rect, edge: float) -> None:
    """The lit back of one compartment, and the plank under it, whose front is `edge` high."""
    front, back = rect.cut_bottom(edge)
    ui.box(back, BACK.mix(LAMP, 0.17), bottom=BACK)
    for number, board in enumerate(back.columns(max(round(back.w / BOARD), 1))):
        ui.box(board, BLACK.faded(0.05 * (number * 2 % 3)))
        ui.box(board.cut_left(1)[0], BLACK.faded(0.35))
    ui.box(back.cut_top(14)[0], BLACK.faded(0.55), bottom=BLACK.faded(0))
    ui.box(back.cut_bottom(PLANK)[0], DARK_OAK, bottom=OAK.mix(LAMP, 0.2))
    ui.box(front, DARK_OAK.mix(OAK, 0.25), bottom=DARK_OAK.mix(BLACK, 0.25))
    ui.box(front.cut_top(1)[0], LAMP.faded(0.6))


def standing_place(room: Rect, share: float = 1) -> Rect:
    """A square that stands on the shelf at the bottom of `room`."""
    side = min(room.w, room.h - 1.5 * PLANK) * share
    return room.moved(0, -PLANK / 4).cut_bottom(side)[0].middle(side, side)


def draw_cup(ui: Ui, room: Rect, prize: Prize, earned: bool, way: str) -> None:
    """The stars on its plinth tell its tier. One that is still to be won is a faint shape.

    `way` says how near it is.
    """
    place = standing_place(room, HEIGHTS[prize.tier])
    metal = METALS[prize.tier] if prize.tier else None
    if earned:
        glow = place.inset(place.w / 4)
        ui.shadow(glow, radius=glow.w, blur=glow.w / 2, colour=LAMP.faded(0.4))
    if prize.kind == "badge" and prize.tier:
        draw_rosette(ui, place, prize.tier)
        return
    with ui.faded(1 if earned else 0.2):
        ui.picture(f"parlour/cup-{prize.tier or 'plain'}", place)
    bowl = room._replace(y=place.y, h=place.h * 0.56)
    if way and ui.text_width(way, 14) <= bowl.w - theme.GAP:
        ui.text(way, bowl, theme.CREAM, size=14)
    elif not earned:
        ui.icon("lock", bowl.centre, theme.MUTED, place.w / 4)
    if metal:
        plinth, star = place.cut_bottom(place.h * 0.27)[0], max(place.w * 0.18, 9)
        for pip in plinth.middle(star * metal.stars, star).columns(metal.stars):
            ui.icon("star", pip.centre, metal.colour.faded(1 if earned else 0.7), star)
