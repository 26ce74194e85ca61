"""Who is playing, asked as the app starts."""

from collections.abc import Callable
from functools import partial

from parlour.core.rect import Rect
from parlour.gfx.colour import Colour
from parlour.play.household import Household
from parlour.scenes.household.editing import NameScene
from parlour.scenes.household.pin import after_pin, pin_of
from parlour.scenes.scene import Scene, Stack
from parlour.storage.profiles import Profile
from parlour.toys import draw_figure
from parlour.ui import theme, widgets
from parlour.ui.paging import Pages
from parlour.ui.targets import Target
from parlour.ui.theme import BUTTON, GAP
from parlour.ui.ui import Ui
from parlour.words import tr

CARD, SMALL_CARD = (168, 216), (136, 128)
MOST_ACROSS = 6


class GreetingScene(Scene):
    is_overlay = True

    def __init__(
        self, stack: Stack, household: Household, switch_to: Callable[[int], object]
    ) -> None:
        super().__init__(stack)
        self._household, self._switch_to = household, switch_to
        self._pages = Pages()

    def back(self) -> None:
        """To the player who played last, but not past their PIN."""
        self._choose(self._household.player)

    def draw(self, ui: Ui) -> None:
        household = self._household
        players = sorted(household.profiles.all(), key=lambda p: p.id != household.store.profile)
        width, height = CARD if min(ui.window.w, ui.window.h) >= 640 else SMALL_CARD
        most = min(int((ui.window.w - 6 * GAP) // width), MOST_ACROSS)
        across = min(len(players), most)
        down = -(-len(players) // across)
        size = max(across, 2) * width, down * (height + GAP) + BUTTON + GAP
        room = widgets.sheet(ui, tr("Who is playing?"), *size, back=False)
        add, room = room.cut_bottom(BUTTON, GAP)
        cells = self._pages.lay_out(ui, room, players, height=height, width=room.w / across - 1)
        for player, cell in cells:
            self._draw_player(ui, cell, player)
        add = add.middle(min(add.w, 264), add.h)
        widgets.button(ui, "add", add, tr("Add player"), self._add, icon="plus")
        ui.suggest(f"player/{household.store.profile}")

    def _draw_player(self, ui: Ui, rect: Rect, player: Profile) -> None:
        target = Target(f"player/{player.id}", player.name, rect, partial(self._choose, player))
        target.value = tr("has a PIN") if pin_of(self._household, player) else None
        widgets.card(ui, target, stands_out=player.id == self._household.store.profile)
        name, stand = rect.inset(GAP).cut_bottom(widgets.TWO_LINES)
        glow = stand.middle(stand.h * 0.6, stand.h * 0.6)
        ui.shadow(glow, radius=glow.w, blur=glow.w / 3, colour=Colour.hex(player.colour).faded(0.5))
        draw_figure(ui, stand, self._household.figure_of(player))
        ui.text(player.name, name, theme.CREAM, font="display")
        if target.value:
            ui.icon("lock", (rect.right - 20, rect.y + 20), theme.MUTED, 20)

    def _choose(self, player: Profile) -> None:
        after_pin(self.stack, self._household, player, partial(self._begin, player.id))

    def _add(self) -> None:
        self.stack.push(NameScene(self.stack, self._household, None, self._begin))

    def _begin(self, player: int) -> None:
        self._switch_to(player)
        self.stack.remove(self)
