"""The addition and multiplication tables, with how well each fact is known."""

from collections import Counter
from functools import partial
from itertools import product

from parlour import Colour, Progress, Rect, Ui, captioned, dotted, listed, numeral, theme, widgets
from parlour_games.mahjong import tr, words
from parlour_games.mahjong.faces import Sum, value_of
from parlour_games.mahjong.history import History, Standing, standing
from parlour_games.mahjong.progress import Record

TABLES = {"times": ("×", 12), "plus": ("+", 10)}
LABELS = {"times": tr("Multiplying"), "plus": tr("Adding")}
LOOKS: dict[Standing, tuple[str, Colour, str | None]] = {
    "known": (tr("Known"), Colour.hex("#7fe3b0"), "check"),
    "learning": (tr("Learning"), Colour.hex("#ffe08a"), "circle"),
    "missed": (tr("To work on"), Colour.hex("#ff8f70"), "cross"),
    "new": (tr("Not tried"), theme.NIGHT, None),
}
NUMBERED = 36  # logical pixels; a smaller cell has room for its mark alone

Cells = tuple[tuple[Sum, Standing], ...]


class HeatMaps:
    def __init__(self, progress: Progress) -> None:
        history, record = progress.get(History), progress.get(Record)
        self._cells: dict[str, Cells] = {}
        for name, (sign, most) in TABLES.items():
            sums = [Sum(a, sign, b) for a, b in product(range(1, most + 1), repeat=2)]
            self._cells[name] = tuple(
                (s, standing(history, record, s.face, Sum(s.right, sign, s.left).face))
                for s in sums
            )
        self._table = max(TABLES, key=lambda t: any(how != "new" for _, how in self._cells[t]))

    def draw(self, ui: Ui, room: Rect) -> None:
        cells, choose = self._cells[self._table], partial(setattr, self, "_table")
        if room.w >= 1.3 * room.h:
            side, room = room.cut_right(max(room.w - room.h - 40, 240), 2 * theme.GAP)
            row, key = side.cut_top(theme.BUTTON, 2 * theme.GAP)
            places = key.cut_top(176)[0].rows(len(LOOKS))
        else:
            row, room = room.cut_top(theme.BUTTON, theme.GAP)
            key, room = room.cut_bottom(48, theme.GAP)
            places = [cell for line in key.rows(2) for cell in line.columns(2)]
        widgets.choice(ui, "map", row, LABELS, self._table, choose)
        ui.suggest(f"map/{self._table}")
        # 7 × 8 and 8 × 7 are one fact.
        facts = [(fact, how) for fact, how in cells if fact.left <= fact.right]
        counts = Counter(how for _, how in facts)
        for (how, (name, _, _)), place in zip(LOOKS.items(), places, strict=True):
            swatch, line = place.cut_left(min(place.h, 36), theme.GAP)
            _draw_cell(ui, swatch.middle(swatch.w - 2, swatch.w - 2), how, "")
            size = theme.BODY if place.h >= 36 else theme.SMALL
            ui.text(
                captioned(name, numeral(counts[how])), line, theme.CREAM, size=size, align="left"
            )
        with ui.quiet():
            ui.repeat(_draw_table, room, cells)
        missed = listed(*(words.face(fact.face) for fact, how in facts if how == "missed"))
        ui.announce(dotted(LABELS[self._table], missed and captioned(LOOKS["missed"][0], missed)))


def _draw_table(ui: Ui, room: Rect, cells: Cells) -> None:
    most, sign, _ = cells[-1][0]
    tall = room.h // (most + 1)
    wide = min(room.w // (most + 1), tall * 1.4)
    grid = room.middle(wide * (most + 1), tall * (most + 1))

    def at(row: int, column: int) -> Rect:
        return Rect(grid.x + column * wide, grid.y + row * tall, wide, tall).inset(1)

    ui.icon("times" if sign == "×" else "plus", at(0, 0).centre, theme.GOLD, 16)
    for n in range(1, most + 1):
        for place in (at(0, n), at(n, 0)):
            ui.text(str(n), place, theme.GOLD, size=theme.SMALL, font="display")
    for fact, how in cells:
        answer = str(value_of(fact.face)) if min(wide, tall) >= NUMBERED else ""
        _draw_cell(ui, at(fact.left, fact.right), how, answer)


def _draw_cell(ui: Ui, rect: Rect, how: Standing, answer: str) -> None:
    _, colour, icon = LOOKS[how]
    ui.box(rect, colour, radius=5)
    mark, line = rect.inset(0, 2).cut_top(rect.h * 0.4) if answer else (rect, rect)
    if icon:
        ui.icon(icon, mark.centre, theme.NIGHT, 7 if icon == "circle" else 14)
    if answer:
        ui.text(answer, line, theme.NIGHT if icon else theme.MUTED, size=theme.SMALL)
