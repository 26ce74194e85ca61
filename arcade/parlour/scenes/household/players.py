"""Choosing, adding, renaming, deleting and restoring players."""

from collections.abc import Callable
from functools import partial

from parlour.core.rect import Rect
from parlour.gfx.colour import Colour
from parlour.play.household import Household
from parlour.scenes.dialogs import Confirm
from parlour.scenes.scene import Scene, Stack
from parlour.storage.names import LONGEST_NAME, clean_name
from parlour.storage.profiles import COLOURS, DAYS_KEPT, Profile, Profiles
from parlour.ui import theme, widgets
from parlour.ui.keyboard import Keyboard
from parlour.ui.paging import Pages
from parlour.ui.targets import Target
from parlour.ui.theme import BUTTON, GAP
from parlour.ui.ui import Ui
from parlour.words import tr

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


def draw_badge(ui: Ui, rect: Rect, name: str, colour: str) -> None:
    """A player's colour, with their initial so that colour is not all that tells them apart."""
    ui.box(rect, Colour.hex(colour), radius=rect.w)
    with ui.quiet():
        ui.text(name[:1].upper()[:1], rect, theme.NIGHT, size=round(rect.h * 0.55), font="display")


class PlayersScene(Scene):
    is_overlay = True

    def __init__(
        self,
        stack: Stack,
        household: Household,
        switch_to: Callable[[int], object],
        show_data: Callable[[], object],
    ) -> None:
        super().__init__(stack)
        self._household, self._switch_to, self._show_data = household, switch_to, show_data
        self._pages = Pages()

    def draw(self, ui: Ui) -> None:
        household, profiles = self._household, self._household.profiles.all()
        listed = [*profiles, *household.profiles.deleted()]
        room = widgets.sheet(ui, tr("Who is playing?"), 496, 64 * min(max(len(listed), 2), 7) + 64)
        buttons, room = room.cut_bottom(56, GAP)
        for profile, row in self._pages.lay_out(ui, room, listed, height=56):
            if profile in profiles:
                self._draw_player(ui, row, profile, alone=len(profiles) == 1)
            else:
                self._draw_deleted(ui, row, profile)
        data, add = buttons.columns(2, GAP)
        widgets.button(ui, "data", data, tr("Your data"), self._show_data)
        widgets.button(
            ui, "add", add, tr("Add player"), partial(self._edit, None), icon="plus", primary=True
        )
        ui.suggest(f"player/{household.store.profile}")

    def _draw_player(self, ui: Ui, row: Rect, profile: Profile, *, alone: bool) -> None:
        current = profile.id == self._household.store.profile
        delete, row = row.cut_right(64, GAP)
        edit, row = row.cut_right(64, GAP)
        widgets.card(
            ui,
            Target(f"player/{profile.id}", profile.name, row, partial(self._choose, profile)),
            marked=current,
        )
        badge, words = row.inset(GAP).cut_left(40, 12)
        tick, words = words.cut_right(32)
        draw_badge(ui, badge, profile.name, profile.colour)
        ui.text(profile.name, words, theme.CREAM, font="display", align="left")
        if current:
            ui.icon("check", tick.centre, theme.GOLD)
        widgets.button(
            ui,
            f"edit/{profile.id}",
            edit,
            tr("Edit"),
            partial(self._edit, profile),
            icon="options",
            value=profile.name,
        )
        ask = partial(self._ask_to_delete, profile)
        widgets.button(
            ui,
            f"delete/{profile.id}",
            delete,
            tr("Delete"),
            ask,
            icon="cross",
            enabled=not alone,
            value=profile.name,
        )

    def _draw_deleted(self, ui: Ui, row: Rect, profile: Profile) -> None:
        button, row = row.cut_right(2 * 64 + GAP, GAP)
        ui.box(row, theme.NIGHT, radius=theme.CORNER)
        badge, words = row.inset(GAP).cut_left(40, 12)
        with ui.faded(0.5):
            draw_badge(ui, badge, profile.name, profile.colour)
        ui.text(tr("{name} (deleted)", name=profile.name), words, theme.MUTED, align="left")
        restore = partial(self._household.profiles.restore, profile)
        widgets.button(
            ui,
            f"restore/{profile.id}",
            button,
            tr("Restore"),
            restore,
            icon="undo",
            value=profile.name,
        )

    def _choose(self, profile: Profile) -> None:
        self._switch_to(profile.id)
        self.back()

    def _edit(self, profile: Profile | None) -> None:
        self.stack.push(NameScene(self.stack, self._household.profiles, profile, self._switch_to))

    def _ask_to_delete(self, profile: Profile) -> None:
        def delete() -> None:
            self._household.profiles.delete(profile.id)
            self._switch_to(self._household.store.profile)

        detail = tr.plural(
            "Their games and trophies go too. You can restore them here for {n} day.",
            "Their games and trophies go too. You can restore them here for {n} days.",
            DAYS_KEPT,
        )
        question = tr("Delete {name}?", name=profile.name)
        self.stack.push(
            Confirm(self.stack, question, detail, tr("Delete"), tr("Keep"), delete, for_good=True)
        )


class NameScene(Scene):
    """A name and a colour, for a new player or for one that exists."""

    is_overlay = True

    def __init__(
        self,
        stack: Stack,
        profiles: Profiles,
        profile: Profile | None,
        on_added: Callable[[int], object],
    ) -> None:
        super().__init__(stack)
        self._profiles, self._profile, self._on_added = profiles, profile, on_added
        self._colour = profile.colour if profile else profiles.spare_colour()
        self.keyboard: Keyboard = Keyboard(profile.name if profile else "", LONGEST_NAME)

    def draw(self, ui: Ui) -> None:
        name, profile = clean_name(self.keyboard.text), self._profile
        taken = self._profiles.is_taken(name, profile.id if profile else None)
        snag = (
            tr("That name is taken")
            if taken
            else None
            if ui.can_show(name)
            else tr("The fonts lack a letter")
        )
        title = snag or (tr("Edit player") if profile else tr("New player"))
        room = widgets.sheet(ui, title, 640, 432)
        top, room = room.cut_top(56 if room.h > 400 else BUTTON, GAP)
        done, field = top.cut_right(112, GAP)
        self.keyboard.draw_field(ui, field, tr("Name"))
        ready = bool(name) and not snag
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
        ui.suggest("key/a" if ui.device == "pad" else "done", self.keyboard.typed)

    def _finish(self) -> None:
        name = self.keyboard.text
        if self._profile:
            self._profiles.change(Profile(self._profile.id, name, self._colour))
        else:
            self._on_added(self._profiles.add(name, self._colour).id)
        self.back()
