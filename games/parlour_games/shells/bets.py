"""The row of buttons that chooses a bet and starts a round."""

from collections.abc import Callable
from functools import partial

from parlour import Rect, Ui, theme, widgets
from parlour_games.shells.rules import SET_BETS, Stall

WIDEST = 800


def draw_bets(
    ui: Ui,
    row: Rect,
    stall: Stall,
    stake: int,
    *,
    enabled: bool,
    on_choose: Callable[[int], object],
    on_start: Callable[[], object],
) -> None:
    start = row.middle(min(row.w, 320), row.h)
    if stall.betting:
        row = row.middle(min(row.w, WIDEST), row.h)
        start, rest = row.cut_right(row.w * 0.3, theme.GAP * (2 if row.w >= 560 else 1))
        bets = [(str(amount), f"Bet ${amount}", amount) for amount in SET_BETS]
        bets.append(("max", "Max", max(stall.stakes, default=0)))
        chosen = next((name for name, _, amount in bets if amount == stake), None)
        for (name, label, amount), rect in zip(bets, rest.columns(3, theme.GAP), strict=True):
            allowed = enabled and amount in stall.stakes
            widgets.button(
                ui, f"bet/{name}", rect, label, partial(on_choose, amount), enabled=allowed
            )
            if allowed and name == chosen:
                _mark(ui, rect)
    widgets.button(
        ui, "start", start, "Start", on_start, icon="play", primary=True, enabled=enabled
    )


def _mark(ui: Ui, rect: Rect) -> None:
    ui.outline(rect, theme.GOLD, radius=theme.CORNER, width=4)
    badge = Rect(rect.right - 22, rect.y - 8, 28, 28)
    ui.box(badge.inset(-2), theme.NIGHT, radius=16)
    ui.box(badge, theme.GOLD, radius=14)
    ui.icon("check", badge.centre, theme.NIGHT, 18)
