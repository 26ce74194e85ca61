"""The celebration of a cleared board, which is greater for a whole world, or for all of them."""

from functools import partial
from typing import NamedTuple

from parlour import Colour, Rect, Table, Target, Tween, Ui, linear, overshoot, theme, widgets
from parlour_games.mahjong import tr
from parlour_games.mahjong.levels import LEVELS, WORLDS, levels_of, world_of
from parlour_games.mahjong.progress import STARS, Clearing, Record, stars_among
from parlour_games.mahjong.rules import Board, Move
from parlour_games.mahjong.view.drawing import GLOW

ROCKET_COLOURS = tuple(map(Colour.hex, ("#ff7a45", "#e83e8c", "#7a5cff")))  # clear against teal
CONFETTI = (GLOW, theme.CREAM, Colour.hex("#2fbf5f"), *ROCKET_COLOURS)
PENTATONIC = (0, 2, 4, 7, 9, 12)  # semitones that a chime climbs
ROCKETS = ((0.12, 0.25), (0.88, 0.25), (0.5, 0.1), (0.15, 0.75), (0.85, 0.75), (0.5, 0.88))
"""Where fireworks burst, in parts of the board."""
ROCKET_SECONDS = 0.36  # from one to the next, which keeps them under three a second


class Milestone(NamedTuple):
    headline: str
    earned: int
    levels: int
    rockets: int

    @property
    def stars(self) -> str:
        return stars_among(self.earned, self.levels)

    @property
    def note(self) -> str:
        most = STARS * self.levels
        return tr.plural(
            "You have {earned} of {n} star",
            "You have {earned} of {n} stars",
            most,
            earned=self.earned,
        )


def milestone(level: int, record: Record) -> Milestone | None:
    """What the last level of a world completes, given a record that has it."""
    world, every = world_of(level), range(1, len(LEVELS) + 1)
    if level != levels_of(world)[-1] or not record.levels.keys() >= set(levels_of(world)):
        return None
    is_all = record.levels.keys() >= set(every)
    levels = every if is_all else levels_of(world)
    earned = sum(record.levels[each].stars for each in levels)
    if is_all:
        headline = tr.plural("All {n} world complete!", "All {n} worlds complete!", len(WORLDS))
        return Milestone(headline, earned, len(levels), len(ROCKETS))
    return Milestone(tr("World {n} complete!", n=world), earned, len(levels), len(ROCKETS) // 2)


class Finale:
    def __init__(self, table: Table[Board, Move]) -> None:
        self._table = table
        self._board = Rect(0, 0, 1, 1)
        self._show = table.timeline.tween(0)
        self.reached: Milestone | None = None
        self.beats_best = False

    def forget(self) -> None:
        self.reached, self.beats_best, self._show = None, False, self._table.timeline.tween(0)

    def hear(self, level: int) -> None:
        """A level has just been cleared. Only its first clearing can be a milestone."""
        clearing, record = self._table.notes.get(Clearing), self._table.progress.get(Record)
        self.beats_best = clearing.beats_best
        self.reached = milestone(level, record) if clearing.is_first else None

    def celebrate(self) -> None:
        """The result waits for any fireworks, or for a press."""
        table, board = self._table, self._board
        table.sound("fanfare")
        for x, aim in ((board.x, 20), (board.right, -20)):
            table.particles.confetti((x, board.bottom), CONFETTI, count=90, speed=1700, aim=aim)
        if self.reached and not table.reduced_motion:
            for number in range(self.reached.rockets):
                table.timeline.after(ROCKET_SECONDS * (number + 1), partial(self._burst, number))
            seconds = ROCKET_SECONDS * (self.reached.rockets + 2)
            self._show = table.timeline.tween(seconds, ease=linear)

    def draw(self, ui: Ui, board: Rect) -> None:
        self._board = board
        if self.reached and not self._show.done:
            ui.on_top(partial(_draw_banner, ui, board, self.reached, self._show))
            ui.target(Target("finale", self.reached.headline, board, self._skip, instant=True))
            ui.suggest("finale")

    def _skip(self) -> None:
        self._table.timeline.cancel()
        self._show = self._table.timeline.tween(0)

    def _burst(self, number: int) -> None:
        table, board, (across, down) = self._table, self._board, ROCKETS[number]
        at = board.x + across * board.w, board.y + down * board.h
        colour = ROCKET_COLOURS[number % len(ROCKET_COLOURS)]
        table.particles.sparks(at, (colour, colour, GLOW), count=110, speed=1400)
        table.sound("sparkle", pitch=2 ** (PENTATONIC[number] / 12))
        table.rumble(0.3, 0.05)


def _draw_banner(ui: Ui, board: Rect, reached: Milestone, show: Tween) -> None:
    """Among the fireworks, until the result takes its place."""
    width = min(ui.text_width(reached.headline, theme.TITLE, "display") + 64, board.w)
    rect = ui.sliding_in(board.middle(width, 176), overshoot(min(show.elapsed / 0.35, 1)), 32)
    with ui.faded(show.elapsed / 0.12):
        widgets.panel(ui, rect, radius=theme.CORNER + theme.GAP)
        ui.outline(rect, theme.GOLD, radius=theme.CORNER + theme.GAP)
        cup, words = rect.inset(2 * theme.GAP).cut_top(56)
        stars, headline = words.cut_bottom(32)
        ui.icon("trophy", cup.centre, theme.GOLD, 56)
        ui.text(reached.headline, headline, theme.GOLD, size=theme.TITLE, font="display")
        ui.text(reached.stars, stars, theme.CREAM)
