"""The page that chooses the opponent, the colour and who starts, and leads to the others."""

from collections.abc import Callable
from functools import partial

from parlour import Lobby, Page, Rect, Target, Ui, dotted, either, theme, toys, widgets
from parlour_games.four import stakes, tr, words
from parlour_games.four.board import Side
from parlour_games.four.cast import CAST, STRENGTHS
from parlour_games.four.options import EVEN, FRIEND, LEVELS, opponent_in
from parlour_games.four.pages import forms, match
from parlour_games.four.pages.lessons import LessonPage
from parlour_games.four.pages.opponents import OpponentPage
from parlour_games.four.pages.puzzles import PuzzlePage
from parlour_games.four.view.figures import FIGURES
from parlour_games.four.view.scenery import COLOURS
from parlour_games.four.view.study import StudyPage
from parlour_games.four.words import COMPUTER, NAMES, YOU

SWATCHES = {side.value: colour for side, colour in COLOURS.items()}
SIDES = {side.value: NAMES[side] for side in Side}
LEVEL_NAMES = {level: NAMES[level] for level in (EVEN, *LEVELS)}
ROWS = 6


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
        inside = widgets.sheet(ui, tr("Four in a Row"), 680, ROWS * 80)
        gap = 2 * theme.GAP if inside.h >= ROWS * 68 else theme.GAP
        top, *rows, first, bottom = inside.rows(ROWS, gap)
        forms.choice_row(
            ui,
            top,
            tr.context("before the choice of an opponent", "Against"),
            "players",
            {"computer": COMPUTER, FRIEND: NAMES[FRIEND]},
            FRIEND if friends else "computer",
            lambda value: self._choose(FRIEND if value == FRIEND else self._level),
        )
        if friends:
            self._draw_colour(ui, rows[0], forms.PLAYER_1)
            self._lobby.choose_guest(ui, forms.label(ui, rows[1], forms.PLAYER_2))
            rules = partial(self._show, partial(match.draw, options))
            widgets.button(ui, "match", rows[2], match.summary(options), rules, icon="options")
        else:
            room = rows[0].w / len(LEVEL_NAMES) - 2 * theme.GAP
            names = {k: ui.fitted(name, room, font="display") for k, name in LEVEL_NAMES.items()}
            widgets.selector(ui, "opponent", rows[0], names, self._level, self._choose)
            self._draw_rival(ui, rows[1])
            self._draw_colour(ui, rows[2], tr("Colour"))
        me, them = (forms.PLAYER_1, forms.PLAYER_2) if friends else (YOU, COMPUTER)
        forms.option_row(ui, first, tr("First move"), options, "first", {"me": me, "them": them})
        self._draw_buttons(ui, bottom)

    def _draw_colour(self, ui: Ui, row: Rect, label: str) -> None:
        options = self._lobby.options
        choose = partial(options.__setitem__, "colour")
        widgets.choice(
            ui,
            "colour",
            forms.label(ui, row, label),
            SIDES,
            options["colour"],
            choose,
            swatches=SWATCHES,
        )

    def _draw_rival(self, ui: Ui, row: Rect) -> None:
        strength = self._rating.match if self._level == EVEN else STRENGTHS[self._level]
        name, style = CAST[strength]
        title = dotted(name, words.strength_of(strength))
        gallery = OpponentPage(self._rating, strength, self._pick)
        target = Target("opponents", tr("All opponents"), row, partial(self._show, gallery))
        target.value = dotted(title, style)
        widgets.card(ui, target)
        picture, rest = row.inset(6).cut_left(row.h - 12, 12)
        arrow, rest = rest.cut_right(28, 4)
        toys.portrait(ui, picture, FIGURES[strength])
        ui.icon("forward", arrow.centre, theme.CREAM)
        top, below = rest.rows(2)
        ui.text(title, top, theme.CREAM, font="display", align="left")
        ui.text(either(style, ""), below, theme.CREAM, size=theme.SMALL, align="left")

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
