"""A map of levels: a row of worlds, and a card for each level of one of them."""

import math
from collections.abc import Callable, Sequence
from itertools import pairwise
from typing import NamedTuple

from parlour.core.rect import Rect
from parlour.gfx.canvas import SMALLEST_TEXT
from parlour.gfx.wrapping import unbroken
from parlour.ui import theme, widgets
from parlour.ui.targets import Action, Target
from parlour.ui.theme import BUTTON, CREAM, GAP, GOLD, MUTED
from parlour.ui.ui import Ui
from parlour.words import dotted, either, numeral, tr, voiced

__all__ = ["Level", "choose_world", "draw_levels"]

LARGE = (200, 150)  # a card of this size has large type
TRAIL, TRAIL_FROM = 30, (640, 360)  # its length between cards, and the least room that has one
TITLED_FROM = 96  # logical pixels of width; a narrower card has its number and its picture
LOCK = 25  # the width that a lock takes from the words beside it
LEAST_PICTURE = 20  # logical pixels of height


class Level(NamedTuple):
    id: str
    """That of its target."""
    number: int
    title: str
    on_press: Action
    stars: int = 0
    note: str | None = None
    """Such as its best time, or "Continue"."""
    lock: str | None = None
    """What opens it, if it is closed."""
    picture: Callable[[Ui, Rect], None] | None = None
    most_stars: int = 3


class _Fit(NamedTuple):
    """What the cards of a page have room for. They all show a kind of words, or none does."""

    large: bool
    titles: bool
    locks: bool
    notes: bool


def choose_world(
    ui: Ui, room: Rect, names: Sequence[str], world: int, on_choose: Callable[[int], object]
) -> Rect:
    """The targets `world/1` upwards, and the chosen one's name. Returns the room below."""
    row, rest = room.cut_top(BUTTON, GAP)
    row, place = row.cut_right(len(names) * (72 if row.w >= 800 else 52))
    titles = [dotted(tr("World {n}", n=n), name) for n, name in enumerate(names, start=1)]
    is_roomy = ui.text_width(titles[world - 1], theme.BODY, "display") < place.w - 2 * GAP
    words = titles[world - 1] if is_roomy else either(names[world - 1], tr("World"))
    with ui.quiet():
        ui.text(words, place.inset(GAP, 0), CREAM, font="display", align="left")
    labels = {str(n): voiced(numeral(n), title) for n, title in enumerate(titles, start=1)}
    widgets.choice(ui, "world", row, labels, str(world), lambda value: on_choose(int(value)))
    return rest


def draw_levels(ui: Ui, room: Rect, levels: Sequence[Level], current: str) -> None:
    """Along a winding trail, if there is room. `current` is the id of the one to play next."""
    has_trail = room.w >= TRAIL_FROM[0] and room.h >= TRAIL_FROM[1]
    gap = TRAIL if has_trail else GAP

    def cells(across: int) -> list[Rect]:
        rows = enumerate(room.rows(math.ceil(len(levels) / across), gap))
        ways = ((row, -1 if has_trail and number % 2 else 1) for number, row in rows)
        return [cell for row, way in ways for cell in row.columns(across, gap)[::way]]

    grids = (cells(across) for across in range(1, len(levels) + 1))
    grid = max(grids, key=lambda grid: (len(grid) == len(levels), min(grid[0].w / 1.2, grid[0].h)))
    if has_trail:
        ui.repeat(_draw_trail, tuple(grid), tuple(level.lock is None for level in levels[1:]))
    fit = _what_fits(ui, grid[0], levels)
    for level, cell in zip(levels, grid, strict=False):
        _draw_level(ui, cell, level, level.id == current, fit)
    ui.suggest(current)


