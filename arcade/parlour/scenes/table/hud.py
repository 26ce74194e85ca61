"""Where the buttons go around a game."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import NamedTuple

from parlour.core.rect import Rect
from parlour.scenes import toasts
from parlour.storage.preferences import Preferences
from parlour.ui import theme, widgets
from parlour.ui.layout import Layout
from parlour.ui.targets import Control
from parlour.ui.theme import BUTTON, GAP
from parlour.ui.ui import Ui
from parlour.words import tr

TALL = 56  # the buttons that are used in play
COLUMN = (104, 248)  # the least and the most width beside the board
BUTTON_WIDTH = 168
PROMPT = 32
CORNER = 3 * BUTTON + 2 * GAP
THUMB = 96  # the height of the two buttons that lie under the thumbs
WIDE_COLUMNS = ((1100, BUTTON_WIDTH), (900, 120), (0, 80))  # each from this width of the window
TITLE_EMS, SMALLEST_TITLE = 7.6, 18  # the width of a long title, and the least size of its type
TITLED_SCORES = 640  # the least width that a title may leave for scores on top


class Hud(NamedTuple):
    layout: Layout
    title: Rect | None
    prompt: Rect
    back: Rect
    corner: Sequence[Rect]
    """Three small buttons at the top."""
    moves: Sequence[Rect]
    """Buttons for the move at hand: under the thumbs, or level with the board."""
    game: Sequence[Rect]
    """Buttons that drop the game, as far from the board as can be."""
    toast: Rect
    """For a trophy. The title and the prompt give way if it lies on them."""


def mute_control(preferences: Preferences) -> Control:
    label, icon = (tr("Unmute"), "muted") if preferences.now.muted else (tr("Mute"), "sound")
    return Control("mute", label, icon, lambda: preferences.flip("muted"), shortcut="mute")


def arrange(ui: Ui, moves: int, game: int, *, wide: bool, left_handed: bool) -> Hud:
    tall = _tall if wide and moves > 4 else _portrait
    shape = tall if ui.portrait else _wide if wide else _landscape
    return _arranged(shape, ui.window, moves, game, left_handed)


def draw_controls(ui: Ui, controls: Sequence[Control], rects: Sequence[Rect]) -> None:
    for (name, label, icon, press, enabled, shortcut), rect in zip(controls, rects, strict=True):
        widgets.button(ui, name, rect, label, press, icon=icon, enabled=enabled, shortcut=shortcut)


@lru_cache(maxsize=8)
def _arranged(
    shape: Callable[[Rect, bool, int, int], Hud],
    window: Rect,
    moves: int,
    game: int,
    left_handed: bool,
) -> Hud:
    roomy = min(window.w, window.h) >= 600
    hud = shape(window.inset(3 * GAP if roomy else GAP), roomy, moves, game)
    return _mirrored(hud, window, whole=shape not in (_portrait, _tall)) if left_handed else hud


def _mirrored(hud: Hud, window: Rect, *, whole: bool) -> Hud:
    def flip(rect: Rect) -> Rect:
        return rect._replace(x=window.w - rect.right)

    hud = hud._replace(moves=[*map(flip, hud.moves)], game=[*map(flip, hud.game)])
    if not whole:
        return hud
    return hud._replace(
        layout=Layout(hud.layout.board, flip(hud.layout.panel)),
        title=hud.title and flip(hud.title),
        back=flip(hud.back),
        toast=flip(hud.toast),
        corner=[*map(flip, hud.corner)],
    )


def _landscape(inside: Rect, roomy: bool, moves: int, game: int) -> Hud:
    gap, side = 3 * GAP if roomy else GAP, _side(inside, roomy)
    left, rest = inside.cut_left(side, gap)
    right, middle = rest.cut_right(side, gap)
    prompt, board = middle.cut_bottom(PROMPT - GAP, GAP)
    top, panel = left.cut_top(BUTTON, gap)
    back, title = top.cut_left(BUTTON, 2 * GAP)
    right = right.cut_right(min(side, BUTTON_WIDTH))[0].cut_top(BUTTON)[1]
    tall = TALL if _span(moves + game) + 2 * GAP <= right.h else BUTTON
    low, right = right.cut_bottom(_span(game, tall))
    return Hud(
        Layout(board, panel),
        _title(inside, roomy),
        prompt,
        back,
        _corner(inside, roomy),
        right.middle(right.w, _span(moves, tall)).rows(moves, GAP),
        low.rows(game, GAP),
        title.inset(-GAP, 0) if title.w >= toasts.LEAST_WIDTH else prompt,
    )


def _wide(inside: Rect, roomy: bool, moves: int, game: int) -> Hud:
    """Scores on top, and the buttons in the order of the other layout.

    Of more than three for a move, the last two are large and lie one under each thumb.
    """
    gap, side = 2 * GAP if roomy else GAP, _wide_column(inside)
    top, rest = inside.cut_top(TALL, gap)
    left, rest = rest.cut_left(side, gap)
    right, middle = rest.cut_right(side, gap)
    prompt, board = middle.cut_bottom(PROMPT - GAP, GAP)
    low, right = right.cut_bottom(_span(game))
    if moves > 3:
        more = left.cut_bottom(_span(moves - 4))[0]
        height = min(low.y, more.y) - 2 * gap - right.y
        thumb, right = right._replace(h=height).cut_bottom(THUMB, GAP)
        other_thumb, left = left._replace(h=height).cut_bottom(THUMB, GAP)
        first = right.cut_bottom(_span(2))[0].rows(2, GAP)
        places = [*first, *more.rows(moves - 4, GAP), other_thumb, thumb]
    else:
        places = right.middle(side, _span(moves)).rows(moves, GAP)

    corner = _corner(inside, roomy)
    taken = inside.right - min(rect.x for rect in corner if rect.x > inside.centre[0]) + gap
    title = _title(inside, roomy)
    toast_place = left.middle(min(side + GAP, toasts.LEAST_WIDTH - GAP), left.h)  # for a tall one
    if title and title.w >= toasts.LEAST_WIDTH + 2 * GAP:
        toast_place = title.moved(-GAP, 0)
    return Hud(
        Layout(board, top.inset(max(title.right + 3 * GAP - top.x if title else 0, taken), 0)),
        title,
        prompt,
        top.cut_top(BUTTON)[0].cut_left(BUTTON)[0],
        corner,
        places,
        low.rows(game, GAP),
        toast_place,
    )


def _title(inside: Rect, roomy: bool) -> Rect | None:
    """Beside Back, in both landscape layouts alike, or in neither."""
    width = _side(inside, roomy) + (2 * GAP if roomy else 0)
    room = inside.cut_top(BUTTON)[0].cut_left(width)[0].cut_left(BUTTON, 2 * GAP)[1]
    fits = title_size(room) >= SMALLEST_TITLE and inside.w - 2 * (width + 3 * GAP) >= TITLED_SCORES
    return room if fits else None


def title_size(room: Rect) -> int:
    """By the room and not by the words, so that every game's title is as large."""
    return min(int(room.w / TITLE_EMS), theme.HEADING)


