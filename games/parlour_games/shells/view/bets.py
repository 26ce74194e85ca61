"""The chips that choose a bet, at the front of the crate."""

import unicodedata
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from msgspec import Struct

from parlour import Camera, Colour, Desk, Material, Rect, Stage, Target, Ui, pose, theme, widgets
from parlour_games.shells import tr, words
from parlour_games.shells.stall import Stall
from parlour_games.shells.view import models

SMALL_BET, LARGE_BET = 10, 50
WIDEST_CHIP = 92  # logical pixels
LONGEST_TYPED = 12  # characters
FADED = Colour.hex("#8a7a70")
RAISED = 0.12  # of its width, for a chip that is pointed at


class Bet(Struct, frozen=True):
    """What the player last chose to stake in this run."""

    dollars: int | None = SMALL_BET
    """None for as much as is allowed."""

    def within(self, stall: Stall) -> "Bet":
        """It stands while it may. After that the small bet does, or else all that is left."""
        if self.dollars is None or self.dollars in stall.stakes:
            return self
        return Bet(SMALL_BET if SMALL_BET in stall.stakes else None)

    def stake(self, stall: Stall) -> int:
        return self.within(stall).dollars or (stall.stakes[-1] if stall.stakes else 0)


class Chip(NamedTuple):
    id: str
    face: str
    label: str
    colour: Colour
    bet: Bet | None
    """None for the chip that asks for an amount."""


def _set_chip(dollars: int, colour: str) -> Chip:
    amount = words.money(dollars)
    label = tr("Bet {amount}", amount=amount)
    return Chip(f"bet/{dollars}", amount, label, Colour.hex(colour), Bet(dollars))


_MAX = tr.context("the highest bet", "Max")
CHIPS = (
    _set_chip(SMALL_BET, "#1f4fb5"),
    _set_chip(LARGE_BET, "#b01f2c"),
    Chip("bet/max", _MAX, _MAX, Colour.hex("#2b2540"), Bet(None)),
    Chip("bet/any", tr.context("a bet", "Any"), tr("Bet any amount"), Colour.hex("#146b3c"), None),
)


def draw_chips(
    ui: Ui,
    stage: Stage,
    camera: Camera,
    row: Rect,
    stall: Stall,
    bet: Bet,
    *,
    enabled: bool,
    on_choose: Callable[[Bet | None], object],
) -> None:
    chosen = next((chip for chip in CHIPS if chip.bet == bet.within(stall)), CHIPS[-1])
    for chip, rect in zip(CHIPS, row.columns(len(CHIPS)), strict=True):
        allowed = enabled and (chip.bet is None or chip.bet.within(stall) == chip.bet)
        target = Target(chip.id, chip.label, rect, partial(on_choose, chip.bet), allowed)
        target.role, target.state = "choice", "chosen" if allowed and chip is chosen else None
        if allowed and (chip.bet == Bet(None) or (chip is chosen and chip.bet is None)):
            target.value = words.money((chip.bet or bet).stake(stall))
        draw_chip(ui, stage, camera, chip.face, chip.colour, target)


def ask_for_bet(desk: Desk, stall: Stall, on_choose: Callable[[Bet], object]) -> None:
    least, most = words.money(stall.stakes[0]), words.money(stall.stakes[-1])
    advice = tr("Bet whole dollars, from {least} to {most}.", least=least, most=most)

    def take(text: str) -> None:
        amount = unicodedata.normalize("NFKC", text).strip().strip("$ ").removesuffix(".00")
        digits = amount.replace(",", "") if amount[-4:-3] == "," else amount
        if not (digits.isdecimal() and int(digits) in stall.stakes):
            raise ValueError(advice)
        on_choose(Bet(int(digits)))

    desk.ask(tr("Your bet"), advice, take, keys="1234567890", longest=LONGEST_TYPED)


def draw_chip(
    ui: Ui, stage: Stage, camera: Camera, name: str, colour: Colour, target: Target
) -> None:
    """It lies on the lid under its target, and so is as large as a button in any window."""
    look, rect = ui.target(target), target.rect
    (across, down), width = rect.centre, min(rect.w - 2, WIDEST_CHIP)
    x, _, z = camera.on_level((across, down + 4))
    radius = camera.on_level((across + width / 2, down + 4))[0] - x
    rise = RAISED * 2 * radius * (target.enabled and look.aimed and not look.pressed)
    colour = colour if target.enabled else colour.mix(FADED, 0.55)
    stage.put(
        models.chip(), pose((x, rise, z), scale=radius), Material(colour, gloss=0.4), still=True
    )
    stage.shadow((x + 0.06, 0.008, z + 0.08), (1.3 * radius,) * 2, blur=0.5 * radius, still=True)
    face = Rect(*camera.project((x, rise + models.CHIP_HEIGHT * radius, z)), 0, 0)
    size = theme.BODY if min(width, rect.h) >= 64 else theme.SMALL
    ui.text(name, face.middle(rect.w, 24), theme.CREAM, size=size, font="display")
    if target.state:
        badge = face.moved(0.3 * width, -0.3 * width - 2).middle(24, 24)
        ui.box(badge.inset(-2), theme.NIGHT, radius=14)
        ui.box(badge, theme.GOLD, radius=12)
        ui.icon("check", badge.centre, theme.NIGHT, 16)
    widgets.focus_ring(ui, rect, look)
