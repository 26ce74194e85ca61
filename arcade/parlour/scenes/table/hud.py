"""Where the buttons go around a game."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import NamedTuple

from parlour.core.rect import Rect
from parlour.scenes import toasts
from parlour.storage.preferences import Preferences
from parlour.ui import theme, widgets
from parlour.ui.button_faces import LIP
from parlour.ui.layout import Layout
from parlour.ui.targets import Control
from parlour.ui.theme import BUTTON, GAP
from parlour.ui.ui import Ui
from parlour.words import tr

TALL = 56  # the buttons that have words
MOST_WORDED = 3
COLUMN = (104, 248)  # the least and the most width beside the board
BUTTON_WIDTH = 168
PROMPT = 32
THUMB = 96  # the height of the two buttons that lie under the thumbs
WIDE_COLUMNS = ((1100, BUTTON_WIDTH), (900, 120), (0, 80))  # each from this width of the window
TITLE_EMS, SMALLEST_TITLE = 7.6, 18  # the width of a long title, and the least size of its type
TITLED_SCORES = 640  # the least width that a title may leave for scores on top
LEAST_PROMPT = 600  # the width that a prompt needs, to share its line with the icons


class Hud(NamedTuple):
    layout: Layout
    title: Rect | None
    prompt: Rect
    back: Rect
    icons: Sequence[Rect]
    """One small row at the foot, for all that the engine offers."""
    moves: Sequence[Rect]
    """The buttons with words: under the thumbs, or level with the board."""
    toast: Rect
    """For a trophy. The title and the prompt give way if it lies on them."""


def mute_control(preferences: Preferences) -> Control:
    label, icon = (tr("Unmute"), "muted") if preferences.now.muted else (tr("Mute"), "sound")
    return Control("mute", label, icon, lambda: preferences.flip("muted"), shortcut="mute")


def arrange(ui: Ui, moves: int, icons: int, *, wide: bool, left_handed: bool) -> Hud:
    shape = (_tall if wide else _portrait) if ui.portrait else _wide if wide else _landscape
    return _arranged(shape, ui.window, moves, icons, left_handed)


def draw_controls(ui: Ui, controls: Sequence[Control], rects: Sequence[Rect]) -> None:
    for (name, label, icon, press, enabled, shortcut), rect in zip(controls, rects, strict=True):
        if not enabled:  # Its faint words would be lost on a pale room.
            ui.box(rect.inset(0, LIP / 2), theme.NIGHT.faded(0.62), radius=theme.CORNER)
        widgets.button(ui, name, rect, label, press, icon=icon, enabled=enabled, shortcut=shortcut)


@lru_cache(maxsize=8)
def _arranged(
    shape: Callable[[Rect, bool, int, Rect], Hud],
    window: Rect,
    moves: int,
    icons: int,
    left_handed: bool,
) -> Hud:
    roomy = min(window.w, window.h) >= 600
    inside = window.inset(3 * GAP if roomy else GAP)
    foot = inside.moved(0, 1.5 * GAP * roomy).cut_bottom(BUTTON)[0]
    is_upright = shape in (_portrait, _tall)
    row = foot.middle(icons * BUTTON, BUTTON) if is_upright else foot.cut_right(icons * BUTTON)[0]
    hud = shape(inside, roomy, moves, row)._replace(icons=row.columns(icons))
    return _mirrored(hud, window, whole=not is_upright) if left_handed else hud


def _mirrored(hud: Hud, window: Rect, *, whole: bool) -> Hud:
    def flip(rect: Rect) -> Rect:
        return rect._replace(x=window.w - rect.right)

    hud = hud._replace(moves=[*map(flip, hud.moves)], icons=[*map(flip, hud.icons)])
    if not whole:
        return hud
    return hud._replace(
        layout=Layout(hud.layout.board, flip(hud.layout.panel)),
        title=hud.title and flip(hud.title),
        prompt=flip(hud.prompt),
        back=flip(hud.back),
        toast=flip(hud.toast),
    )


def _above_icons(inside: Rect, middle: Rect, row: Rect) -> tuple[Rect, Rect]:
    """The prompt and the board. The prompt shares the icons' line where that is long enough."""
    if row.x - GAP - middle.x >= LEAST_PROMPT:
        line = Rect(middle.x, row.y, min(row.x - GAP, middle.right) - middle.x, row.h)
        return line.middle(line.w, PROMPT - GAP), middle._replace(h=row.y - middle.y)
    if row.x - inside.x >= LEAST_PROMPT - 120:
        line = Rect(inside.x, row.y, row.x - GAP - inside.x, row.h)
        return line.middle(line.w, PROMPT - GAP), middle._replace(h=row.y - middle.y)
    return middle._replace(h=row.y - GAP / 2 - middle.y).cut_bottom(PROMPT - GAP, GAP / 2)