def _wide_column(inside: Rect) -> float:
    return next(side for least, side in WIDE_COLUMNS if inside.w >= least)


def _side(inside: Rect, roomy: bool) -> float:
    """The width of a column beside a board that is about square."""
    least = BUTTON_WIDTH if inside.w >= 900 else COLUMN[0]
    spare = (inside.w - inside.h * 1.05) / 2 - (3 * GAP if roomy else GAP)
    return min(max(spare, least), COLUMN[1])


def _corner(inside: Rect, roomy: bool) -> list[Rect]:
    """In a window where a column has no room for three, the first goes beside Back."""
    top = inside.cut_top(BUTTON)[0]
    small = top.cut_right(CORNER)[0].columns(3, GAP)
    if _side(inside, roomy) < CORNER:
        small[0] = small[0]._replace(x=top.x + BUTTON + GAP)
    return small


def _tall(inside: Rect, roomy: bool, moves: int, game: int) -> Hud:
    """For a game that wants a large board, and has buttons for two rows. Its scores give way."""
    return _portrait(inside, roomy, moves, game, slim=True)


def _portrait(inside: Rect, roomy: bool, moves: int, game: int, *, slim: bool = False) -> Hud:
    top, rest = inside.cut_top(BUTTON, 2 * GAP if roomy else GAP)
    corner, title = top.cut_right(CORNER)
    is_high = inside.h >= 800
    panel, rest = rest.cut_top(112, 3 * GAP) if is_high and not slim else rest.cut_top(64, GAP)
    if (is_high and moves + game > 4) or (inside.h >= 700 and moves > 4 and not (slim and roomy)):
        near = 2 if moves > 4 else moves  # Too many for one row: the last two stay large.
        low, rest = rest.cut_bottom(TALL, 2 * GAP)
        thumbs, rest = rest.cut_bottom(64 if moves else 0, GAP)
        count = moves - near + game
        small = low.middle(min(count * 176 - GAP, low.w), TALL).columns(count, GAP)
        rects = [*small[: moves - near], *thumbs.columns(near, GAP), *small[moves - near :]]
    else:
        low, rest = rest.cut_bottom(64 if is_high else TALL, GAP)
        rects = low.middle(min(low.w, (moves + game) * 200), low.h).columns(moves + game, GAP)
    prompt, board = rest.cut_bottom(PROMPT if roomy or is_high else theme.BODY)
    return Hud(
        Layout(board, panel),
        top.inset(corner.w + GAP, 0) if roomy else title.cut_left(BUTTON, GAP)[1].inset(GAP, 0),
        prompt,
        title.cut_left(BUTTON)[0],
        corner.columns(3, GAP),
        rects[:moves],
        rects[moves:],
        title.cut_left(BUTTON)[1].inset(GAP, 0),
    )


def _span(buttons: int, tall: float = TALL) -> float:
    return max(buttons * (tall + GAP) - GAP, 0)
