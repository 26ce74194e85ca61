"""The row of buttons that chooses a bet and starts a round."""

from collections.abc import Callable
from functools import partial

from parlour import Rect, Ui, theme, widgets
from parlour_games.shells.rules import SET_BETS, Stall

WIDEST = 800
BETS = {**{str(amount): f"Bet ${amount}" for amount in SET_BETS}, "max": "Max"}
SMALLEST = str(SET_BETS[0])


def stake_of(bet: str, stall: Stall) -> int:
    return max(stall.stakes, default=0) if bet == "max" or not stall.betting else int(bet)


def draw_bets(
    ui: Ui,
    row: Rect,
    stall: Stall,
    chosen: str,
    *,
    enabled: bool,
    on_choose: Callable[[str], object],
    on_start: Callable[[], object],
) -> None:
    start = row.middle(min(row.w, 320), row.h)
    if stall.betting:
        row = row.middle(min(row.w, WIDEST), row.h)
        least = 220 if row.w >= 560 and row.h >= 64 else 136  # for type as large as the bets’
        start, rest = row.cut_right(max(row.w * 0.3, least), 16 if row.w >= 560 else 12)
        for (name, label), rect in zip(BETS.items(), rest.columns(3, theme.GAP), strict=True):
            allowed = enabled and stake_of(name, stall) in stall.stakes
            widgets.button(
                ui, f"bet/{name}", rect, label, partial(on_choose, name), enabled=allowed
            )
            if allowed and name == chosen:
                _mark(ui, rect)
    widgets.button(
        ui, "start", start, "Start", on_start, icon="play", primary=True, enabled=enabled
    )


def _mark(ui: Ui, rect: Rect) -> None:
    ui.outline(rect, theme.GOLD, radius=theme.CORNER, width=4)
    badge = Rect(rect.right - 22, rect.y - 13, 28, 28)
    ui.box(badge.inset(-2), theme.NIGHT, radius=16)
    ui.box(badge, theme.GOLD, radius=14)
    ui.icon("check", badge.centre, theme.NIGHT, 18)
