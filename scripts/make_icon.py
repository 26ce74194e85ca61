"""Draw the app's icon into assets/icon.png: four counters on a rounded tile."""

import environment

if __name__ == "__main__":
    environment.enter()

import numpy as np
import pygame
from numpy.typing import NDArray

from parlour import Colour, theme
from parlour.gfx.icons import rasterise

SIDE = 256  # pixels
COUNTERS = (
    (-1, -1, "#f0323a", "heart"),
    (1, -1, "#ffcb1f", "star"),
    (-1, 1, "#2f7bff", "play"),
    (1, 1, "#35c483", "check"),
)


def main() -> None:
    y, x = np.mgrid[:SIDE, :SIDE] + 0.5 - SIDE / 2
    picture = np.zeros((SIDE, SIDE, 3))

    def paint(
        cover: NDArray[np.float64], colour: Colour, light: NDArray[np.float64] | float = 1.0
    ) -> None:
        ink = np.multiply.outer(np.broadcast_to(light, cover.shape), colour[:3])
        picture[:] += (ink - picture) * np.clip(cover, 0, 1)[..., None]

    paint(np.ones_like(x), theme.PANEL, 1.15 - y / SIDE)
    for column, row, code, emblem in COUNTERS:
        dx, dy, colour = x - column * 52, y - row * 52, Colour.hex(code)
        paint(0.5 * np.clip((54 - np.hypot(dx, dy - 5)) / 10, 0, 1), Colour(0, 0, 0))
        paint(47 - np.hypot(dx, dy), colour, 1 - (dx + dy) / 420)
        paint(35 - np.hypot(dx, dy), colour, 0.8 + (dx + dy) / 520)
        cover = np.pad(rasterise(emblem, 50) / 255, (SIDE - 50) // 2)
        paint(np.roll(cover, (row * 52, column * 52), (0, 1)), theme.CREAM)
    outside = np.hypot(np.maximum(np.abs(x) - 68, 0), np.maximum(np.abs(y) - 68, 0)) - 54
    pixels = (np.dstack([picture, 0.5 - outside]).clip(0, 1) * 255).astype(np.uint8)
    surface = pygame.image.frombuffer(pixels.tobytes(), (SIDE, SIDE), "RGBA")
    pygame.image.save(surface, environment.ROOT / "assets" / "icon.png")


if __name__ == "__main__":
    main()
