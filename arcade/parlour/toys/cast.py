"""The figures that stand for players, and their pictures."""

from typing import NamedTuple

from parlour.core.rect import Rect
from parlour.core.seats import COMPUTER, GUEST
from parlour.gfx.canvas import Canvas
from parlour.gfx.colour import BLACK, WHITE, Colour
from parlour.toys.figure import Toy
from parlour.words import tr

ASPECT = 0.6
"""The width of a figure's picture, for a height of 1."""


class Character(NamedTuple):
    name: str
    toy: Toy


FIGURES = {
    "fox": Character(tr("Rusty the fox"), Toy("fox", "#f08a3c", "#2f9e78", trim="#ffc53d")),
    "rabbit": Character(
        tr("Clover the rabbit"), Toy("rabbit", "#f6eee2", "#f06fa8", trim="#7a55d6")
    ),
    "bear": Character(tr("Bramble the bear"), Toy("bear", "#b57a48", "#3f83e8")),
    "frog": Character(tr("Puddle the frog"), Toy("frog", "#74c94c", "#ffc53d")),
    "cat": Character(tr("Smudge the cat"), Toy("cat", "#a9b0c4", "#e8453c", trim="#fff8ec")),
    "chick": Character(tr("Pip the chick"), Toy("chick", "#ffd84a", "#35bfd0")),
    "robot": Character(tr("Bolt the robot"), Toy("robot", "#7fd0e8", "#ff9431", trim="#3f5bd0")),
    "pig": Character(tr("Truffle the pig"), Toy("pig", "#ffb3bd", "#8a62e0", trim="#ffc53d")),
    "owl": Character(tr("Quill the owl"), Toy("owl", "#a9805c", "#a83252", trim="#ffc53d")),
    "mouse": Character(tr("Crumb the mouse"), Toy("mouse", "#cfc4bd", "#8fc93a")),
    "queen": Character(tr("The queen"), Toy("doll", "#9a6240", "#b03ad0", "crown", "#ffc53d")),
    "wizard": Character(
        tr("The wizard"), Toy("doll", "#f0c8a0", "#4a55d8", "cone", "#6f7bff", "glasses")
    ),
    "painter": Character(tr("The painter"), Toy("doll", "#d9a070", "#f3e9d6", "beret")),
    "skater": Character(tr("The skater"), Toy("doll", "#b87a50", "#e8453c", "bobble", "#2fb5a0")),
    "ringmaster": Character(
        tr("The ringmaster"), Toy("doll", "#e8b98a", "#c92f45", "top hat", "#4a4468", "moustache")
    ),
    "polar": Character(
        tr("Frost the polar bear"), Toy("bear", "#f4f6fa", "#1f7fa8", "cap", "#ff9431")
    ),
}
"""Those that a player may choose, by id."""
CAST = FIGURES | {
    GUEST.figure: Character(GUEST.name, Toy("doll", "#e3c393", "#cfa56c", trim="#8a6238")),
    COMPUTER.figure: Character(COMPUTER.name, Toy("robot", "#c3c8d6", "#6b7390")),
}


def draw_figure(ui: Canvas, rect: Rect, figure: str) -> None:
    """From head to foot, standing on the bottom of `rect`. It is a flat picture with a shadow."""
    height = min(rect.h, rect.w / ASPECT)
    place = rect.cut_bottom(height)[0].middle(height * ASPECT, height)
    foot = place.cut_bottom(height * 0.08)[0].inset(height * 0.06, 0)
    ui.shadow(foot, radius=foot.h, blur=height / 20, colour=BLACK.faded(0.45))
    ui.picture(f"parlour/{figure}", place)


def draw_face(ui: Canvas, rect: Rect, figure: str, colour: Colour) -> None:
    """Its head on a disc of that colour, for a list. `rect` is a square."""
    ui.box(rect, colour.mix(WHITE, 0.2), radius=rect.w, bottom=colour)
    ui.box(rect.inset(max(rect.w / 14, 2)), colour.mix(BLACK, 0.6), radius=rect.w)
    ui.picture(f"parlour/{figure}-face", rect)
