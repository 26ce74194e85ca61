"""The controls that every screen is built from. Each draws itself and registers its targets."""

from collections.abc import Callable, Collection, Mapping, Sequence
from functools import partial
from itertools import accumulate

from parlour.core.easing import ease_out
from parlour.core.rect import Rect
from parlour.gfx.canvas import SMALLEST_TEXT
from parlour.gfx.colour import WHITE, Colour
from parlour.ui import theme
from parlour.ui.bindings import BINDINGS, Binding
from parlour.ui.button_faces import (
    DISABLED_INK,
    ICON,
    blank_face,
    button_face,
    contrast_edge,
    key_cap_face,
    tooltip,
)
from parlour.ui.targets import Action, Control, Standing, Target
from parlour.ui.theme import BODY, BUTTON, CORNER, CREAM, GAP, GOLD, MUTED, NIGHT, PANEL, RAISED
from parlour.ui.ui import Look, Ui
from parlour.words import captioned, percent, tr

__all__ = [
    "button",
    "card",
    "choice",
    "figure",
    "focus_ring",
    "key_cap",
    "meter",
    "panel",
    "remark",
    "selector",
    "sheet",
    "slider",
    "stepper",
    "toggle",
    "worded_button",
]

TWO_LINES = 32  # the height in which a line that has no room may break
SLIDER_STEPS = 20
SHEET_ENTRANCE = 0.25  # seconds
SHEET_RISE = 24


def button(
    ui: Ui,
    target_id: str,
    rect: Rect,
    label: str,
    on_press: Action,
    *,
    icon: str | None = None,
    primary: bool = False,
    enabled: bool = True,
    shortcut: str | None = None,
    value: str | None = None,
) -> Look:
    """A button. Where its label has no room beside or under its icon, that becomes a tooltip.

    `value` is only spoken, and says what it acts on where the label alone does not.
    """
    target = Target(target_id, label, rect, on_press, enabled, shortcut=shortcut, value=value)
    return worded_button(ui, target, label, icon=icon, primary=primary)


def worded_button(
    ui: Ui, target: Target, words: str, *, icon: str | None = None, primary: bool = False
) -> Look:
    """A button for any target, whose face may differ from the label by which it is spoken."""
    (look, hover, press), rect = _touch(ui, target), target.rect
    labelled = ui.repeat(button_face, rect, words, icon, primary, target.enabled, hover, press)
    if not labelled and (look.hovered or look.focused):
        ui.on_top(partial(tooltip, ui, rect, words))
    focus_ring(ui, rect, look)
    if target.shortcut and target.enabled:
        key_cap(ui, rect, target.shortcut)
    return look


def key_cap(ui: Ui, rect: Rect, command: str) -> None:
    """On the corner of a control, its key or button, while a keyboard or a pad is in use."""
    if name := ui.key_name(command):
        ui.on_top(partial(ui.repeat, key_cap_face, rect, name, ui.device == "pad"))


def blank_button(ui: Ui, target: Target) -> Rect:
    """A button without words. Returns its face, for the caller to fill."""
    look, hover, press = _touch(ui, target)
    face = ui.repeat(blank_face, target.rect, False, target.enabled, hover, press)
    focus_ring(ui, target.rect, look)
    return face


