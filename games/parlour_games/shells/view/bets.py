"""The row of buttons that chooses a bet and starts a round."""

from collections.abc import Callable
from functools import partial

from parlour import Colour, Rect, Target, Ui, theme, widgets
from parlour_games.shells import tr, words
from parlour_games.shells.rules import SET_BETS, Stall

WIDEST = 800
DISABLED_INK = Colour.hex("#9690ba")
BETS = {
    **{str(amount): tr("Bet {amount}", amount=words.money(amount)) for amount in SET_BETS},
    "max": tr.context("the highest bet", "Max"),
}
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
            stake = stake_of(name, stall)
            allowed = enabled and stake in stall.stakes
            bet = Target(f"bet/{name}", label, rect, partial(on_choose, name), allowed)
            bet.role, bet.state = "choice", "chosen" if allowed and name == chosen else None
            bet.value = words.money(stake) if allowed and name == "max" else None
            _draw_bet(ui, bet)
    widgets.button(
        ui, "start", start, words.START, on_start, icon="play", primary=True, enabled=enabled
    )


def _draw_bet(ui: Ui, bet: Target) -> None:
    face = widgets.blank_button(ui, bet)
    ink = theme.CREAM if bet.enabled else DISABLED_INK
    size = (
        theme.HEADING if face.h >= 60 and face.w >= (128 if face.h >= 64 else 220) else theme.BODY
    )
    ui.text(bet.label, face.inset(theme.GAP), ink, size=size, font="display")
    if bet.state:
        _mark(ui, bet.rect)


def _mark(ui: Ui, rect: Rect) -> None:
    ui.outline(rect, theme.GOLD, radius=theme.CORNER, width=4)
    badge = Rect(rect.right - 22, rect.y - 13, 28, 28)
    ui.box(badge.inset(-2), theme.NIGHT, radius=16)
    ui.box(badge, theme.GOLD, radius=14)
    ui.icon("check", badge.centre, theme.NIGHT, 18)
