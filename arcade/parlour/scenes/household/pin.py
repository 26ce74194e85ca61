"""A PIN, which keeps one player from playing as another by accident."""

import hashlib
from collections.abc import Callable
from functools import partial

from parlour.play.household import Household
from parlour.scenes.dialogs import Confirm
from parlour.scenes.scene import Scene, Stack
from parlour.storage.profiles import Profile
from parlour.storage.store import Store
from parlour.ui import theme, widgets
from parlour.ui.keyboard import Keyboard
from parlour.ui.targets import Control
from parlour.ui.theme import BUTTON, GAP
from parlour.ui.ui import Ui
from parlour.words import tr

LENGTH, DIGITS = 4, "1234567890"
WIDTH = 432
NO_SECURITY = tr(
    "A PIN only prevents accidents. It is no security: "
    "when it is asked for, anyone can press “Reset PIN” to remove it."
)
WRONG = tr("That is not the PIN.")


def digest(pin: str) -> str:
    return hashlib.sha256(pin.encode()).hexdigest()[:16]


def pin_of(household: Household, player: Profile) -> str:
    """Its digest, or nothing."""
    return str(Store(household.store.database, player.id).setting("pin"))


def after_pin(
    stack: Stack, household: Household, player: Profile, then: Callable[[], object]
) -> None:
    """Go on at once for a player who has no PIN, and else when it is given or reset."""

    def reset() -> None:
        household.set_for(player, "pin", "")
        stack.remove(asking)
        then()

    def ask_to_reset() -> None:
        detail = tr("{name} will have no PIN, and keeps every game and medal.", name=player.name)
        question = tr("Reset the PIN?")
        stack.push(Confirm(stack, question, detail, tr("Reset"), tr("Keep"), reset, for_good=True))

    if not (wanted := pin_of(household, player)):
        then()
        return
    way_out = Control("pin/reset", tr("Reset PIN"), "restart", ask_to_reset)
    title = tr("PIN for {name}", name=player.name)
    stack.push(asking := PinScene(stack, title, wanted, lambda _: then(), way_out))


class PinScene(Scene):
    is_overlay = True

    def __init__(
        self,
        stack: Stack,
        title: str,
        wanted: str | None,
        then: Callable[[str], object],
        other: Control,
    ) -> None:
        """With no digest that is `wanted` it takes any PIN, and shows the digits."""
        super().__init__(stack)
        self._title, self._wanted, self._then, self._other = title, wanted, then, other
        self._was_wrong = False
        self.keyboard: Keyboard = Keyboard("", 4 * LENGTH)

    def update(self, seconds: float, *, active: bool) -> None:
        typed = "".join(str(int(char)) for char in self.keyboard.text if char.isdecimal())
        self.keyboard.text = typed[:LENGTH]
        if len(typed) < LENGTH:
            self._was_wrong &= not typed
        elif self._wanted in (None, given := digest(typed[:LENGTH])):
            self.stack.remove(self)
            self._then(given)
        else:
            self.keyboard.text, self._was_wrong = "", True

    def draw(self, ui: Ui) -> None:
        advice = ui.paragraph_height(NO_SECURITY, WIDTH, theme.SMALL)
        room = widgets.sheet(ui, self._title, WIDTH, advice + 5 * (BUTTON + GAP) - 2 * GAP)
        field, room = room.cut_top(BUTTON)
        note, room = room.cut_top(3 * GAP, GAP)
        keys, room = room.cut_top(3 * BUTTON + 2 * GAP, 2 * GAP)
        typed = self.keyboard.text
        ui.announce(tr("{reached} of {goal} digits", reached=len(typed), goal=LENGTH))
        with ui.quiet():
            for place, cell in enumerate(field.middle(LENGTH * 56, BUTTON).columns(LENGTH, GAP)):
                ui.box(cell, theme.NIGHT, radius=12)
                if place == len(typed):
                    ui.outline(cell, theme.GOLD, radius=12)
                elif place < len(typed) and self._wanted:
                    ui.box(cell.middle(16, 16), theme.CREAM, radius=8)
                elif place < len(typed):
                    ui.text(typed[place], cell, theme.CREAM, size=theme.HEADING, font="display")
        if self._was_wrong:
            ui.text(WRONG, note, theme.GOLD, size=theme.SMALL)
        *rows, last = keys.rows(3, GAP)
        cells = (cell for row in rows for cell in row.columns(len(DIGITS) // 2, GAP))
        for digit, cell in zip(DIGITS, cells, strict=True):
            widgets.button(ui, f"key/{digit}", cell, digit, partial(self.keyboard.type, digit))
        (left, right), other = last.columns(2, GAP), self._other
        widgets.button(ui, other.id, left, other.label, other.on_press, enabled=other.enabled)
        widgets.button(ui, "keys/erase", right, tr.context("key", "Erase"), self.keyboard.erase)
        ui.paragraph(NO_SECURITY, room, theme.MUTED, size=theme.SMALL)
        ui.suggest("key/1")
