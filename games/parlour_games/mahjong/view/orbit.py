"""The player's view of the board: its tilt, its zoom and its pan."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

from parlour import Box, Camera, Rect, Steer, Timeline
from parlour_games.mahjong.shape import Place
from parlour_games.mahjong.view.models import WIDTH, bounds_of, box_of
from parlour_games.mahjong.view.overhang import lean_for

PITCH_LIMITS = (-16.0, 28.0)  # degrees
YAW_LIMITS = (-20.0, 28.0)
DEGREES_A_PIXEL = 0.16
LARGEST_TILE = 132  # logical pixels across, at rest
LARGE_BOARD = 60  # tiles; so many fill a tall area, however large that makes them
CLOSEST_TILE = 200  # when zoomed in
STEP_IN = 1.8  # the zoom of one press
LEAST_STEP_IN = 1.2  # that is worth a press
FOLLOW_SECONDS = 0.12
HOME_SECONDS = 0.3


class Shown(NamedTuple):
    """A layout as it lies in the window."""

    places: tuple[Place, ...]
    stretch: float = 1
    """How much wider than they are its tiles are drawn."""


class Orbit:
    def __init__(self, timeline: Timeline) -> None:
        self._timeline = timeline
        self._tilt = self._pan = (0.0, 0.0)
        self._zoom = 1.0
        self._seconds = FOLLOW_SECONDS
        self._area = Rect(0, 0, 1, 1)
        self._tile = float(LARGEST_TILE)
        self._shown: tuple[float, ...] | None = None
        self.moving = False

    @property
    def is_home(self) -> bool:
        return self._tilt == (0, 0) and not self.is_zoomed

    @property
    def is_zoomed(self) -> bool:
        return self._zoom > 1

    @property
    def overflows(self) -> bool:
        """Whether the board, as it is shown just now, may reach past its area."""
        return self._shown is not None and self._shown[2] > 1

    def go_home(self) -> None:
        self._tilt = self._pan = (0.0, 0.0)
        self._zoom, self._seconds = 1.0, HOME_SECONDS

    def step_in(self, wanted: Sequence[Rect] = ()) -> None:
        """From home, onto these parts of the picture, or the first if they would not all fit."""
        area, zoom, middle = self._area, STEP_IN, self._area.centre
        if wanted:
            whole = Rect.around(p for r in wanted for p in ((r.x, r.y), (r.right, r.bottom)))
            fit = min(area.w / whole.w, area.h / whole.h, STEP_IN)
            zoom, middle = (fit, whole.centre) if fit >= LEAST_STEP_IN else (zoom, wanted[0].centre)
        self.steer(Steer(zoom=zoom))
        self._pan_to(*((c - m) * zoom for c, m in zip(area.centre, middle, strict=True)))
        self._seconds = HOME_SECONDS

    def shows(self, rect: Rect) -> bool:
        """Whether the middle of this part of the picture is in view."""
        return not self.is_zoomed or self._area.contains(rect.centre)

    def steer(self, steer: Steer) -> None:
        """A drag tilts the whole board, and pans once it is zoomed in."""
        (dx, dy), (x, y), centre = steer.drag, self._pan, self._area.centre
        self._seconds = FOLLOW_SECONDS
        if not self.is_zoomed:
            pitch = _within(self._tilt[0] + dy * DEGREES_A_PIXEL, *PITCH_LIMITS)
            self._tilt = pitch, _within(self._tilt[1] - dx * DEGREES_A_PIXEL, *YAW_LIMITS)
            dx = dy = 0
        zoom = _within(self._zoom * steer.zoom, 1, max(CLOSEST_TILE / self._tile, STEP_IN))
        zoom = 1.0 if zoom < 1.001 else zoom
        # What lies under the pointer stays there.
        about_x, about_y = (a - c for a, c in zip(steer.at or centre, centre, strict=True))
        x = about_x + (x - about_x) * zoom / self._zoom + dx + steer.pan[0]
        y = about_y + (y - about_y) * zoom / self._zoom + dy + steer.pan[1]
        self._zoom = zoom
        self._pan_to(x, y)

    def reveal(self, rect: Rect) -> None:
        """Pan until this part of the picture lies within the board's area."""
        area = self._area
        dx = max(area.x - rect.x, 0) + min(area.right - rect.right, 0)
        dy = max(area.y - rect.y, 0) + min(area.bottom - rect.bottom, 0)
        if self.is_zoomed and self._shown and (dx or dy):
            self._seconds = HOME_SECONDS
            self._pan_to(self._shown[3] + dx, self._shown[4] + dy)

    def camera(self, board: Shown, area: Rect, covered: float = 0) -> Camera:
        """Ask once in every frame. The board gives way to what covers the foot of its area."""
        covered = self._timeline.glide("covered", covered, HOME_SECONDS)
        area = area.cut_bottom(covered)[1]
        subject, lean = bounds_of(board.places), lean_for(board.places)
        self._area, self._tile = area, _tile_width(board, area)
        self._pan_to(*self._pan)
        goals = enumerate((*self._tilt, self._zoom, *self._pan))
        now = tuple(self._timeline.glide(("orbit", i), goal, self._seconds) for i, goal in goals)
        shown = (*now, covered)
        self.moving, self._shown = self._shown not in (None, shown), shown
        pitch, yaw, zoom, x, y = now
        # The room is that of the whole box, whose upper corners are mostly empty.
        whole, seen = (rect.scaled(self._tile * zoom / WIDTH) for rect in _outlines(board))
        dx, dy = (middle - at for middle, at in zip(area.centre, seen.centre, strict=True))
        room = whole.moved(dx + x, dy + y)
        return Camera.fit(
            subject, room, pitch, yaw, lean=lean, lamp_stays=True, stretch=board.stretch
        )

    def _pan_to(self, x: float, y: float) -> None:
        reach_x, reach_y = (side * (self._zoom - 1) / 2 for side in self._area[2:])
        self._pan = _within(x, -reach_x, reach_x), _within(y, -reach_y, reach_y)


def height_in(board: Shown, area: Rect) -> float:
    """Of the board at rest, in logical pixels."""
    return _outlines(board)[1].h * _tile_width(board, area) / WIDTH


def _tile_width(board: Shown, area: Rect) -> float:
    seen = _outlines(board)[1]
    width = max(WIDTH * min(area.w / seen.w, area.h / seen.h), 1)
    return (
        width if len(board.places) >= LARGE_BOARD and area.h > area.w else min(width, LARGEST_TILE)
    )


@lru_cache(maxsize=8)
def _outlines(board: Shown) -> tuple[Rect, Rect]:
    """Of the board's box and of its tiles, as they are seen at rest, in the world's units."""
    places, stretch = board
    right, up = lean_for(places)

    def around(boxes: Iterable[Box]) -> Rect:
        return Rect.around(
            ((x + z * right) * stretch, -y - z * up) for box in boxes for x, y, z in box
        )

    return around([bounds_of(places)]), around(map(box_of, places))


def _within(value: float, least: float, most: float) -> float:
    return min(max(value, least), most)