def choice(
    ui: Ui,
    target_id: str,
    rect: Rect,
    labels: Mapping[str, str],
    chosen: str,
    on_choose: Callable[[str], object],
    *,
    enabled: bool = True,
    swatches: Mapping[str, Colour] | None = None,
    locked: Collection[str] = (),
) -> None:
    """One of a few values, side by side. Each is the target `<target_id>/<value>`."""
    cells = dict(zip(labels, _cells(ui, rect, labels.values()), strict=True))
    ui.box(rect, NIGHT, radius=CORNER)
    contrast_edge(ui, rect)
    if chosen in cells:
        place = ui.timeline.glide((target_id, "chosen"), list(labels).index(chosen), 0.2)
        edges = [*(cell.x for cell in cells.values()), rect.right]
        left, right = (_between(edges, at) for at in (place, place + 1))
        knob = Rect(left, rect.y, right - left, rect.h).inset(4)
        ui.box(knob, CREAM if enabled else PANEL, radius=CORNER - 4)
    widest = max(ui.text_width(label, BODY, "display") for label in labels.values())
    size = BODY if widest + 2 * GAP <= rect.w / len(labels) else theme.SMALL
    for value, cell in cells.items():
        name, press = f"{target_id}/{value}", partial(on_choose, value)
        usable = enabled and value not in locked
        state: Standing | None = (
            "chosen" if value == chosen else "locked" if value in locked else None
        )
        look = ui.target(
            Target(name, labels[value], cell, press, usable, role="choice", state=state)
        )
        ink = NIGHT if value == chosen else CREAM
        if usable:
            _wash(ui, name, cell.inset(4), look, CORNER - 4, NIGHT if value == chosen else WHITE)
        ink = ink if usable else DISABLED_INK
        words = cell.inset(4)
        if swatches or value in locked:
            width = ICON + GAP + ui.text_width(labels[value], size, "display")
            row = cell.middle(width, ICON) if width <= cell.w else words
            dot, words = row.cut_left(ICON, GAP)
            dot = dot.middle(ICON, ICON)
            if swatches:
                ui.box(dot.inset(-2), NIGHT, radius=ICON)
                ui.box(dot, swatches[value], radius=ICON)
            else:
                ui.icon("lock", dot.centre, ink, 20)
        ui.text(labels[value], words, ink, size=size, font="display")
        focus_ring(ui, cell.inset(2), look)


def card(ui: Ui, target: Target, *, marked: bool = False, stands_out: bool = False) -> Look:
    """A large pressable tile of a page, for the caller to fill.

    A `marked` one is the chosen one. One that `stands_out` looks the same, but is not called so.
    """
    if marked:
        target.state = "chosen"
    (look, hover, press), rect = _touch(ui, target), target.rect
    if target.enabled:
        ui.box(rect, RAISED.mix(MUTED, 0.14 * hover).mix(NIGHT, 0.6 * press), radius=CORNER)
        if press:
            ui.outline(rect, CREAM.faded(press), radius=CORNER)
        contrast_edge(ui, rect)
    else:
        ui.box(rect, NIGHT, radius=CORNER)
    if marked or stands_out:
        ui.outline(rect, GOLD, radius=CORNER, width=7 if ui.high_contrast else 3)
    focus_ring(ui, rect.inset(2), look)
    return look


def stepper(
    ui: Ui,
    target_id: str,
    rect: Rect,
    label: str,
    on_step: Callable[[int], object],
    *,
    at_end: bool = False,
    ways: tuple[str, str] = (tr("Previous"), tr("Next")),
) -> None:
    """One of many values, between the targets `<target_id>/previous` and `<target_id>/next`."""
    width = 152 if rect.w >= 560 else BUTTON + GAP
    if rect.w < 560:  # Any taller, and one button might find room for its label, but not the other.
        rect = rect.middle(rect.w, min(rect.h, BUTTON))
    previous, rest = rect.cut_left(width, GAP)
    following, words = rest.cut_right(width, GAP)
    button(ui, f"{target_id}/previous", previous, ways[0], partial(on_step, -1), icon="back")
    ui.text(label, words, CREAM, font="display")
    step_on = partial(on_step, 1)
    button(ui, f"{target_id}/next", following, ways[1], step_on, icon="forward", enabled=not at_end)


def selector(
    ui: Ui,
    target_id: str,
    rect: Rect,
    labels: Mapping[str, str],
    chosen: str,
    on_choose: Callable[[str], object],
) -> None:
    """A `choice` where all its values have room, and else a `stepper` that goes round them."""
    widths = (ui.text_width(label, 14, "display") + 2 * GAP for label in labels.values())
    if max(widths) * len(labels) <= rect.w and BUTTON * len(labels) <= rect.w:
        choice(ui, target_id, rect, labels, chosen, on_choose)
        return
    values = list(labels)
    at = values.index(chosen) if chosen in values else 0
    stepper(
        ui,
        target_id,
        rect,
        labels.get(chosen, chosen),
        lambda way: on_choose(values[(at + way) % len(values)]),
    )


