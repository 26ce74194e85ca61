"""Choosing, adding, renaming, deleting and restoring players."""

from collections.abc import Callable
from functools import partial

from parlour.core.rect import Rect
from parlour.gfx.colour import Colour
from parlour.play.household import Household
from parlour.scenes.dialogs import Confirm
from parlour.scenes.household.editing import NameScene
from parlour.scenes.household.pin import after_pin, pin_of
from parlour.scenes.scene import Scene, Stack
from parlour.storage.profiles import DAYS_KEPT, Profile
from parlour.toys import draw_face
from parlour.ui import theme, widgets
from parlour.ui.paging import Pages
from parlour.ui.targets import Action, Target
from parlour.ui.theme import GAP
from parlour.ui.ui import Ui
from parlour.words import tr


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
        choose = partial(self._choose, profile)
        target = Target(f"player/{profile.id}", profile.name, row, choose)
        target.on_press = choose if current else self._guarded(profile, choose)
        target.value = tr("has a PIN") if pin_of(self._household, profile) else None
        widgets.card(ui, target, marked=current)
        badge, words = row.inset(GAP).cut_left(40, 12)
        tick, words = words.cut_right(32)
        self._draw_face(ui, badge, profile)
        ui.text(profile.name, words, theme.CREAM, font="display", align="left")
        if current:
            ui.icon("check", tick.centre, theme.GOLD)
        elif target.value:
            ui.icon("lock", tick.centre, theme.MUTED, 20)
        widgets.button(
            ui,
            f"edit/{profile.id}",
            edit,
            tr("Edit"),
            self._guarded(profile, partial(self._edit, profile)),
            icon="options",
            value=profile.name,
        )
        ask = self._guarded(profile, partial(self._ask_to_delete, profile))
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
            self._draw_face(ui, badge, profile)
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

    def _draw_face(self, ui: Ui, rect: Rect, profile: Profile) -> None:
        draw_face(ui, rect, self._household.figure_of(profile), Colour.hex(profile.colour))

    def _guarded(self, profile: Profile, action: Action) -> Action:
        return partial(after_pin, self.stack, self._household, profile, action)

    def _choose(self, profile: Profile) -> None:
        self._switch_to(profile.id)
        self.back()

    def _edit(self, profile: Profile | None) -> None:
        self.stack.push(NameScene(self.stack, self._household, profile, self._switch_to))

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
