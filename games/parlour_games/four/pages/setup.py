"""The page that chooses the opponent, the colour and who starts, and leads to the others."""

from collections.abc import Callable
from functools import partial

from parlour import Lobby, Page, Rect, Target, Ui, theme, widgets
from parlour_games.four import stakes, tr
from parlour_games.four.board import Side
from parlour_games.four.cast import STRENGTHS
from parlour_games.four.options import EVEN, FRIEND, LEVELS, opponent_in
from parlour_games.four.pages import across, forms, match
from parlour_games.four.pages.lessons import LessonPage
from parlour_games.four.pages.opponents import OpponentPage
from parlour_games.four.pages.puzzles import PuzzlePage
from parlour_games.four.view.kits import COLOURS
from parlour_games.four.view.scenery import EMBLEMS
from parlour_games.four.view.study import StudyPage
from parlour_games.four.words import COMPUTER, NAMES, YOU

LEVEL_NAMES = {level: NAMES[level] for level in (EVEN, *LEVELS)}
ROOMY = 520  # logical pixels, either way


class SetupPage:
    def __init__(self, lobby: Lobby) -> None:
        self._lobby, self._rating = lobby, stakes.current(lobby.progress)
        opponent = opponent_in(lobby.options)
        self._level = EVEN if opponent == FRIEND else opponent
        self._page: Page | None = None

    def __call__(self, ui: Ui) -> None:
        if self._page:
            ui.back = partial(self._show, None)
            self._page(ui)
            return
        options, friends = self._lobby.options, opponent_in(self._lobby.options) == FRIEND
        inside = widgets.sheet(ui, tr("Four in a Row"), 720, 580 if ui.portrait else 540)
        gap, height = (2 * theme.GAP, 56) if inside.h >= ROOMY else (theme.GAP, theme.BUTTON)
        top, rest = inside.cut_top(theme.BUTTON, gap)
        bottom, rest = rest.cut_bottom(height + theme.GAP, gap)
        sides, rest = rest.cut_bottom(theme.BUTTON, gap)
        terms, middle = rest.cut_bottom(theme.BUTTON, theme.GAP)
        widgets.choice(
            ui,
            "players",
            top,
            {"computer": COMPUTER, FRIEND: NAMES[FRIEND]},
            FRIEND if friends else "computer",
            lambda value: self._choose(FRIEND if value == FRIEND else self._level),
        )
        if friends:
            self._lobby.choose_guest(ui, across.draw_friend(ui, middle))
            rules = partial(self._show, partial(match.draw, options))
            widgets.button(ui, "match", terms, match.summary(options), rules, icon="options")
        else:
            strength = self._rating.match if self._level == EVEN else STRENGTHS[self._level]
            gallery = partial(OpponentPage, self._rating, strength, self._pick)
            across.draw_rival(ui, middle, strength, self._rating, partial(self._open, gallery))
            room = terms.w / len(LEVEL_NAMES) - 2 * theme.GAP
            names = {k: ui.fitted(name, room, font="display") for k, name in LEVEL_NAMES.items()}
            widgets.selector(ui, "opponent", terms, names, self._level, self._choose)
        self._draw_sides(ui, sides, friends)
        self._draw_buttons(ui, bottom)

    def _draw_sides(self, ui: Ui, row: Rect, friends: bool) -> None:
        """The first player's disc, and who starts."""
        options = self._lobby.options
        if row.w >= ROOMY:
            row = forms.label(ui, row, forms.PLAYER_1 if friends else tr("Colour"))
        for side in Side:
            place, row = row.cut_left(theme.BUTTON, theme.GAP)
            choose = partial(options.__setitem__, "colour", side.value)
            target = Target(f"colour/{side.value}", NAMES[side], place, choose, role="choice")
            is_chosen = options["colour"] == side.value
            widgets.card(ui, target, marked=is_chosen)
            disc = place.inset(7 if is_chosen else 11)
            ui.box(disc, COLOURS[side], radius=disc.w)
            ui.icon(EMBLEMS[side], disc.centre, theme.NIGHT, round(disc.w * 0.6))
        row = row.cut_left(3 * theme.GAP * (row.w >= 340))[1]
        me, them = (forms.PLAYER_1, forms.PLAYER_2) if friends else (YOU, COMPUTER)
        forms.option_row(ui, row, tr("First move"), options, "first", {"me": me, "them": them})

    def _draw_buttons(self, ui: Ui, row: Rect) -> None:
        lobby, (start, rest) = self._lobby, row.cut_right(row.w * 0.28, theme.GAP)
        pages: tuple[tuple[str, str, str, Callable[[], Page]], ...] = (
            ("lessons", tr("Lessons"), "four/book", partial(LessonPage, lobby)),
            ("puzzles", tr("Puzzles"), "star", partial(PuzzlePage, lobby)),
            (
                "analysis",
                tr("Analysis"),
                "discs",
                partial(StudyPage, lobby.desk, lobby.progress, Side.RED),
            ),
        )
        for (name, label, icon, make), cell in zip(pages, rest.columns(3, theme.GAP), strict=True):
            widgets.button(ui, name, cell, label, partial(self._open, make), icon=icon)
        widgets.button(
            ui, "start", start, tr("Start"), partial(forms.start, lobby), icon="play", primary=True
        )
        ui.suggest("start")

    def _open(self, make: Callable[[], Page]) -> None:
        self._show(make())

    def _show(self, page: Page | None) -> None:
        self._page = page

    def _pick(self, level: str) -> None:
        self._choose(level)
        self._show(None)

    def _choose(self, opponent: str) -> None:
        self._level = self._level if opponent == FRIEND else opponent
        key = "strength" if opponent.isdigit() else "opponent"
        self._lobby.options |= {"opponent": EVEN, "strength": "", "players": "1", key: opponent}