def toggle(
    ui: Ui, target_id: str, rect: Rect, label: str, on: bool, on_change: Callable[[bool], object]
) -> None:
    """A labelled switch. The whole row can be pressed."""
    state: Standing = "on" if on else "off"
    look = ui.target(
        Target(target_id, label, rect, lambda: on_change(not on), role="switch", state=state)
    )
    _wash(ui, target_id, rect.inset(-GAP, 0), look, CORNER)
    track, words = rect.cut_right(64, GAP)
    track = track.middle(64, 32)
    place = ui.timeline.glide((target_id, "on"), float(on), 0.2)
    ui.text(label, words, CREAM, align="left")
    ui.box(track, NIGHT.mix(GOLD, place), radius=16)
    contrast_edge(ui, track)
    knob = Rect(track.x + 4 + 32 * place, track.y + 4, 24, 24)
    ui.box(knob, MUTED.mix(NIGHT, place), radius=12)
    ui.icon("check" if on else "cross", knob.centre, GOLD if on else NIGHT, 16)
    focus_ring(ui, rect.inset(-4, 2), look)


def slider(
    ui: Ui,
    target_id: str,
    rect: Rect,
    label: str,
    value: float,
    on_change: Callable[[float], object],
) -> None:
    """A value from 0 to 1, shown as a percentage."""
    figure, rest = rect.cut_right(64)
    track = rest.inset(16, rest.h / 2 - 4)

    def move_to(wanted: float) -> None:
        stepped = round(min(max(wanted, 0), 1) * SLIDER_STEPS) / SLIDER_STEPS
        if stepped != value:
            on_change(stepped)

    look = ui.target(
        Target(
            target_id,
            label,
            rect,
            on_scrub=lambda across: move_to((rect.x + across * rect.w - track.x) / track.w),
            on_step=lambda step: move_to(value + step / SLIDER_STEPS),
            role="slider",
            value=percent(value),
            amount=value,
        )
    )
    share = ui.timeline.glide((target_id, "value"), value)
    grip = 24 + 4 * ui.timeline.glide((target_id, "grip"), look.aimed + look.pressed)
    meter(ui, track, share)
    knob = Rect(track.x + track.w * share, track.centre[1], 0, 0).middle(grip, grip)
    ui.box(knob, CREAM, radius=grip)
    ui.text(percent(value), figure, MUTED, align="right")
    focus_ring(ui, rect.inset(-4, 2), look)


def panel(ui: Ui, rect: Rect, *, radius: float = CORNER) -> None:
    """A raised card with a soft shadow."""
    ui.repeat(_panel, rect, radius)
    ui.shelter(rect)


def figure(
    ui: Ui, rect: Rect, caption: str, value: str, ink: Colour = CREAM, size: float = theme.HEADING
) -> Rect:
    """A number under its name, for a scoreboard. Returns the number's place."""
    return ui.repeat(_figure, rect, caption, value, ink, size)


def figure_face(ui: Ui, rect: Rect, caption: str, value: str, ink: Colour, size: float) -> Rect:
    """A figure that does not announce itself, for a page that is told as a whole."""
    name, line = rect.middle(rect.w - 4, min(size + 28, rect.h - 10)).cut_top(18)
    if ui.text_width(ui.fitted(caption, name.w), SMALLEST_TEXT) > name.w:
        name, line = rect.middle(rect.w - 4, min(size + 42, rect.h - 4)).cut_top(TWO_LINES)
    ui.text(caption, name, MUTED, size=theme.SMALL)
    ui.text(value, line, ink, size=size, font="display")
    return line


def remark(ui: Ui, strip: Rect, words: str, icon: str, colour: Colour, shown: float = 1) -> None:
    """What the game says, on a pill in the middle of `strip`. It enters as `shown` nears 1."""
    size = theme.HEADING if strip.w >= 560 else BODY
    width = min(ui.text_width(words, size, "display") + 9 * GAP, ui.window.w - 2 * GAP)
    pill = ui.sliding_in(ui.within_window(strip.middle(width, strip.h)), shown, 10)
    ui.shelter(pill)
    ui.announce(words)
    with ui.faded(2 * shown), ui.quiet():
        ui.box(pill, CREAM, radius=pill.h / 2)
        ui.outline(pill, colour, radius=pill.h / 2)
        picture, line = pill.inset(2 * GAP, 0).cut_left(ICON, GAP)
        ui.icon(icon, picture.centre, colour)
        ui.text(words, line, NIGHT, size=size, font="display")


