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
        self.pixels: Coverage = np.zeros((SIDE, SIDE), np.uint8)
        self.generation = 0
        self._shelves: dict[int, tuple[int, int]] = {}
        self._top = GAP
        self._changed: list[Sprite] = []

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
            self.pixels[y - GAP : y + shelf] = 0
            self._changed.append(Sprite(0, y - GAP, SIDE, shelf + GAP))
        self._shelves[shelf] = (x + w + GAP, y)
        self.pixels[y : y + h, x : x + w] = picture
        self._changed.append(Sprite(x, y, w, h))
        return self._changed[-1]

    def take_changed_rows(self) -> slice | None:
        """The rows written since this was last called."""
        changed, self._changed = self._changed, []
        if not changed:
            return None
        return slice(min(s.y for s in changed), max(s.y + s.h for s in changed))

    def _start_over(self) -> None:
        self.generation += 1
        self._shelves.clear()
        self._top = GAP
