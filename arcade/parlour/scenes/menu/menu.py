"""The launcher's first screen: a card for each game."""

import math
from collections import defaultdict
from collections.abc import Callable, Iterable
from functools import partial, reduce
from itertools import accumulate
from typing import Any

from parlour.core import daily
from parlour.core.rect import Rect
from parlour.gfx.canvas import SMALLEST_TEXT
from parlour.gfx.colour import BLACK, Colour
from parlour.play.household import Household
from parlour.play.looks import chosen_look
from parlour.plugin.faults import excused, game_log
from parlour.plugin.game import Game, Mode
from parlour.plugin.showpiece import Showpiece
from parlour.scenes.menu import today
from parlour.scenes.menu.cards import Card, arrange_cards, draw_card, draw_panel
from parlour.scenes.menu.tables import WALL, draw_table
from parlour.scenes.navigator import Navigator, Place
from parlour.scenes.scene import Scene, Stack
from parlour.scenes.surroundings import Surroundings
from parlour.scenes.table.hud import draw_controls, mute_control
from parlour.storage.profiles import Profile
from parlour.toys import draw_face
from parlour.ui import theme, widgets
from parlour.ui.targets import Control, Target
from parlour.ui.theme import BUTTON, GAP
from parlour.ui.ui import Ui
from parlour.words import dotted, tr
from parlour.words.joining import parts_of

LIVELY_FOR = 8.0  # seconds that a still life plays under a resting pointer without ambient motion
ICON_FROM = 136  # the width of a button in the row that has room for an icon beside its label
TITLE_WIDTH = 280  # logical pixels that the stars leave free, unless the title needs more

TITLE = tr("Parlour")
NO_GAMES = tr("No games are installed.")
PROMPT = dotted(tr("{move} to choose"), tr("{accept} to press"), tr("{back} to quit"))