def sheet(
    ui: Ui,
    title: str,
    width: float,
    height: float,
    *,
    back: bool = True,
    corner: Control | None = None,
    binding: Binding | None = None,
) -> Rect:
    """A titled panel over the dimmed screen. Returns the room inside, as near that size as fits.

    `corner` is a button across from Back. A `binding` gives the panel the edge of a "book", a
    "calendar", a "cabinet" or a "map".
    """
    padding = 32 if min(ui.window.w, ui.window.h) >= 640 else 16
    header = BUTTON + padding / 2
    room = ui.window.inset(GAP)
    size = min(width + 2 * padding, room.w), min(height + header + 2 * padding, room.h)
    shown = ease_out(min(ui.timeline.now / SHEET_ENTRANCE, 1))
    rect = ui.sliding_in(room.middle(*size), shown, SHEET_RISE)
    ui.veil()
    ui.box(rect, PANEL, radius=CORNER + GAP)
    ui.outline(rect, WHITE.faded(0.12), radius=CORNER + GAP, width=1)
    if binding:
        ui.repeat(BINDINGS[binding], rect, padding * 0.56)
    contrast_edge(ui, rect, CORNER + GAP)
    top, inside = rect.inset(padding).cut_top(BUTTON, padding / 2)
    if corner:
        place = top.cut_right(BUTTON)[0]
        button(ui, corner.id, place, corner.label, corner.on_press, icon=corner.icon)
    if back:
        button(
            ui, "back", top.cut_left(BUTTON)[0], tr("Back"), ui.back, icon="back", shortcut="back"
        )
        top = top.inset(BUTTON + GAP, 0)
    ui.text(title, top, CREAM, size=theme.HEADING, font="display")
    return inside


def meter(ui: Ui, rect: Rect, share: float, colour: Colour = GOLD, track: Colour = NIGHT) -> None:
    """A bar that is filled from the left, for a `share` from 0 to 1."""
    ui.box(rect, track, radius=rect.h / 2)
    if ui.high_contrast:
        ui.outline(rect, CREAM, radius=rect.h / 2, width=1)
    if share:
        ui.box(rect.cut_left(rect.w * share)[0], colour, radius=rect.h / 2)


def focus_ring(ui: Ui, rect: Rect, look: Look, *, radius: float = CORNER) -> None:
    if look.focused:  # The dark edge is for pale backgrounds.
        ui.outline(rect.inset(-7), NIGHT, radius=radius + 7, width=7)
        ui.outline(rect.inset(-5), CREAM, radius=radius + 5, width=3)


def _cells(ui: Ui, rect: Rect, labels: Collection[str]) -> list[Rect]:
    """Equal ones, unless a label would then touch its edges. Those that have room give some up."""
    cells = rect.columns(len(labels))
    widths = [ui.text_width(label, SMALLEST_TEXT, "display") + GAP for label in labels]
    spare = (rect.w - sum(widths)) / len(widths)
    widest = max(ui.text_width(label, theme.SMALL, "display") for label in labels)
    if widest + 2 * GAP <= cells[0].w or spare < 0 or min(widths) + spare < BUTTON:
        return cells
    lefts = accumulate((width + spare for width in widths), initial=rect.x)
    return [rect._replace(x=x, w=width + spare) for width, x in zip(widths, lefts, strict=False)]


def _between(edges: Sequence[float], at: float) -> float:
    """The edge with this number, which may have a fraction."""
    whole = min(max(int(at), 0), len(edges) - 2)
    return edges[whole] + (at - whole) * (edges[whole + 1] - edges[whole])


def _touch(ui: Ui, target: Target) -> tuple[Look, float, float]:
    """Register a target. With its look come how far it is hovered and pressed, from 0 to 1."""
    look, glide = ui.target(target), ui.timeline.glide
    hover = glide((target.id, "hover"), float(target.enabled and look.aimed))
    return look, hover, glide((target.id, "press"), float(target.enabled and look.pressed))


def _panel(ui: Ui, rect: Rect, radius: float) -> None:
    ui.shadow(rect.moved(0, 6), radius=radius, blur=14)
    ui.box(rect, PANEL, radius=radius)
    ui.outline(rect, WHITE.faded(0.09), radius=radius, width=1)


def _figure(ui: Ui, rect: Rect, caption: str, value: str, ink: Colour, size: float) -> Rect:
    if ui.is_quiet:
        ui.announce(captioned(caption, value))
    return figure_face(ui, rect, caption, value, ink, size)


def _wash(
    ui: Ui, target_id: str, rect: Rect, look: Look, radius: float, colour: Colour = WHITE
) -> None:
    """The hover and the press of a control that has no face of its own."""
    if strength := ui.timeline.glide((target_id, "wash"), look.hovered + 2 * look.pressed):
        ui.box(rect, colour.faded(0.07 * strength), radius=radius)
