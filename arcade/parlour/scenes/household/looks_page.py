"""Each game's looks: those to choose from, and what unlocks the rest."""

from functools import partial

from parlour.core.rect import Rect
from parlour.gfx.colour import BLACK, WHITE, Colour
from parlour.play import looks
from parlour.play.household import Household
from parlour.play.looks import Offer
from parlour.plugin.faults import excused, game_log
from parlour.plugin.game import Game
from parlour.plugin.rewards import GameLook
from parlour.ui import theme, widgets
from parlour.ui.paging import Pages
from parlour.ui.targets import Target
from parlour.ui.theme import CREAM, GAP
from parlour.ui.ui import Ui
from parlour.words import dotted, tr

CARD = (200, 184)  # the least width and height
TALLEST = 320


class LooksPage:
    def __init__(self, household: Household) -> None:
        self._preferences, self._pages = household.preferences, Pages()
        self._games: dict[str, Game] = {}
        self._offers: dict[str, list[Offer]] = {}
        self._faulty: set[str] = set()
        for game in (game for game in household.registry.games if game.looks):
            with excused(f"Measuring the looks of {game.id}"):
                self._offers[game.id] = looks.offers(household.store, game)
                self._games[game.id] = game
        last = household.last_played[0]
        played = (key for key, g in self._games.items() if any(m.id == last for m in g.modes))
        self._game = next(played, next(iter(self._games), ""))
        self.has_any = bool(self._games)
        are_open = [offer.is_open for each in self._offers.values() for offer in each]
        self.title = tr("Looks: {earned} of {count}", earned=sum(are_open), count=len(are_open))

    def draw(self, ui: Ui, room: Rect) -> None:
        row, room = room.cut_top(theme.BUTTON, 2 * GAP)
        titles = {key: game.title for key, game in self._games.items()}
        widgets.selector(ui, "of", row, titles, self._game, self._show)
        game, offers = self._games[self._game], self._offers[self._game]
        chosen = looks.chosen_look(game, self._preferences.now)
        width = max(CARD[0], room.w / len(offers) - 1)
        down = -(-len(offers) // int(room.w // width))
        height = min(max(room.h // down - GAP, CARD[1]), TALLEST)
        for offer, cell in self._pages.lay_out(ui, room, offers, height=height, width=width):
            self._draw_offer(ui, cell, game, offer, offer.look.id == chosen)

    def _draw_offer(self, ui: Ui, rect: Rect, game: Game, offer: Offer, is_chosen: bool) -> None:
        """A locked one can be pointed at, so that what it asks for can be heard."""
        look, task, reached, goal, is_open = offer
        target = Target(f"look/{game.id}/{look.id}", look.title, rect, role="choice")
        if is_open:
            target.on_press = partial(self._choose, game, look)
        else:
            way = tr("{reached} of {goal}", reached=reached, goal=goal) if goal > 1 else None
            target.state, target.value = "locked", dotted(task, way)
        widgets.card(ui, target, marked=is_chosen)
        words, picture = rect.inset(1.5 * GAP).cut_bottom(64, 4)
        title, below = words.cut_top(28)
        try:
            if target.id not in self._faulty:
                _draw_swatch(ui, picture, look)
        except Exception:
            game_log.exception("A look of %s could not be drawn", game.title)
            self._faulty.add(target.id)
        ui.text(look.title, title, CREAM, font="display")
        if not is_open:
            ui.box(picture, theme.NIGHT.faded(0.6), radius=GAP)
            ui.icon("lock", picture.centre, CREAM, 32)
            widgets.meter(ui, picture.inset(GAP).cut_bottom(6)[0], reached / goal)
            ui.text(task, below, CREAM, size=theme.SMALL)
        elif is_chosen:
            ui.text(tr("In use"), below, theme.GOLD, size=theme.SMALL)

    def _choose(self, game: Game, look: GameLook) -> None:
        self._preferences.change("looks", self._preferences.now.looks | {game.id: look.id})

    def _show(self, game: str) -> None:
        self._game, self._pages = game, Pages()


def _draw_swatch(ui: Ui, rect: Rect, look: GameLook) -> None:
    """Colours are shown as counters on their ground."""
    if callable(look.swatch):
        look.swatch(ui, rect)
        ui.corners(rect, theme.RAISED, GAP)
        return
    ground, *pieces = map(Colour.hex, look.swatch)
    ui.box(rect, ground.mix(WHITE, 0.08), radius=GAP, bottom=ground.mix(BLACK, 0.2))
    side = min(rect.h * 0.6, (rect.w - 2 * GAP) / max(len(pieces), 1) - 4)
    cells = rect.middle((side + 4) * len(pieces), side).columns(len(pieces))
    for colour, cell in zip(pieces, cells, strict=True):
        counter = cell.middle(side, side)
        ui.shadow(counter.moved(0, 3), radius=side, blur=4)
        ui.box(counter, colour.mix(WHITE, 0.3), radius=side, bottom=colour.mix(BLACK, 0.2))
        ui.box(counter.inset(side / 8), colour, radius=side)
