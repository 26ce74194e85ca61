"""The tiles on their table in the menu. In the still life, pairs rise under the pointer."""

from functools import cache, partial

from parlour import Box, Showpiece, Stage, ease_in_out, overshoot
from parlour_games.mahjong.rules import Board
from parlour_games.mahjong.shape import members
from parlour_games.mahjong.view import models
from parlour_games.mahjong.view.drawing import put_shadow, put_tile
from parlour_games.mahjong.view.looks import TILE_LOOKS, TileLook
from parlour_games.mahjong.view.models import HEIGHT, THICKNESS, WIDTH

RESTING = {
    (0, 0, 0): "star",
    (2, 0, 0): "9",
    (4, 0, 0): "4",
    (6, 0, 0): "1/2",
    (2, 2, 0): "",
    (4, 2, 0): "",
    (0, 4, 0): "4 dots",
    (2, 4, 0): "triangle",
    (4, 4, 0): "8 − 2",
    (6, 4, 0): "3²",
}
PAIRS = (
    (((2, 2, 1), "2 + 3"), ((6, 2, 0), "5")),
    (((4, 2, 1), "3 × 4"), ((0, 2, 0), "12")),
)
BEAT = 1.6  # seconds for each pair

_STILL_LIFE = Box((-0.1, -3 * HEIGHT - 0.1, 0), (4 * WIDTH + 0.1, 0.1, 2 * THICKNESS))


def _bounds(board: Board | None) -> Box:
    return models.bounds_of(board.places) if board else _STILL_LIFE


def _put(look: TileLook, stage: Stage, board: Board | None, seconds: float) -> None:
    if board is None:
        _put_still_life(look, stage, seconds)
        return
    # They lie face down, since the clock of the game is not running.
    for tile in members(board.present):
        place = board.places[tile]
        look.put_face_down(stage, models.base_of(place), place[2])


def _put_still_life(look: TileLook, stage: Stage, seconds: float) -> None:
    body = look.bodies[0]
    for place, face in RESTING.items():
        put_tile(stage, models.base_of(place), face, models.FREE, True, body=body)
        put_shadow(stage, models.base_of(place), True)
    turn, time = divmod(seconds / BEAT % len(PAIRS), 1)
    for number, pair in enumerate(PAIRS):
        for order, (place, face) in enumerate(pair):
            up = overshoot(_part(time, 0.05 + 0.2 * order)) - ease_in_out(_part(time, 0.75))
            up *= number == turn
            x, y, z = at = models.base_of(place)
            material = models.CHOSEN if up > 0.3 else models.FREE
            lifted = x, y, z + 0.6 * up
            put_tile(stage, lifted, face, material, not up, scale=1 + 0.08 * up, body=body)
            put_shadow(stage, at, True)


def _part(time: float, start: float) -> float:
    return min(max((time - start) / 0.16, 0), 1)


@cache
def _in_look(name: str) -> Showpiece[Board]:
    look = TILE_LOOKS[name]
    put = partial(_put, look)
    return Showpiece(
        put=put, bounds=_bounds, cloth=look.cloth, pitch=52, flat=True, in_look=_in_look
    )


SHOWPIECE = _in_look("lagoon")
