"""The strip on top: the balance and the bet, or the stars and the lives, and the run so far."""

from parlour import Colour, Rect, Ui, ease_in_out, ease_out, theme, widgets
from parlour_games.shells.rules import LIVES, Stall

WIDEST = 760
COUNT_SECONDS = 0.7
SHARES = (1.75, 1.75, 1, 1)
HEART = Colour.hex("#ff6b81")


def draw_scores(
    ui: Ui, room: Rect, stall: Stall, stake: int, assisted: bool, daily: tuple[str, str] | None
) -> Rect:
    """Returns the place of the balance or the stars."""
    rect = room.middle(min(room.w, WIDEST), min(room.h, 96))
    with ui.still():
        widgets.panel(ui, rect)
    rest, cells = rect.inset(theme.GAP, 0), []
    for share in SHARES:
        cell, rest = rest.cut_left((rect.w - 2 * theme.GAP) * share / sum(SHARES))
        cells.append(cell)
    large = theme.TITLE if rect.h >= 72 else theme.HEADING
    mark = " · assisted" * assisted
    if stall.betting:
        # A stake goes at once, and winnings count up as their coins arrive.
        pace = (COUNT_SECONDS, ease_out) if stall.under_way else (2 * COUNT_SECONDS, ease_in_out)
        purse = round(ui.timeline.glide("purse", stall.purse, *pace))
        widgets.figure(ui, cells[0], f"Balance{mark}", f"${purse:,}", theme.GOLD, large)
        name = f"Bet, up to ${stall.limit:,}"
        name = "Bet" if stall.is_over or ui.text_width(name, 14) > cells[1].w - 4 else name
        widgets.figure(
            ui, cells[1], name, "–" if stall.is_over else f"${stake:,}", theme.CREAM, large
        )
    else:
        stars = round(ui.timeline.glide("stars won", stall.stars, COUNT_SECONDS))
        name = f"{'Daily stars' if daily else 'Stars'}{mark}"
        if daily and not assisted:
            name = ui.shortened(f"{name} · {daily[1]}", cells[0].w - 4)
        widgets.figure(ui, cells[0], name, f"{stars:,}", theme.GOLD, large)
        row = widgets.figure(ui, cells[1], "Lives", "", theme.CREAM, large)
        side = min(large - 4, row.w / LIVES)
        for life, cell in enumerate(row.middle(side * LIVES, side).columns(LIVES)):
            icon, ink = ("heart", HEART) if life < stall.lives else ("cross", theme.MUTED)
            ui.icon(icon, cell.centre, ink, side - 2)
    widgets.figure(ui, cells[2], "Streak", str(stall.streak), theme.CREAM, large)
    widgets.figure(ui, cells[3], "Speed", str(stall.speed), theme.CREAM, large)
    return cells[0]