def _landscape(inside: Rect, roomy: bool, moves: int, row: Rect) -> Hud:
    gap, side = 3 * GAP if roomy else GAP, _side(inside, roomy)
    left, rest = inside.cut_left(side, gap)
    right, middle = rest.cut_right(side, gap)
    prompt, board = _above_icons(inside, middle, row)
    top, panel = left._replace(h=row.y - left.y).cut_top(BUTTON, gap)
    back, title = top.cut_left(BUTTON, 2 * GAP)
    right = right.cut_right(min(side, BUTTON_WIDTH))[0]
    return Hud(
        Layout(board, panel),
        _title(inside, roomy),
        prompt,
        back,
        (),
        right.middle(right.w, _span(moves)).rows(moves, GAP),
        title.inset(-GAP, 0) if title.w >= toasts.LEAST_WIDTH else prompt,
    )


def _wide(inside: Rect, roomy: bool, moves: int, row: Rect) -> Hud:
    """Scores on top. Of three buttons, the last two are large and lie one under each thumb."""
    gap, side = 2 * GAP if roomy else GAP, _wide_column(inside)
    top, rest = inside.cut_top(TALL, gap)
    left, rest = rest.cut_left(side, gap)
    right, middle = rest.cut_right(side, gap)
    prompt, board = _above_icons(inside, middle, row)
    if moves == MOST_WORDED:
        height = row.y - 4 * gap - right.y
        thumb, above = right._replace(h=height).cut_bottom(THUMB, GAP)
        other_thumb, left = left._replace(h=height).cut_bottom(THUMB, GAP)
        places = [above.cut_bottom(TALL)[0], other_thumb, thumb]
    else:
        places = right.middle(side, _span(moves)).rows(moves, GAP)
    title = _title(inside, roomy)
    toast_place = left.middle(min(side + GAP, toasts.LEAST_WIDTH - GAP), left.h)  # for a tall one
    if title and title.w >= toasts.LEAST_WIDTH + 2 * GAP:
        toast_place = title.moved(-GAP, 0)
    panel = top.inset(title.right + 3 * GAP - top.x if title else BUTTON + gap, 0)
    back = top.cut_top(BUTTON)[0].cut_left(BUTTON)[0]
    return Hud(Layout(board, panel), title, prompt, back, (), places, toast_place)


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


def _tall(inside: Rect, roomy: bool, moves: int, row: Rect) -> Hud:
    """For a game that wants a large board. Its scores and its buttons give way."""
    return _portrait(inside, roomy, moves, row, slim=True)


def _portrait(inside: Rect, roomy: bool, moves: int, row: Rect, *, slim: bool = False) -> Hud:
    tall = inside.h >= 800 and not slim
    top, rest = inside._replace(h=row.y - GAP - inside.y).cut_top(BUTTON, 2 * GAP if roomy else GAP)
    back, beside = top.cut_left(BUTTON, GAP)
    panel, rest = rest.cut_top(112, 3 * GAP) if tall else rest.cut_top(64, GAP)
    title: Rect | None = top.inset(BUTTON + GAP, 0)
    if inside.h < (800 if slim else 600) and moves:
        title, low = None, beside  # The buttons take the title's place, and leave the board its own
    else:
        low, rest = rest.cut_bottom((72 if tall else TALL) * bool(moves), GAP)
    prompt, board = rest.cut_bottom(PROMPT if roomy or tall else theme.BODY + 4)
    buttons = low.middle(min(low.w, moves * 240), low.h).columns(moves, GAP)
    return Hud(Layout(board, panel), title, prompt, back, (), buttons, beside if title else prompt)


def _span(buttons: int) -> float:
    return max(buttons * (TALL + GAP) - GAP, 0)
