"""Small screens that lie over another."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

from parlour.core.rect import Rect
from parlour.play.household import Household
from parlour.plugin.game import Mode
from parlour.plugin.view import Page
from parlour.scenes.navigator import Navigator
from parlour.scenes.options_page import OptionsPage
from parlour.scenes.scene import Scene, Stack
from parlour.ui import theme, widgets
from parlour.ui.ui import Ui
from parlour.words import dotted, tr


class Confirm(Scene):
    """A question. The focus starts on the answer that loses nothing."""

    is_overlay = True

    def __init__(
        self,
        stack: Stack,
        question: str,
        detail: str,
        yes: str,
        no: str,
        then: Callable[[], object],
        *,
        for_good: bool = False,
    ) -> None:
        super().__init__(stack)
        self.for_good = for_good
        self._question, self.detail, self.yes, self._no = question, detail, yes, no
        self._then = then

    def draw(self, ui: Ui) -> None:
        height = 88 + ui.paragraph_height(self.detail, 416, theme.BODY)
        inside = widgets.sheet(ui, self._question, 416, height, back=False)
        answers, words = inside.cut_bottom(56)
        ui.paragraph(self.detail, words, theme.MUTED)
        no, yes = answers.columns(2, 2 * theme.GAP)
        widgets.button(
            ui, "cancel", no, self._no, self.back, primary=self.for_good, shortcut="back"
        )
        widgets.button(ui, "confirm", yes, self.yes, self._confirm, primary=not self.for_good)
        ui.suggest("cancel")

    def _confirm(self) -> None:
        self.back()
        self._then()


def ask_before_dropping(
    stack: Stack,
    loss: str | None,
    question: str,
    yes: str,
    no: str,
    then: Callable[[], object],
) -> None:
    """With nothing to lose, nothing is asked."""
    if loss:
        stack.push(Confirm(stack, question, loss, yes, no, then))
    else:
        then()


class PageScene(Scene):
    """A page that a game draws itself."""

    is_overlay = True

    def __init__(self, stack: Stack, game_title: str, page: Page) -> None:
        super().__init__(stack)
        self.game_title = game_title
        self._page = page

    def draw(self, ui: Ui) -> None:
        self._page(ui)


class SetupScene(PageScene):
    """A mode's set-up page, and the `Lobby` that it works on."""

    def __init__(
        self, stack: Stack, household: Household, go: Navigator, mode: Mode[Any, Any]
    ) -> None:
        self._household, self._go, self._mode = household, go, mode
        self.options = household.options_to_offer(mode)
        self.fixed = household.fixed(mode)
        self.desk = go.desk(mode)
        self.progress = household.progress(mode)
        saved = (slot.session for slot in household.store.slots(mode))
        self.unfinished = [
            each.options
            for each in saved
            if each and each.in_progress and not household.refusal(mode, each.options)
        ]
        super().__init__(stack, mode.title, (mode.setup or partial(OptionsPage, mode))(self))

    def choose_guest(self, ui: Ui, rect: Rect) -> None:
        household = self._household
        others = {p.id: p.name for p in household.profiles.all() if p.id != household.store.profile}
        if not others:
            ui.text(tr("A guest. Add players on the menu."), rect, theme.MUTED, size=theme.SMALL)
            return
        seats: list[int | None] = [None, *others]
        guest, label = household.preferences.now.guest, tr("A guest")
        if guest in others:
            won, lost, _ = household.store.records.head_to_head(self._mode.id, guest)
            label = dotted(
                others[guest], tr("{won} to {lost}", won=won, lost=lost) if won or lost else None
            )
        at = seats.index(guest) if guest in others else 0

        def step(way: int) -> None:
            household.preferences.change("guest", seats[(at + way) % len(seats)])

        widgets.stepper(ui, "guest", rect, label, step)

    def start(self) -> None:
        self._go.start(self._mode, self.options)

    def resume(self, options: Mapping[str, str]) -> None:
        self._go.resume(self._mode, options)
