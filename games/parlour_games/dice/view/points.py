"""The tag that shows what a merge paid."""

from parlour import Colour, Rect, Ui, theme
from parlour_games.dice import tr

LARGEST_COMBO_TEXT = 24
REASON = 20  # the height of its line


def tag_at(
    ui: Ui, at: tuple[float, float], points: int, combo: int, size: float, reason: str = ""
) -> Rect:
    (words, above), small = _lines(points, combo), _combo_size(size)
    width = max(ui.text_width(words, size, "display"), ui.text_width(above, small, "display"))
    width = max(width, ui.text_width(reason, theme.SMALL))
    height = size + 8 + small * bool(above) + REASON * bool(reason)
    return Rect(*at, 0, 0).middle(width + small, height)


def draw_tag(
    ui: Ui, tag: Rect, points: int, combo: int, size: float, opacity: float, reason: str = ""
) -> None:
    """The points, under their combo and over any reason for them.

    Only the largest stand out from pips and sparks unboxed.
    """
    (words, above), is_bare = _lines(points, combo), size >= theme.HERO and not reason
    if not is_bare:
        ui.box(tag, theme.NIGHT.faded(0.85 * opacity), radius=min(theme.CORNER, tag.h / 2))
    if reason:
        foot, tag = tag.cut_bottom(REASON)
        ui.text(reason, foot.moved(0, -5), theme.CREAM.faded(opacity), size=theme.SMALL)
    line, top = tag.inset(0, 2).cut_bottom(size + 4)
    _write(ui, words, line, theme.CREAM.faded(opacity), size, is_bare)
    if above:
        _write(ui, above, top.moved(0, 2), theme.GOLD.faded(opacity), _combo_size(size), is_bare)


def _lines(points: int, combo: int) -> tuple[str, str]:
    return tr("+{points}", points=points), tr("Combo ×{n}", n=combo) if combo > 1 else ""


def _combo_size(size: float) -> float:
    return min(size - 4, LARGEST_COMBO_TEXT)


def _write(ui: Ui, text: str, line: Rect, colour: Colour, size: float, outlined: bool) -> None:
    """An outline fades first, since its five layers would show through the letters."""
    edge = theme.NIGHT.faded(max(3 * colour.a - 2, 0) ** 2)
    for dx, dy in ((-2, 0), (2, 0), (0, -2), (-1, 3), (1, 3)) if outlined and edge.a else ():
        ui.text(text, line.moved(dx, dy), edge, size=size, font="display")
    ui.text(text, line, colour, size=size, font="display")