def _draw_trail(ui: Ui, cells: tuple[Rect, ...], opened: tuple[bool, ...]) -> None:
    """Stepping stones from each level to the next."""
    for (one, other), is_open in zip(pairwise(cells), opened, strict=False):
        x, y = ((a + b) / 2 for a, b in zip(one.centre, other.centre, strict=True))
        for step in (-TRAIL / 3, 0, TRAIL / 3):
            stone = Rect(x, y, 0, 0).moved(*((step, 0) if one.y == other.y else (0, step)))
            ui.box(stone.inset(-3.5), GOLD if is_open else MUTED.faded(0.6), radius=3.5)


def _what_fits(ui: Ui, card: Rect, levels: Sequence[Level]) -> _Fit:
    large = card.w >= LARGE[0] and card.h >= LARGE[1]
    width = _inside(card, large).w

    def fits(words: str | None, room: float) -> bool:
        return not words or ui.text_width(ui.fitted(words, room), SMALLEST_TEXT) <= room

    titles = (line for level in levels for line in ui.wrap(ui.fitted(level.title, width), math.inf))
    words = (word for title in titles for word in unbroken(title))
    return _Fit(
        large,
        card.w >= TITLED_FROM and all(fits(word.strip(), width) for word in words),
        all(fits(level.lock, width - LOCK) for level in levels),
        all(
            fits(level.note, width - level.most_stars * _star(large) - GAP)
            for level in levels
            if not level.lock
        ),
    )


def _inside(card: Rect, large: bool) -> Rect:
    return card.inset(*((16, 12) if large else (6, 6)))


def _star(large: bool) -> float:
    return 24 if large else 18


def _draw_level(ui: Ui, rect: Rect, level: Level, is_current: bool, fit: _Fit) -> None:
    stars = tr.plural(
        "{earned} of {n} star", "{earned} of {n} stars", level.most_stars, earned=level.stars
    )
    target = Target(level.id, level.title, rect, level.on_press, level.lock is None)
    target.value = dotted(tr("Level {n}", n=level.number), level.lock or stars, level.note)
    target.state = "locked" if level.lock else None
    widgets.card(ui, target, stands_out=is_current and not level.lock)
    large = fit.large
    foot, inside = _inside(rect, large).cut_bottom(24)
    name, picture = inside.cut_bottom(32 if inside.h >= 84 or rect.w < 160 <= 3 * inside.h else 22)
    ink, size = MUTED if level.lock else CREAM, theme.BODY if large else theme.SMALL
    place = picture.inset(36 if large else 26, 2) if fit.titles else inside.cut_top(20)[1].inset(2)
    if level.picture and place.h >= LEAST_PICTURE:
        with ui.faded(0.3 if level.lock else 1):
            level.picture(ui, place)
    corner = picture.cut_top(28 if large else 20)[0].inset(0 if large else 4, 0)
    ui.text(
        numeral(level.number),
        corner,
        ink,
        size=theme.HEADING if large else size,
        font="display",
        align="left",
    )
    if fit.titles:
        ui.text(level.title, name, ink, size=size, font="display" if large else "body")
    if level.lock:
        ui.repeat(_draw_lock, foot, level.lock if fit.locks else "")
    else:
        note = level.note if fit.notes else None
        ui.repeat(_draw_stars, foot, level.stars, level.most_stars, note, _star(large))


def _draw_lock(ui: Ui, foot: Rect, words: str) -> None:
    words = ui.fitted(words, foot.w - LOCK, theme.SMALL)
    width = min(ui.text_width(words, theme.SMALL) + LOCK, foot.w)
    lock, line = foot.middle(width, foot.h).cut_left(20, 4)
    ui.icon("lock", lock.centre, MUTED, 18)
    ui.text(words, line, MUTED, size=theme.SMALL)


def _draw_stars(ui: Ui, foot: Rect, earned: int, most: int, note: str | None, side: float) -> None:
    stars, rest = foot.cut_left(most * side)
    for count, cell in enumerate(stars.columns(most)):
        icon, ink = ("star", GOLD) if count < earned else ("no star", MUTED)
        ui.icon(icon, cell.centre, ink, side)
    if note:
        ui.text(note, rest.inset(GAP / 2, 0), CREAM, size=theme.SMALL, align="right")
