"""The tiles as things to press: their targets, their frames when aimed at, and the keys' cursor."""

import math
from collections.abc import Callable
from functools import partial

from parlour import Camera, Colour, Rect, Stage, Target, Ui, theme
from parlour_games.mahjong import words
from parlour_games.mahjong.rules import Board
from parlour_games.mahjong.view import models
from parlour_games.mahjong.view.drawing import put_frame
from parlour_games.mahjong.view.tiles import Tiles

FORGIVENESS = 0.04  # how far a free tile's target reaches past its edge, in widths of a tile
FOCUS = Colour.hex("#2f5bff")


class TileTargets:
    def __init__(
        self, tiles: Tiles, press: Callable[[int], None], reveal: Callable[[Rect], None]
    ) -> None:
        self._tiles, self._press, self._reveal = tiles, press, reveal
        self._targets: dict[int, Target] = {}
        self._made_for: object = None
        self._followed: str | None = None
        self.cursor, self._cursor_moves = 0, 0

    def move_cursor(self, tile: int) -> None:
        self.cursor, self._cursor_moves = tile, self._cursor_moves + 1

    def free_cursor(self, board: Board) -> None:
        """Move it to the nearest free tile."""
        if free := board.shape.free(board.present):
            last = board.places[min(self.cursor, len(board.places) - 1)]
            self.move_cursor(min(free, key=lambda tile: math.dist(board.places[tile], last)))

    def register(
        self, ui: Ui, stage: Stage, camera: Camera, board: Board, chosen: int | None
    ) -> None:
        tiles = self._tiles
        if self._made_for is not tiles.seen:
            self._made_for, present = tiles.seen, board.present
            self._targets = {t: self._target(t, board, present, camera) for t in tiles.seen}
        for tile, target in self._targets.items():
            if target.solid and target.solid[1] is not camera:
                box = target.solid[0]
                target.rect, target.solid = camera.bounds(box), (box, camera)
            target.state = "chosen" if tile == chosen else None
            look = ui.target(target)
            if look.pressed and not target.enabled:
                put_frame(stage, tiles.where(tile), models.DEEP, fill=0.18)
            elif target.enabled and look.aimed and not tiles.is_arriving(tile):
                at = tiles.where(tile)
                if look.focused:  # Within the tile, or it would hide a sign on its neighbour.
                    put_frame(stage, at, FOCUS, fill=0.14 * (tile != chosen), grow=-0.07)
                    put_frame(stage, at, theme.CREAM if ui.high_contrast else theme.NIGHT)
                elif tile != chosen:
                    put_frame(stage, at, models.TEAL, fill=0.08 + 0.14 * look.pressed)
                if look.focused and ui.focus != self._followed:
                    self._reveal(target.rect)
        self._followed = ui.focus
        ui.suggest(f"tile/{self.cursor}", self._cursor_moves)

    def _target(self, tile: int, board: Board, present: int, camera: Camera) -> Target:
        seen, press = self._tiles.seen[tile], partial(self._press, tile)
        box = models.box_of(self._tiles.shown.places[tile], FORGIVENESS * seen.free)
        label = words.face(seen.face)
        target = Target(f"tile/{tile}", label, camera.bounds(box), press, seen.free, press)
        target.solid, target.repeats, target.role = (box, camera), False, "piece"
        target.value = words.whereabouts(board.places[tile], board.shape.obstacle(tile, present))
        return target
