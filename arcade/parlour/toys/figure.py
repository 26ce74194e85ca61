"""A whole toy, on a stage or in a portrait."""

from functools import cache
from typing import NamedTuple

from pyglm import glm

from parlour.core.rect import Rect
from parlour.gfx.camera import Camera
from parlour.gfx.canvas import Canvas
from parlour.gfx.colour import BLACK, Colour
from parlour.gfx.material import Backdrop, Material
from parlour.gfx.mesh import Mesh
from parlour.gfx.space import Box, Vec3, pose
from parlour.gfx.stage import Stage
from parlour.toys import heads
from parlour.toys.heads import Extra, Hat, Kind
from parlour.toys.parts import WHITE, ball, joined, pair, turned

BOX = Box((-0.75, 0, -0.6), (0.75, 2.6, 0.7))
"""What any toy fits in. It stands on the origin and faces +z."""
BUST = Box((-0.75, 0.6, -0.1), (0.75, 2.6, 0.1))
NECK = 1.5  # the height of the middle of the head
BODY = (
    (0, 1.14),
    (0.2, 1.12),
    (0.34, 1.0),
    (0.44, 0.72),
    (0.52, 0.3),
    (0.53, 0.1),
    (0.47, 0),
    (0, 0),
)

_PAINTED = Material(WHITE, gloss=0.75)


class Toy(NamedTuple):
    """Colours are such as "#e8b98a"."""

    kind: Kind
    """One of doll, bear, cat, fox, rabbit, mouse, pig, frog, chick, owl and robot."""
    skin: str
    coat: str
    hat: Hat | None = None
    """One of cap, top hat, crown, cone, beret, bobble, bow and boater."""
    trim: str = "#e8453c"
    """The colour of its hat and its bow tie."""
    extra: Extra | None = None
    """Glasses or a moustache."""


def put_toy(
    stage: Stage,
    toy: Toy,
    place: glm.mat4,
    *,
    look: Vec3 = (0, 0, 0),
    arms: bool = True,
    still: bool = False,
) -> None:
    """`look` turns its head, in degrees. Without `arms`, a game can give it hands that move."""
    stage.put(_body(toy, arms), place, _PAINTED, still=still)
    stage.put(_head(toy), place * pose((0, NECK, 0), turn=look), _PAINTED, still=still)


def portrait(ui: Canvas, rect: Rect, toy: Toy) -> None:
    """Its head and shoulders, on a stage of their own that fills `rect`."""
    wall = Colour.hex(toy.coat)
    backdrop = Backdrop(wall.mix(WHITE, 0.45), wall.mix(BLACK, 0.35))
    stage = ui.stage(Camera.fit(BUST, rect, pitch=4), backdrop, rect)
    put_toy(stage, toy, pose(turn=(0, -10, 0)), look=(0, 0, 4), still=True)


@cache
def _body(toy: Toy, arms: bool) -> Mesh:
    skin, coat, trim = map(Colour.hex, (toy.skin, toy.coat, toy.trim))
    tie = pair((0.12, 0.94, 0.38), (0.12, 0.08, 0.05), trim) + ball((0, 0.94, 0.41), 0.05, trim)
    buttons = ball((0, 0.68, 0.445), 0.045, WHITE) + ball((0, 0.46, 0.49), 0.045, WHITE)
    sleeves = (
        pair((0.47, 0.7, 0.06), (0.12, 0.29, 0.13), coat, -22),
        pair((0.58, 0.43, 0.1), 0.11, skin),
    )
    return joined((turned(BODY, coat), tie, buttons, *(sleeves if arms else ())))


@cache
def _head(toy: Toy) -> Mesh:
    parts = [*heads.face(toy.kind, Colour.hex(toy.skin))]
    parts += [heads.hat(toy.hat, Colour.hex(toy.trim))] if toy.hat else []
    return joined([*parts, heads.extra(toy.extra)] if toy.extra else parts)