class MenuScene(Scene):
    music = "menu"

    def __init__(
        self, stack: Stack, household: Household, room: Surroundings, go: Navigator
    ) -> None:
        super().__init__(stack)
        self._household, self._room, self._go = household, room, go
        self._cards: list[Card] | None = None
        self._player: tuple[Profile, str] | None = None
        """With their figure."""
        self._today: today.Today | None = None
        self._faulty: set[str] = set()
        self._aimed: str | None = None
        self._aimed_for = 0.0
        self._lived: dict[str, float] = defaultdict(float)
        self._playing: set[str] = set()

    def revealed(self) -> None:
        self._cards = self._player = self._today = None

    def refresh(self) -> None:
        self.revealed()

    def back(self) -> None:
        self._go.ask_to_quit()

    def update(self, seconds: float, *, active: bool) -> None:
        household = self._household
        self._aimed_for += seconds
        if self._today and self._today.day != daily.today():
            self._today = None
        allowed = self._room.ambient_motion or self._aimed_for < LIVELY_FOR
        may_move = active and not household.preferences.now.reduced_motion
        self._playing = set()
        for game in (card.game for card in self._cards or () if not card.is_resting):
            lived, beat = self._lived[game.id], game.preview_beat
            rest = math.ceil(round(lived / beat, 6)) * beat if beat else lived
            if may_move and allowed and game.id == self._aimed:
                rest = math.inf
            self._lived[game.id] = min(lived + seconds, rest) if may_move else rest
            if self._lived[game.id] < rest:
                self._playing.add(game.id)
        self.lively = bool(self._playing)

    def draw(self, ui: Ui) -> None:
        cards = self._cards = self._cards or [self._card(g) for g in self._household.registry.games]
        roomy = min(ui.window.w, ui.window.h) >= 600
        inside = ui.window.inset(3 * GAP if roomy else GAP)
        header, area = inside.cut_top((168 if ui.portrait else 104) if roomy else BUTTON, GAP)
        footer, area = area.cut_bottom(56, 2 * GAP) if roomy else area.cut_bottom(BUTTON, GAP)
        rects = arrange_cards(area, cards)

        corner = header.cut_top(BUTTON)[0].cut_right(3 * BUTTON + 2 * GAP)[0]
        toast = header.cut_top(BUTTON)[0].cut_left(min(corner.x - header.x - GAP, 360))[0]
        toasting = self._room.toasts.showing and self.stack.top is self
        ui.backdrop(WALL)
        ui.announce(TITLE)  # It is drawn in three layers, and a toast may take its place.
        with ui.still(), ui.quiet():
            if not (toasting and toast.overlaps(_title_place(header, roomy))):
                ui.repeat(_draw_title, _title_place(header, roomy), roomy)
            for card, rect in zip(cards, rects, strict=True):
                draw_panel(ui, rect, card)
        aimed = None
        for card, rect in zip(cards, rects, strict=True):
            leads = card.game.id == (self._aimed or cards[0].game.id)
            if draw_card(ui, rect, card, leads, partial(self._preview, ui, card)):
                aimed = card.game.id
        if aimed != self._aimed:
            self._aimed, self._aimed_for = aimed, 0.0
        if cards:
            ui.suggest(cards[0].leading)
        else:
            _draw_note(ui, NO_GAMES, area, theme.BODY)

        controls = [
            mute_control(self._household.preferences),
            Control("settings", tr("Settings"), "settings", partial(self._go.show, "settings")),
            Control("quit", tr("Quit"), "quit", self._go.ask_to_quit),
        ]
        draw_controls(ui, controls, corner.columns(3, GAP))
        self._draw_household(ui, footer, bool(cards))
        if toasting:
            self._room.toasts.draw(ui, toast)
        if roomy and ui.device in ("keys", "pad"):
            line = Rect(0, footer.bottom, ui.window.w, ui.window.bottom - footer.bottom)
            _draw_note(ui, ui.with_keys(PROMPT), line, 14)

    def _draw_household(self, ui: Ui, row: Rect, has_games: bool) -> None:
        household = self._household
        self._player = self._player or (household.player, household.figure_of(household.player))
        self._today, (player, figure) = self._today or today.today_of(household), self._player

        def show(place: Place) -> Callable[[], None]:
            return partial(self._go.show, place)

        own, rest = row.cut_left(min(max(row.w * 0.22, 136), 208), GAP)
        target = Target("players", tr("Player: {name}", name=player.name), own, show("players"))
        face = widgets.blank_button(ui, target)
        badge, words = face.inset(GAP, 4).cut_left(face.h - GAP, GAP)
        draw_face(ui, badge, figure, Colour.hex(player.colour))
        ui.text(player.name, words, theme.CREAM, font="display", align="left")
        controls = [
            Control("daily", tr("Daily"), "calendar", show("daily"), has_games),
            Control("together", tr("Together"), "together", show("together"), has_games),
            Control("records", tr("Records"), "chart", show("records"), has_games),
            Control("trophies", tr("Trophies"), "trophy", show("trophies")),
            Control("code", tr("Code"), "code", show("code"), has_games),
        ]
        rects = rest.columns(len(controls), GAP)
        if rest.w >= today.WIDE + (len(controls) - 1) * (ICON_FROM + GAP):
            first, others = rest.cut_left(today.WIDE, GAP)
            rects = [first, *others.columns(len(controls) - 1, GAP)]
        wordless = False
        if rects[0].w < 112:  # Each by the length of its label, so that all keep one size of type.
            widths = [ui.text_width(control.label, theme.BODY, "display") for control in controls]
            spare = rects[0].w - sum(widths) / len(widths)
            lefts = accumulate((width + spare + GAP for width in widths), initial=rest.x)
            wordless = any(w * SMALLEST_TEXT / theme.BODY + 2 * GAP > w + spare for w in widths)
            if not wordless:
                rects = [
                    rest._replace(x=x, w=w + spare) for w, x in zip(widths, lefts, strict=False)
                ]
        for control, rect in zip(controls, rects, strict=True):
            name, label, icon, press, enabled, _ = control
            # All alike, though a short label has room.
            shown = icon if rect.w >= ICON_FROM or wordless else None
            if name == "daily":
                today.draw_daily(ui, rect, control, self._today, shown)
            else:
                widgets.button(ui, name, rect, label, press, icon=shown, enabled=enabled)

    def _preview(self, ui: Ui, card: Card, rect: Rect) -> None:
        game, draw = card.game, card.table or card.game.preview
        # The very first frame goes out without waiting for the models and their shaders.
        if self.interface_clock.now == 0:
            return
        if draw and game.id not in self._faulty:
            try:
                if game.id in self._playing:
                    draw(ui, rect, self._lived[game.id])
                else:
                    ui.repeat(draw, rect, self._lived[game.id])
                return
            except Exception:
                game_log.exception("The still life of %s failed", game.title)
                self._faulty.add(game.id)
        ui.box(rect, theme.NIGHT)
        ui.icon(game.modes[0].emblem.icon, rect.centre, theme.RAISED, min(rect.w, rect.h, 192) / 2)

    def _card(self, game: Game) -> Card:
        household = self._household
        play, more, bests = [], [], []
        under_way: dict[str, str] = {}
        resting: list[tuple[Showpiece[Any], object]] = []
        for mode in game.modes:
            resumes = False
            with excused(f"Reading what is saved of {mode.id}"):
                saved = household.store.offered_slot(mode).session
                resumes = saved is not None and saved.is_unfinished and saved.outcome is None
                resumes = resumes and not (saved and household.refusal(mode, saved.options))
                if saved and resumes and mode.showpiece:
                    resting.append((mode.showpiece, saved.state))
                bests.append(mode.best(household.store.progress(game.id)) if mode.best else None)
            label = tr("Continue") if resumes else mode.play_label
            if len(game.modes) > 1:  # Each button must say which mode it is.
                label = mode.title if mode.play_label is Mode.play_label else mode.play_label
                under_way |= {f"mode/{mode.id}": label} if resumes else {}
            begin = partial(self._go.play_from_menu, mode)
            icon = mode.emblem.icon if len(game.modes) > 1 else "play"
            play.append(Control(f"mode/{mode.id}", label, icon, begin))
            for name, words, icon, options in mode.quick_starts:
                more.append(
                    Control(
                        f"quick/{name}", words, icon, partial(self._go.start_quickly, mode, options)
                    )
                )
            if mode.has_setup:
                show = partial(self._go.show_setup, mode)
                words = mode.setup_label or tr("Choose mode")
                more.append(Control(f"setup/{mode.id}", words, mode.setup_icon, show))
            elif resumes and len(game.modes) == 1:
                afresh = partial(self._go.start, mode, household.store.last_options(mode))
                more.append(Control(f"new/{mode.id}", tr("New game"), "restart", afresh))
        best = dotted(*(part for each in bests if each for part in parts_of(each))) or None
        blurb = _continue_words(under_way.values()) if under_way else game.blurb
        beside = tuple(each.blurb for each in household.registry.games)
        leading = next(iter(under_way), play[0].id)
        shown = resting or [(mode.showpiece, None) for mode in game.modes if mode.showpiece]
        look = chosen_look(game, household.preferences.now)
        table = partial(draw_table, *shown[0], look) if shown else None
        waiting = bool(under_way)
        return Card(game, blurb, beside, best, play, more, leading, table, bool(resting), waiting)


