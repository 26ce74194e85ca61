"""The pictures of rooms, as textures."""

import logging
from pathlib import Path

import moderngl
import pygame

MOST_KEPT = 2

log = logging.getLogger("parlour.games")


class Rooms:
    def __init__(self, context: moderngl.Context) -> None:
        self._context = context
        self._kept: dict[Path, moderngl.Texture | None] = {}

    def texture(self, path: Path) -> moderngl.Texture | None:
        """None for a file that cannot be read, which is logged."""
        self._kept[path] = self._kept.pop(path) if path in self._kept else self._load(path)
        if len(self._kept) > MOST_KEPT:
            del self._kept[next(iter(self._kept))]
        return self._kept[path]

    def _load(self, path: Path) -> moderngl.Texture | None:
        try:
            picture = pygame.image.load(path)
        except (pygame.error, OSError):
            log.exception("%s cannot be read", path)
            return None
        texture = self._context.texture(picture.size, 4, pygame.image.tobytes(picture, "RGBX"))
        texture.repeat_x = texture.repeat_y = False
        return texture
