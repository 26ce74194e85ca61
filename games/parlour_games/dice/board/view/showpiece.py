"""The tray on its table in the menu. In the still life, a chain plays under the pointer."""

from functools import cache, partial

from parlour import Box, Showpiece, Stage, ease_in_out, overshoot
from parlour_games.dice.board.grid import EMPTY, GAP
from parlour_games.dice.board.rules import Tray
from parlour_games.dice.board.view.scenery import (
    centre_of,
    gaps_of,
    put_die,
    put_resting,
    put_shadow,
    put_tray,
    style_for,
)
from parlour_games.dice.view.styles import STYLES, Style

STANDING = {0: 5, 1: 5, 3: 4, 4: 2, 5: 6, 9: 7, 15: 3, 19: 6, 20: 3, 23: 5, 24: 4}
CHAIN = ((1, (11, 10)), (2, (13, 14)), (3, (17, 22)))  # each value, and its cells
PLAYED = 12
BEAT = 0.7  # seconds
HOVER = 1.5  # cells


def _put(style: Style, stage: Stage, tray: Tray | None, seconds: float) -> None:
    if tray is None:
        _put_still_life(style, stage, seconds)
        return
    put_tray(stage, style_for(tray, style), gaps_of(tray.cells))
    for cell, value in enumerate(tray.cells):
        if value not in (EMPTY, GAP):
            put_resting(stage, style, value, cell)


def _put_still_life(style: Style, stage: Stage, seconds: float) -> None:
    stage.repeat(put_tray, style, ())

    def put(value: int, cell: int, slid: float = 0, scale: float = 1, height: float = 0) -> None:
        (x, y, z), (to_x, _, to_z) = centre_of(cell), centre_of(PLAYED)
        at = (x + (to_x - x) * slid, y + height, z + (to_z - z) * slid)
        still = not (slid or height) and scale == 1
        if scale > 0.02:
            turn = (14 * height, 12 * height, -9 * height)
            put_die(stage, style, value, at, turn=turn, scale=scale, still=still)
            put_shadow(stage, at, scale, still=still)

    def part(start: float, length: float) -> float:
        return min(max((time - start) / length, 0), 1)

    for cell, value in STANDING.items():
        put(value, cell)
    # A die falls in, each step merges, and then the tray sets itself up again.
    again = BEAT * (len(CHAIN) + 2)
    time = seconds % (again + BEAT)
    regrown = ease_in_out(part(again, BEAT / 2))
    made = 0
    for number, (value, cells) in enumerate(CHAIN, start=1):
        slid = ease_in_out(part(number * BEAT, BEAT / 3))
        made += slid == 1
        for cell in cells:
            put(value, cell, *((slid, 1 - 0.3 * slid) if slid < 1 else (0, regrown)))
    if made == 0:
        put(1, PLAYED, height=HOVER * (1 - part(0, BEAT / 2) ** 2))
    else:
        popped = overshoot(part((made + 1 / 3) * BEAT, BEAT / 3))
        put(made + 1, PLAYED, scale=(0.5 + 0.5 * popped) * (1 - regrown))
        put(1, PLAYED, scale=regrown, height=HOVER)


@cache
def in_look(look: str) -> Showpiece[Tray]:
    style, bounds = STYLES[look], Box((-3.1, -0.32, -3.1), (3.1, 1.4, 3.1))
    put = partial(_put, style)
    return Showpiece(put=put, bounds=bounds, cloth=style.cloth, pitch=46, yaw=8, in_look=in_look)
