"""One sheet of small pictures: glyphs, labels and icons."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

SIDE = 2048  # pixels
GAP = 2  # pixels between pictures, so that filtering never reads a neighbour
SHELF_STEP = 8  # pixels; pictures of about one height share a shelf

Coverage = NDArray[np.uint8]


class Sprite(NamedTuple):
    x: int
    y: int
    w: int
    h: int


class Atlas:
    """Packs pictures on shelves. When it is full it starts over, in a new `generation`."""

    def __init__(self) -> None:
        self.generation = 0
        self._shelves: dict[int, tuple[int, int]] = {}
        self._top = GAP
        self._new: list[tuple[Sprite, Coverage]] = []

    def add(self, picture: Coverage) -> Sprite:
        picture = picture[: SIDE // 2, : SIDE - 2 * GAP]
        h, w = picture.shape
        shelf = -(-(h + GAP) // SHELF_STEP) * SHELF_STEP
        x, y = self._shelves.get(shelf, (SIDE, 0))
        if x + w + GAP > SIDE:
            if self._top + shelf > SIDE:
                self._start_over()
            x, y = GAP, self._top
            self._top += shelf
        self._shelves[shelf] = (x + w + GAP, y)
        framed = np.zeros((h + 2 * GAP, w + 2 * GAP), np.uint8)
        framed[GAP:-GAP, GAP:-GAP] = picture
        self._new.append((Sprite(x - GAP, y - GAP, w + 2 * GAP, h + 2 * GAP), framed))
        return Sprite(x, y, w, h)

    def take_new(self) -> list[tuple[Sprite, Coverage]]:
        """What is to be written, and where. Only the renderer's texture keeps the pixels."""
        new, self._new = self._new, []
        return new

    def _start_over(self) -> None:
        self.generation += 1
        self._shelves.clear()
        self._new.clear()
        self._top = GAP
