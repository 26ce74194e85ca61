"""The tag that shows what a merge paid."""

from parlour import Rect, Ui, theme


def draw_points(ui: Ui, at: tuple[float, float], points: int, combo: int) -> None:
    """What a merge paid, under its combo, as on the board."""
    words, above = f"+{points}", f"Combo ×{combo}" * (combo > 1)
    width = max(
        ui.text_width(words, theme.BODY, "display"), ui.text_width(above, theme.SMALL, "display")
    )
    tag = ui.within_window(Rect(*at, 0, 0).middle(width + 16, 28 + 18 * bool(above)))
    ui.box(tag, theme.NIGHT.faded(0.85), radius=14)
    line, top = tag.cut_bottom(28)
    ui.text(words, line, theme.CREAM, font="display")
    if above:
        ui.text(above, top.moved(0, 4), theme.GOLD, size=theme.SMALL, font="display")
