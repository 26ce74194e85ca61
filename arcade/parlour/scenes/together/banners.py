"""The bar between the halves of a split table, and the card that ends its duel."""

import math
from collections.abc import Callable, Sequence

from parlour.core.rect import Rect
from parlour.play.duel import Match
from parlour.scenes.table.result_guard import ResultGuard
from parlour.toys.cast import draw_figure
from parlour.ui import theme, widgets
from parlour.ui.source import Source
from parlour.ui.split import LEFT_KEYS, RIGHT_KEYS
from parlour.ui.targets import Control
from parlour.ui.theme import BUTTON, CREAM, GAP, GOLD, MUTED
from parlour.ui.ui import Ui
from parlour.words import captioned, clock_time, dotted, numeral, tr, voiced

MIDDLE = 2 * BUTTON + 88  # logical pixels, for two buttons with the clock between them
CARD = (400, 344)
WARNINGS = (60, 10)  # the seconds left at which the clock is spoken
INVITATIONS: tuple[Callable[[str], str], ...] = (
    lambda name: tr("{name}: tap or click here, or press Space or a pad’s button.", name=name),
    lambda name: tr("{name}: tap or click here, or press Enter or a pad’s button.", name=name),
)
DEVICES = {"mouse": tr("Mouse"), "touch": tr("Touch"), "pad": tr("Gamepad")}
PLACES = tr.context("half of the table", "Top"), tr.context("half of the table", "Bottom")
KEYS = {LEFT_KEYS: tr("Left keys"), RIGHT_KEYS: tr("Right keys")}


def draw_bar(ui: Ui, bar: Rect, match: Match, owners: Sequence[Source | None]) -> Rect:
    """Returns the place of the clock and its buttons."""
    middle, left = bar.middle(MIDDLE, bar.h), match.seconds_left
    is_short = left is not None and left <= WARNINGS[-1]
    if left is not None and (warning := min((w for w in WARNINGS if left <= w), default=0)):
        ui.announce(tr.plural("{n} second left", "{n} seconds left", warning))
    time = clock_time(match.seconds if left is None else math.ceil(left))
    with ui.quiet():
        ui.text(
            time,
            middle.inset(BUTTON, 0),
            GOLD if is_short else CREAM,
            size=theme.HEADING,
            font="display",
        )
        for side, place in enumerate(bar.inset(GAP, 4).columns(2, MIDDLE + 2 * GAP)):
            seat, owner = match.seats[side], owners[side]
            device = owner and (KEYS.get(owner) or DEVICES[owner.device])
            note = dotted(PLACES[side] if bar.y else None, _handicap(match, side), device)
            ui.repeat(
                _draw_player, place, seat.name, seat.figure, note, _standing(match, side), side
            )
    return middle


def draw_result(ui: Ui, match: Match, way_on: Control, guard: ResultGuard, shown: float) -> None:
    assert match.outcome
    winner, headline = match.winner, match.outcome.headline
    lines = [captioned(seat.name, _standing(match, side)) for side, seat in enumerate(match.seats)]
    ui.announce(dotted(headline, *lines))
    card = ui.sliding_in(ui.window.middle(*CARD), shown, -24)
    with ui.faded(2 * shown), ui.quiet():
        widgets.panel(ui, card, radius=theme.CORNER + GAP)
        ui.outline(card, GOLD, radius=theme.CORNER + GAP)
        button, inside = card.inset(3 * GAP).cut_bottom(64, 2 * GAP)
        top, inside = inside.cut_top(48, GAP)
        ui.text(headline, top, GOLD, size=theme.TITLE, font="display")
        for side, column in enumerate(inside.columns(2, GAP)):
            words, picture = column.cut_bottom(56)
            size = picture.h * (1 if winner in (None, side) else 0.72)
            draw_figure(
                ui, picture.cut_bottom(size)[0].middle(size, size), match.seats[side].figure
            )
            name, standing = words.cut_top(24)
            ui.text(match.seats[side].name, name, MUTED)
            ui.text(_standing(match, side), standing, CREAM, size=theme.HEADING, font="display")
        name_id, label, icon, press, *_ = way_on
        widgets.button(
            ui, name_id, button, label, press, icon=icon, primary=True, enabled=guard.is_open
        )


def _standing(match: Match, side: int) -> str:
    return "" if (standing := match.standing(side)) is None else numeral(standing)


def _handicap(match: Match, side: int) -> str | None:
    if not match.advantage(side):
        return None
    if match.mode.duel.race:
        return tr("Head start")
    extra = round(100 * (match.factor(side) - 1))
    return voiced(tr("+{n}%", n=extra), tr("{n}% extra", n=extra))


def _draw_player(
    ui: Ui, rect: Rect, name: str, figure: str, note: str, standing: str, side: int
) -> None:
    outer, inner = (Rect.cut_right, Rect.cut_left) if side else (Rect.cut_left, Rect.cut_right)
    picture, rest = outer(rect, rect.h, 4)
    score, words = inner(rest, ui.text_width(standing, theme.HEADING, "display") + 1, GAP)
    draw_figure(ui, picture, figure)
    top, below = words.cut_top(32) if note else (words, words)
    ui.text(name, top, CREAM, font="display", align="right" if side else "left")
    ui.text(note, below, MUTED, size=theme.SMALL, align="right" if side else "left")
    ui.text(standing, score, GOLD, size=theme.HEADING, font="display")
