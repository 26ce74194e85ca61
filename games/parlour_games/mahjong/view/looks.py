"""The cloths and the tile backs that play unlocks. Faces and inks are the same in all of them."""

from dataclasses import replace
from functools import partial
from typing import NamedTuple

from parlour import (
    Backdrop,
    Box,
    Camera,
    Colour,
    GameLook,
    Material,
    Rect,
    Stage,
    Ui,
    Unlock,
    pose,
    theme,
)
from parlour_games.mahjong import tr
from parlour_games.mahjong.progress import Record
from parlour_games.mahjong.times import Solitaire
from parlour_games.mahjong.view import models
from parlour_games.mahjong.view.drawing import INK_LIFT, put_shadow, put_tile
from parlour_games.mahjong.view.models import HEIGHT, THICKNESS, WIDTH, Vec3

_SWATCH = Box((-1.9 * WIDTH, -0.65 * HEIGHT, 0), (1.9 * WIDTH, 0.65 * HEIGHT, THICKNESS))


class TileLook(NamedTuple):
    bodies: tuple[Colour, ...]
    """For each layer, as `models.LAYERS`."""
    motif: str
    """The icon on a tile's back."""
    cloth: str
    rays: str | None = None
    """The colour of the sunburst, on a cloth that is not the room's own."""

    def backdrop(self, seconds: float) -> Backdrop:
        plain = models.backdrop(seconds)
        if self.rays is None:
            return plain
        return replace(plain, inner=Colour.hex(self.rays), dye=Colour.hex(self.cloth))

    def put_face_down(self, stage: Stage, at: Vec3, layer: int) -> None:
        (x, y, z), body = at, models.layer_colour(layer, self.bodies)
        put_tile(stage, at, "", Material(body, "lacquer", gloss=0.7), True, body=body)
        put_shadow(stage, at, True)
        motif = pose((x, y, z + THICKNESS + INK_LIFT), scale=0.7)
        stage.icon(f"mahjong/tile-{self.motif}", motif, theme.CREAM, still=True)


def _bodies(colours: str) -> tuple[Colour, ...]:
    return tuple(map(Colour.hex, colours.split()))


TILE_LOOKS = {
    "lagoon": TileLook(models.LAYERS, "coin", "#2bb5b0"),
    "jade": TileLook(
        _bodies("#0b5d3b #2f8fd0 #8a4fc0 #e0558c #ff9426"), "stalk", "#3fa066", "#9fe0a8"
    ),
    "blossom": TileLook(
        _bodies("#b02a63 #6d4bc4 #1f9c8a #e8862a #3672d9"), "wheel-petals", "#f0a3bb", "#ffeaf0"
    ),
    "lacquer": TileLook(
        _bodies("#30262b #1f9a72 #3f76d6 #a05ad8 #ff9426"), "dragon-red", "#a82c30", "#ee7048"
    ),
    "midnight": TileLook(
        _bodies("#5468d8 #1fb5c9 #d659b0 #f0a030 #59b847"), "winter", "#222a66", "#5560c4"
    ),
}


def _draw_swatch(look: TileLook, ui: Ui, rect: Rect) -> None:
    camera = Camera.fit(_SWATCH, rect, -16, 0, fov=20, lean=(0.2, 0.2))
    stage = ui.stage(camera, look.backdrop(0), rect)
    look.put_face_down(stage, (-1.1 * WIDTH, 0, 0), 0)
    for layer, face in enumerate(("2 + 3", "5"), start=1):
        at = (1.1 * WIDTH * (layer - 1), 0, 0)
        put_tile(stage, at, face, models.FREE, True, body=look.bodies[layer])
        put_shadow(stage, at, True)


def _look(name: str, title: str, unlock: int | Unlock | None = None) -> GameLook:
    return GameLook(name, title, partial(_draw_swatch, TILE_LOOKS[name]), unlock)


def _for_stars(stars: int) -> Unlock:
    words = tr.plural("Earn {n} star", "Earn {n} stars", stars)
    return Unlock(words, lambda progress: progress.get(Record).stars, stars)


LOOKS = (
    _look("lagoon", tr("Lagoon")),
    _look("jade", tr("Jade"), 3),
    _look("blossom", tr("Blossom"), _for_stars(18)),
    _look(
        "lacquer",
        tr("Lacquer"),
        Unlock(tr("Clear a classic board"), lambda progress: len(progress.get(Solitaire).times)),
    ),
    _look("midnight", tr("Midnight"), _for_stars(54)),
)
