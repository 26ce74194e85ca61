"""A cup in each metal, and an enamelled one for trophies that have no tier."""

from collections.abc import Iterator
from functools import partial

import numpy as np

from parlour import Box, Colour, Material, Stage, pose, shapes
from picturing.studio import Subject

SIZE = (192, 192)
BOX = Box((-1.15, -0.08, 0), (1.15, 2.22, 0))
METALS = {"bronze": "#e08f52", "silver": "#e2e8f5", "gold": "#ffc53d", "plain": "#5fd0c0"}
WOOD = Material(Colour.hex("#3d2418"), gloss=0.6)
INSIDE = ((0, 1.5), (0.45, 1.65), (0.62, 2.05))
BOWL = ((0.67, 2.1), (0.72, 2.06), (0.68, 1.98), (0.66, 1.7), (0.57, 1.42), (0.38, 1.18))
STEM = (
    (0.14, 1.04),
    (0.1, 0.94),
    (0.19, 0.86),
    (0.1, 0.78),
    (0.14, 0.64),
    (0.4, 0.54),
    (0.42, 0.46),
)


def subjects() -> Iterator[Subject]:
    for name, colour in METALS.items():
        yield Subject(
            f"cup-{name}", SIZE, BOX, partial(_put, Material(Colour.hex(colour), gloss=1))
        )


def _put(metal: Material, stage: Stage) -> None:
    cup = shapes.lathe([*INSIDE, *BOWL, *STEM, (0, 0.46)], 48)
    stage.put(cup, pose(turn=(-90, 0, 0)), metal, still=True)
    tube = [(0.3 + 0.06 * np.sin(a), 0.06 * np.cos(a)) for a in np.linspace(0, 2 * np.pi, 13)]
    for side in (-1, 1):
        handle = pose((0.72 * side, 1.62, -0.1), turn=(0, 0, -15 * side), scale=(0.9, 1.15, 1))
        stage.put(shapes.lathe(tube), handle, metal, still=True)
    stage.put(shapes.rounded_box((1.4, 0.48, 0.9), 0.06), pose((0, 0.24, 0)), WOOD, still=True)
