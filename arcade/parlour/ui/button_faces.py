"""How a button is drawn, with its tooltip and its key cap. `widgets` makes controls of these."""

from parlour.core.rect import Rect
from parlour.gfx.colour import BLACK, WHITE, Colour
from parlour.ui import theme
from parlour.ui.theme import BODY, BUTTON, CORNER, CREAM, GAP, GOLD, MUTED, NIGHT, PANEL, RAISED
from parlour.ui.ui import Ui

ICON = 24
LIP = 4  # the dark edge under a button, which a press flattens
TALL_FACE = 88  # from this height a button has large type

DISABLED_INK = CREAM.faded(0.5)
_GOLD_LIP = Colour.hex("#b97a10")
_GOLD_SHADE = Colour.hex("#ffb125")
_PLAIN_BUTTON = (RAISED, RAISED.mix(PANEL, 0.25), PANEL.mix(BLACK, 0.25))


def button_face(
    ui: Ui,
    rect: Rect,
    label: str,
    icon: str | None,
    primary: bool,
    enabled: bool,
    hover: float,
    press: float,
) -> bool:
    """Says whether the label had room."""
    face = blank_face(ui, rect, primary, enabled, hover, press)
    ink = (NIGHT if primary else CREAM) if enabled else DISABLED_INK
    return _caption(ui, face, label, icon, ink)


def blank_face(
    ui: Ui, rect: Rect, primary: bool, enabled: bool, hover: float, press: float
) -> Rect:
    face = Rect(rect.x, rect.y + (LIP - 1) * press, rect.w, rect.h - LIP)
    if enabled:
        top, bottom, lip = (GOLD, _GOLD_SHADE, _GOLD_LIP) if primary else _PLAIN_BUTTON
        light = 0.2 * hover * (1 - press) if primary else 0.13 * hover * (1 - press)
        ui.box(rect.cut_bottom(2 * CORNER + LIP)[0], lip, radius=CORNER)
        ui.box(face, top.mix(WHITE, 0.07 + light), radius=CORNER, bottom=bottom.mix(WHITE, light))
        contrast_edge(ui, face)
    else:
        face = face.moved(0, LIP / 2)
        ui.box(face, NIGHT.faded(0.22), radius=CORNER)
        ui.outline(face, CREAM.faded(0.1), radius=CORNER, width=1)
    return face


def contrast_edge(ui: Ui, rect: Rect, radius: float = CORNER) -> None:
    """In high contrast, shades of one colour no longer tell a control from what it lies on."""
    if ui.high_contrast:
        ui.outline(rect, CREAM, radius=radius, width=3)


def _caption(ui: Ui, face: Rect, label: str, icon: str | None, ink: Colour) -> bool:
    """Draw the icon and the label as they fit best, and say whether the label did."""
    size = (
        theme.HEADING if face.h >= 60 and face.w >= (160 if face.h >= TALL_FACE else 220) else BODY
    )
    if icon is None:
        roomy = face.h >= 64 and face.w >= 128
        size = theme.HEADING if roomy else size
        ui.text(label, face.inset(GAP), ink, size=size, font="display")
        return True
    width = ICON + GAP + ui.text_width(label, size, "display")
    stacks = face.h >= 52 and ui.text_width(label, 14, "display") + GAP <= face.w
    # Narrow buttons all stack, so that neighbours look alike whatever their labels.
    if width + 3 * GAP <= face.w and not (stacks and face.w < 136):
        picture, words = face.middle(width, face.h).cut_left(ICON, GAP)
        ui.icon(icon, picture.centre, ink)
        ui.text(label, words, ink, size=size, font="display")
    elif stacks and face.h >= TALL_FACE:
        size = theme.HEADING if face.w >= 120 else BODY
        picture, words = face.middle(face.w, 36 + size).cut_top(32, 4)
        ui.icon(icon, picture.centre, ink, 32)
        ui.text(label, words.inset(GAP / 2, 0), ink, size=size, font="display")
    elif stacks:
        picture, words = face.middle(face.w, 44).cut_top(ICON)
        ui.icon(icon, picture.centre, ink, 22)
        ui.text(label, words.inset(GAP / 2, 0), ink, size=theme.SMALL, font="display")
    elif face.w > 1.4 * BUTTON and ui.text_width(label, 14, "display") + GAP <= face.w:
        ui.text(label, face.inset(GAP / 2), ink, size=size, font="display")
    else:
        ui.icon(icon, face.centre, ink)
        return False
    return True


def tooltip(ui: Ui, owner: Rect, label: str) -> None:
    rect = owner.middle(ui.text_width(label, theme.SMALL) + 3 * GAP, 32)
    below = owner.bottom + 48 < ui.window.bottom
    rect = ui.within_window(rect.moved(0, (owner.h / 2 + 26) * (1 if below else -1)))
    ui.box(rect, CREAM, radius=GAP)
    ui.text(label, rect, NIGHT, size=theme.SMALL)


def key_cap_face(ui: Ui, owner: Rect, name: str, is_round: bool) -> None:
    width = max(ui.text_width(name, 14) + 10, 22)
    rect = Rect(owner.right - width + 4, owner.y - 8, width, 20)
    if owner.w <= BUTTON + GAP:  # There it would cover the icon.
        rect = owner.middle(width, 20).moved(0, owner.h / 2 - 2)
    rect = ui.within_window(rect, 2)
    ui.box(rect, MUTED, radius=10 if is_round else 5)
    ui.text(name, rect, NIGHT, size=14)
