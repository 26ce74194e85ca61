"""A player's name, colour, figure and PIN."""

from collections.abc import Callable
from functools import partial

from parlour.core.rect import Rect
from parlour.gfx.colour import Colour
from parlour.play.household import Household
from parlour.scenes.household.figures import FigureScene
from parlour.scenes.household.pin import PinScene, pin_of
from parlour.scenes.scene import Scene, Stack
from parlour.storage.names import LONGEST_NAME, clean_name
from parlour.storage.profiles import COLOURS, Profile
from parlour.toys import draw_face
from parlour.toys.cast import FIGURES
from parlour.ui import theme, widgets
from parlour.ui.keyboard import Keyboard
from parlour.ui.targets import Control, Target
from parlour.ui.theme import BUTTON, GAP
from parlour.ui.ui import Ui
from parlour.words import either, tr

COLOUR_NAMES = (
    tr.context("player’s colour", "yellow"),
    tr.context("player’s colour", "coral"),
    tr.context("player’s colour", "pink"),
    tr.context("player’s colour", "violet"),
    tr.context("player’s colour", "blue"),
    tr.context("player’s colour", "turquoise"),
    tr.context("player’s colour", "green"),
    tr.context("player’s colour", "cream"),
)
"""Those of `COLOURS`, to be spoken."""


class NameScene(Scene):
    """For a new player or for one that exists. Nothing is stored before Done."""

    is_overlay = True

    def __init__(
        self,
        stack: Stack,
        household: Household,
        profile: Profile | None,
        on_added: Callable[[int], object],
    ) -> None:
        super().__init__(stack)
        self._household, profiles = household, household.profiles
        self._profiles, self._profile, self._on_added = profiles, profile, on_added
        taken = [household.figure_of(each) for each in profiles.all()]
        self._figure = household.figure_of(profile) if profile else min(FIGURES, key=taken.count)
        self._pin = pin_of(household, profile) if profile else ""
        self._colour = profile.colour if profile else profiles.spare_colour()
        self.keyboard: Keyboard = Keyboard(profile.name if profile else "", LONGEST_NAME)

    def draw(self, ui: Ui) -> None:
        name, profile = clean_name(self.keyboard.text), self._profile
        taken = self._profiles.is_taken(name, profile.id if profile else None)
        title = tr("Edit player") if profile else tr("New player")
        if taken:
            title = tr("That name is taken")
        elif not ui.can_show(name):
            title = either(
                tr("No font here can draw this name, but you can keep it"),
                tr("No font for this name"),
            )
        room = widgets.sheet(ui, title, 640, 432)
        top, room = room.cut_top(56 if room.h > 400 else BUTTON, GAP)
        done, field = top.cut_right(112, GAP)
        self.keyboard.draw_field(ui, self._draw_figure_and_pin(ui, field), tr("Name"))
        ready = bool(name) and not taken
        widgets.button(ui, "done", done, tr("Done"), self._finish, primary=True, enabled=ready)
        swatches, room = room.cut_top(BUTTON, GAP)
        for number, (colour, cell) in enumerate(
            zip(COLOURS, swatches.columns(len(COLOURS)), strict=True)
        ):
            choose = partial(setattr, self, "_colour", colour)
            target = Target(
                f"colour/{number}", tr("Colour {number}", number=number + 1), cell, choose
            )
            target.role, target.value = "choice", COLOUR_NAMES[number]
            target.state = "chosen" if colour == self._colour else None
            look = ui.target(target)
            dot = cell.middle(*[32 if look.pressed else 36 + 4 * look.aimed] * 2)
            ui.box(dot, Colour.hex(colour), radius=dot.w)
            if colour == self._colour:
                ui.icon("check", dot.centre, theme.NIGHT)
            widgets.focus_ring(ui, dot, look, radius=dot.w / 2)
        self.keyboard.draw_keys(ui, room)
        ui.suggest(self.keyboard.first_key if ui.device == "pad" else "done", self.keyboard.typed)

    def _draw_figure_and_pin(self, ui: Ui, row: Rect) -> Rect:
        """Returns the room between them."""
        figure, row = row.cut_left(row.h, GAP)
        pin, row = row.cut_right(96 if row.w >= 400 else 56, GAP)
        target = Target("figure", tr("Figure"), figure, self._choose_figure)
        target.value = FIGURES[self._figure].name
        face = widgets.blank_button(ui, target)
        draw_face(ui, face.middle(face.h - 4, face.h - 4), self._figure, Colour.hex(self._colour))
        icon, value = ("lock", tr("has a PIN")) if self._pin else (None, None)
        widgets.button(ui, "pin", pin, tr("PIN"), self._choose_pin, icon=icon, value=value)
        return row

    def _choose_figure(self) -> None:
        choose = partial(setattr, self, "_figure")
        self.stack.push(FigureScene(self.stack, self._figure, self._colour, choose))

    def _choose_pin(self) -> None:
        def remove() -> None:
            self._pin = ""
            self.stack.pop()

        other = Control("pin/remove", tr("Remove PIN"), "cross", remove, bool(self._pin))
        choose = partial(setattr, self, "_pin")
        self.stack.push(PinScene(self.stack, tr("Choose a PIN"), None, choose, other))

    def _finish(self) -> None:
        name = clean_name(self.keyboard.text)
        if self._profile:
            player = Profile(self._profile.id, name, self._colour)
            self._household.change(self._profile, player)
        else:
            player = self._profiles.add(name, self._colour)
            for key in ("language", "notation"):  # A newcomer reads as the one who added them does.
                self._household.set_for(player, key, getattr(self._household.preferences.now, key))
        self._household.set_for(player, "figure", self._figure)
        self._household.set_for(player, "pin", self._pin)
        self.back()
        if self._profile is None:
            self._on_added(player.id)
