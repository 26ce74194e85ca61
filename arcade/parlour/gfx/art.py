"""The icons and pictures that games bring as files."""

import logging
from collections.abc import Mapping
from pathlib import Path

import numpy as np
import pygame
from numpy.typing import NDArray

from parlour.gfx import icons
from parlour.gfx.atlas import Coverage

log = logging.getLogger("parlour.games")


class Art:
    """By names such as "lanterns/lamp". A file that cannot be read is logged, and is blank."""

    def __init__(self, own_icons: Mapping[str, Path], pictures: Mapping[str, Path]) -> None:
        self._icons, self._pictures = own_icons, pictures

    def icon(self, name: str, pixels: int) -> Coverage:
        if name not in self._icons:
            return icons.rasterise(name, pixels)
        return _read(self._icons[name], (pixels, pixels))[..., 3]

    def picture(self, name: str, size: tuple[int, int]) -> NDArray[np.uint8]:
        """Rows of premultiplied RGBA. It keeps its shape, in the middle of a clear field."""
        if name not in self._pictures:
            raise ValueError(f"there is no picture {name!r}; there are {', '.join(self._pictures)}")
        return _read(self._pictures[name], size)


def _read(path: Path, size: tuple[int, int]) -> NDArray[np.uint8]:
    field = pygame.Surface(size, pygame.SRCALPHA)
    try:
        image = (
            pygame.image.load_sized_svg(path, size)
            if path.suffix == ".svg"
            else pygame.image.load(path)
        )
    except (pygame.error, OSError):
        log.exception("%s cannot be read", path)
    else:
        whole = pygame.image.frombytes(pygame.image.tobytes(image, "RGBA"), image.size, "RGBA")
        place = whole.get_rect().fit(field.get_rect())
        scaled = pygame.transform.smoothscale(whole.premul_alpha(), place.size)
        field.blit(scaled, place, special_flags=pygame.BLEND_RGBA_MAX)
    return np.frombuffer(pygame.image.tobytes(field, "RGBA"), np.uint8).reshape(*size[::-1], 4)
