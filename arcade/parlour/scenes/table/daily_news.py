"""At a daily's table: its goal while it is played, and then its medal and how the house did."""

from dataclasses import replace
from typing import Any

from parlour.core import daily
from parlour.core.easing import overshoot
from parlour.core.rect import Rect
from parlour.play import medals
from parlour.play.household import Household
from parlour.play.run import Run
from parlour.scenes.household.day_panel import ROW, Line, draw_line, house_lines, told
from parlour.scenes.household.medal_faces import MARK_WORDS, draw_mark, draw_rosette, streak_words
from parlour.ui import theme, widgets
from parlour.ui.layout import Layout
from parlour.ui.theme import CREAM, GAP
from parlour.ui.ui import ScreenUi, Ui
from parlour.words import dotted, tr

STRIP = 36  # logical pixels over the board, for the goal
BAR = 64  # the height of the news where they lie in a row
HEAD, WIDEST_LINE, NARROWEST_LINE = 140, 240, 120
ENTRANCE = 0.5  # seconds
ONLY_BRONZE = tr("With help, or at a later try, bronze is the most.")


class DailyNews:
    """It does nothing at any other table."""

    def __init__(self, household: Household, run: Run[Any, Any]) -> None:
        self._household, self._run = household, run
        self._house: tuple[Line, ...] | None = None
        self._streak = 0

    def refresh(self) -> None:
        self._house = None

    def make_room(self, layout: Layout) -> Layout:
        if self._run.occasion.day is None:
            return layout
        return replace(layout, board=layout.board.cut_top(STRIP, 4)[1])

    def draw(self, ui: ScreenUi, layout: Layout, result: Rect | None) -> None:
        """`layout` is what `make_room` left. `result` is the result's place, once that shows."""
        run, day = self._run, self._run.occasion.day
        if day is None:
            return
        strip = layout.board.moved(0, -STRIP - 4).cut_top(STRIP)[0]
        due = float(result is not None)
        shown = ui.timeline.glide("medal", due, ENTRANCE * due * (not ui.reduced_motion), overshoot)
        if not (result and run.mark):
            self._house, session = None, run.session
            is_capped = session.ending is None and (run.is_replay or session.assisted)
            goal = dotted(run.mode.goal.told(session.options), ONLY_BRONZE if is_capped else None)
            ui.announce(goal)
            ui.repeat(_draw_goal, strip, goal)
            return
        if self._house is None:
            self._house = house_lines(self._household, run.mode, day)
            self._streak = medals.medals_of(self._household.store).streak(daily.today())
        streak = streak_words(self._streak) if self._streak else ""
        ui.announce(dotted(MARK_WORDS[run.mark], streak, told(self._house)))
        # It takes the place of the scores, unless the result or a column of buttons lies there.
        area = layout.panel
        if area.overlaps(result) or (area.h > area.w and not ui.is_clear(area)):
            area = strip._replace(h=BAR)
        (_draw_bar if area.w > area.h else _draw_column)(
            ui, area, run.mark, streak, self._house, shown
        )


def _draw_goal(ui: Ui, strip: Rect, goal: str) -> None:
    goal = ui.fitted(goal, strip.w - 6 * GAP)
    width = ui.text_width(goal, theme.SMALL) + 7 * GAP
    pill = strip.middle(min(width, strip.w), 28 if width <= strip.w else STRIP)
    ui.box(pill, theme.NIGHT.faded(0.94), radius=14)
    flag, words = pill.inset(1.5 * GAP, 0).cut_left(16, GAP)
    ui.icon("flag", flag.centre, theme.GOLD, 16)
    ui.text(goal, words, CREAM, size=theme.SMALL)


def _draw_column(
    ui: Ui, area: Rect, mark: str, streak: str, house: tuple[Line, ...], shown: float
) -> None:
    widgets.panel(ui, area)
    inside = area.inset(GAP)
    lines = _nearest(house, int((inside.h - HEAD - 3 * GAP) // (ROW + 4)))
    inside = inside.middle(inside.w, HEAD + 2 * GAP + len(lines) * (ROW + 4))
    head, rest = inside.cut_top(HEAD, 2 * GAP)
    medal, words = head.cut_top(HEAD - 2 * widgets.TWO_LINES, 4)
    _draw_prize(ui, medal.middle(medal.h, medal.h), mark, shown)
    _draw_words(ui, words.middle(words.w, 2 * widgets.TWO_LINES), mark, streak)
    for line in lines:
        row, rest = rest.cut_top(ROW, 4)
        ui.repeat(draw_line, row, line)


def _draw_bar(
    ui: Ui, area: Rect, mark: str, streak: str, house: tuple[Line, ...], shown: float
) -> None:
    widgets.panel(ui, area)
    inside = area.inset(GAP, 4)
    side = min(inside.h, 80)
    medal, rest = inside.cut_left(side, 4)
    words, rest = rest.cut_left(min(HEAD, rest.w), GAP)
    _draw_prize(ui, medal.middle(side, side), mark, shown)
    _draw_words(ui, words.middle(words.w, min(words.h, 2 * widgets.TWO_LINES)), mark, streak)
    down = max(int(rest.h // (ROW + 4)), 1)
    played = tuple(line for line in house if line.mark != medals.UNPLAYED)
    lines = _nearest(played, down * int(max(rest.w, 0) // (NARROWEST_LINE + 4)))
    down = min(down, len(lines)) or 1
    across = -(-len(lines) // down)
    grid = rest.middle(min(rest.w, across * WIDEST_LINE), down * (ROW + 4) - 4)
    cells = (cell for row in grid.rows(down, 4) for cell in row.columns(across, 4))
    for line, cell in zip(lines, cells, strict=False):
        ui.repeat(draw_line, cell, line)


def _nearest(house: tuple[Line, ...], count: int) -> tuple[Line, ...]:
    """The best that fit, with the player always among them."""
    best = house[: max(count, 0)]
    own = tuple(line for line in house[len(best) :] if line.is_own)
    return (*best[:-1], *own) if best and own else best


def _draw_prize(ui: Ui, rect: Rect, mark: str, shown: float) -> None:
    side = 4 * round(rect.w * shown / 4)  # In steps, so that few sizes of its stars are drawn.
    if side and mark in medals.MEDALS:
        draw_rosette(ui, rect.middle(side, side), medals.MEDALS[mark])
    elif side:
        draw_mark(ui, rect.middle(side * 0.7, side * 0.7), mark)


def _draw_words(ui: Ui, rect: Rect, mark: str, streak: str) -> None:
    name, below = rect.rows(2) if streak else (rect, rect)
    ui.text(MARK_WORDS[mark], name, theme.GOLD, font="display")
    if streak:
        ui.text(streak, below, CREAM, size=theme.SMALL)