def _draw_note(ui: Ui, words: str, line: Rect, size: float) -> None:
    """Announced, so that it is heard after the title."""
    ui.announce(words)
    with ui.quiet():
        ui.text(words, line, theme.MUTED, size=size)


def _continue_words(labels: Iterable[str]) -> str:
    modes = reduce(lambda a, b: tr("{first} or {second}", first=a, second=b), labels)
    return tr("Continue: {modes}", modes=modes)


def _title_place(header: Rect, roomy: bool) -> Rect:
    return header.cut_bottom(104)[0].middle(464, 104) if roomy else header.cut_left(184)[0]


def _draw_title(ui: Ui, line: Rect, roomy: bool) -> None:
    size = theme.HERO if roomy else theme.TITLE
    for drop, colour in ((6, BLACK.faded(0.35)), (3, Colour.hex("#b97a10")), (0, theme.GOLD)):
        ui.text(
            TITLE,
            line.moved(0, drop * size / theme.HERO),
            colour,
            size=size,
            font="display",
        )
    if roomy:
        x, y = line.centre
        wider = max(min(ui.text_width(TITLE, size, "display"), line.w) - TITLE_WIDTH, 0) / 2
        for side in (-1, 1):
            for reach, width in ((166, 28), (198, 18), (222, 12)):
                ui.icon(
                    "star", (x + side * (reach + wider), y + 2), theme.GOLD.faded(width / 30), width
                )
