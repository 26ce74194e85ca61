"""The page that shows each puzzle's position, and which are solved."""

import math
from functools import cache, partial

from parlour import Colour, Lobby, Rect, Target, Ui, dotted, numeral, theme, voiced, widgets
from parlour_games.four import tr
from parlour_games.four.progress import Record
from parlour_games.four.puzzles import LONGEST, puzzles
from parlour_games.four.rules import COLUMNS, ROWS, Cell, FourRules, Side
from parlour_games.four.view.scenery import COLOURS

IN_A_ROW = 3
FRAME = Colour.hex("#2a6bf5"), Colour.hex("#1648c8")
LENGTHS = {str(n): voiced(numeral(n), tr("Win in {n}", n=n)) for n in range(1, LONGEST + 1)}


class PuzzlePage:
    def __init__(self, lobby: Lobby) -> None:
        self._lobby = lobby
        self._record = lobby.progress.get(Record)
        self._under_way = next((each for each in lobby.unfinished if each.get("puzzle")), None)
        unsolved = (n for n in puzzles() if n not in self._record.solved)
        self._next = int(self._under_way["puzzle"]) if self._under_way else next(unsolved, 1)
        self._win_in = str(puzzles()[self._next].win_in)

    def __call__(self, ui: Ui) -> None:
        solved, gap = self._record.solved, theme.GAP
        room = widgets.sheet(ui, tr("Puzzles"), 624, 496)
        row, room = room.cut_top(56, 2 * gap)
        label, row = row.cut_left(72)
        # Translators: before a row of numbers of moves, from which one is chosen.
        ui.text(tr("Win in"), label, theme.CREAM, align="left")
        widgets.choice(ui, "win-in", row, LENGTHS, self._win_in, partial(setattr, self, "_win_in"))
        note, room = room.cut_bottom(24, gap)
        shown = [n for n, puzzle in puzzles().items() if str(puzzle.win_in) == self._win_in]
        rows = room.rows(math.ceil(len(shown) / IN_A_ROW), gap)
        cells = (cell for each in rows for cell in each.columns(IN_A_ROW, gap))
        for number, cell in zip(shown, cells, strict=False):
            self._draw_puzzle(ui, cell, number)
        count = tr("{n} of {all} solved", n=len(solved), all=len(puzzles()))
        words = dotted(count, tr("Solve without help for a star"))
        ui.text(words, note, theme.MUTED, size=theme.SMALL)
        ui.suggest(f"puzzle/{self._next}")

    def _draw_puzzle(self, ui: Ui, rect: Rect, number: int) -> None:
        icon, ink, standing = self._mark(number)
        label, play = tr("Puzzle {n}", n=number), partial(self._play, str(number))
        target = Target(f"puzzle/{number}", label, rect, play, value=standing)
        widgets.card(ui, target, marked=number == self._next)
        inside = rect.inset(12 if rect.h >= 96 else theme.GAP)
        slot = min((inside.w - 48) // COLUMNS, inside.h // ROWS)
        picture, side = inside.cut_left(slot * COLUMNS + 4)
        colour = self._lobby.options["colour"]
        ui.repeat(_draw_position, picture.middle(slot * COLUMNS, slot * ROWS), number, colour)
        name, mark = side.middle(side.w, min(side.h, 72)).rows(2)
        ui.text(numeral(number), name, theme.CREAM, size=theme.HEADING, font="display")
        ui.icon(icon, mark.centre, ink, 28)

    def _mark(self, number: int) -> tuple[str, Colour, str]:
        """Its icon, with the icon's colour and meaning."""
        if number in self._record.unaided:
            return "star", theme.GOLD, tr("solved, with a star")
        if number in self._record.solved:
            return "check", theme.CREAM, tr("solved with help")
        icon, ink = ("play", theme.GOLD) if number == self._next else ("no star", theme.MUTED)
        return icon, ink, tr("not solved")

    def _play(self, number: str) -> None:
        if self._under_way and self._under_way["puzzle"] == number:
            self._lobby.resume(self._under_way)
        else:
            self._lobby.options["puzzle"] = number
            self._lobby.start()


@cache
def _discs(number: int, colour: str) -> dict[Cell, Side]:
    return FourRules().start({"puzzle": str(number), "colour": colour}, 0).discs()


def _draw_position(ui: Ui, rect: Rect, number: int, colour: str) -> None:
    discs = _discs(number, colour)
    ui.box(rect.inset(-2), FRAME[0], radius=6, bottom=FRAME[1])
    for row, line in enumerate(reversed(rect.rows(ROWS))):
        for column, slot in enumerate(line.columns(COLUMNS)):
            side = discs.get(Cell(column, row))
            ui.box(slot.inset(1), COLOURS[side] if side else theme.NIGHT, radius=slot.w)
