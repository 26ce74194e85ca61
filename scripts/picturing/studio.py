"""Photographs a subject before black and before white. What differs is the ground."""

from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path
from typing import NamedTuple

import numpy as np
import pygame
from numpy.typing import NDArray

from parlour import Backdrop, Box, Camera, Colour, Rect, Stage, Ui
from parlour.driver import Driver
from parlour.gfx.colour import BLACK, WHITE
from parlour.scenes.dialogs import PageScene

WINDOW = (480, 480)
NOISE = 0.03  # of full opacity; less than this is the backdrop's dither


class Subject(NamedTuple):
    name: str
    size: tuple[int, int]
    box: Box
    put: Callable[[Stage], None]
    is_round: bool = False
    """Whether its lower half is cut to a disc."""


def photograph(subjects: Iterable[Subject], folder: Path) -> None:
    with Driver(size=WINDOW, quality="high", games=[]) as driver:
        stack = driver.probe.scene.stack

        def shot(subject: Subject, ground: Colour) -> NDArray[np.float64]:
            stack.push(page := PageScene(stack, subject.name, partial(_draw, subject, ground)))
            page.is_overlay = False
            driver.settle()
            width, height = subject.size
            return driver.screenshot()[:height, :width] / 255

        for subject in subjects:
            pixels = _matted(shot(subject, BLACK), shot(subject, WHITE), subject.is_round)
            picture = pygame.image.frombuffer(pixels.tobytes(), subject.size, "RGBA")
            pygame.image.save(picture, folder / f"{subject.name}.png")


def _draw(subject: Subject, ground: Colour, ui: Ui) -> None:
    camera = Camera.fit(subject.box, Rect(0, 0, *subject.size), pitch=8)
    subject.put(ui.stage(camera, Backdrop(ground, ground)))


def _matted(
    dark: NDArray[np.float64], light: NDArray[np.float64], is_round: bool
) -> NDArray[np.uint8]:
    alpha = 1 - (light - dark).mean(axis=2) / (light - dark)[0, 0].mean()
    colour = dark / np.maximum(alpha, NOISE)[..., None]
    alpha = (alpha - NOISE) / (1 - 2 * NOISE)
    if is_round:
        radius = len(alpha) / 2
        y, x = np.indices(alpha.shape) + 0.5 - radius
        alpha = np.minimum(alpha, np.where(y > 0, radius * 0.87 - np.hypot(x, y), 1))
    pixels = np.dstack([colour, alpha]).clip(0, 1) * (alpha > 0)[..., None]
    return np.asarray((pixels * 255).round(), np.uint8)
