"""Every player at a glance, one practice for all of them, and their table as a file."""

from collections.abc import Callable

from parlour import Control, Desk, Rect, Ui, dotted, either, percent, theme, today, widgets
from parlour_games.mahjong import homework, tr, words
from parlour_games.mahjong.homework import Pupil
from parlour_games.mahjong.names import MOST_NAMES, read_names
from parlour_games.mahjong.pages import parts
from parlour_games.mahjong.pages.heat_maps import LOOKS
from parlour_games.mahjong.pages.practice import Practice
from parlour_games.mahjong.view.paging import Pager

AT_A_GLANCE = 30  # players
LARGEST_CARD = 112  # logical pixels of height
SHAKY = 0.8  # accuracy below this is marked
KEY = either(
    tr("Share of right answers and facts to work on. A flag is homework to do, a tick is done."),
    tr("Right answers. Flag: homework to do. Tick: done."),
    tr("Share of right answers"),
)
WELCOME = tr("Paste a list of names to add a whole class. Then set one practice for them all.")


class GrownUps:
    def __init__(
        self,
        desk: Desk,
        practice: Practice,
        open_page: Callable[[str, parts.Drawing], None],
        close_page: Callable[[], None],
    ) -> None:
        self._desk, self._practice = desk, practice
        self._open_page, self._close_page = open_page, close_page
        self._pager = Pager()
        self._read()

    def draw(self, ui: Ui, room: Rect) -> None:
        buttons, room = room.cut_bottom(theme.BUTTON, 4)
        key, room = room.cut_bottom(24, 4)
        ui.text(KEY, key, theme.MUTED, size=theme.SMALL)
        if len(self._pupils) > AT_A_GLANCE:
            row, room = room.cut_bottom(theme.BUTTON, 4)
            self._pager.draw(ui, row)
        pupils = self._pager.page(self._pupils, AT_A_GLANCE)
        count = min(len(self._pupils), AT_A_GLANCE)
        across = min(2 if count <= 8 else 3 if count <= 18 else 5, 5 if room.w >= 800 else 3)
        down = -(-count // across)
        room, spare = room.cut_top(min(room.h, down * LARGEST_CARD))
        if count == 1:
            ui.paragraph(WELCOME, spare.middle(min(spare.w, 480), 96), theme.CREAM)
        cells = [cell for row in room.rows(down, 3) for cell in row.columns(across, 4)]
        with ui.quiet():
            for pupil, cell in zip(pupils, cells, strict=False):
                _draw_pupil(ui, cell, pupil)
        for pupil in pupils:
            ui.announce(_spoken(pupil))
        add, export, assign = buttons.columns(3, theme.GAP)
        widgets.button(ui, "add", add, tr("Add players"), self._ask_for_names, icon="plus")
        widgets.button(ui, "export", export, tr("Export"), self._export, icon="chart")
        widgets.button(
            ui, "assign", assign, tr("Set homework"), self._choose, icon="flag", primary=True
        )

    def _read(self) -> None:
        self._pupils = sorted(map(Pupil.of, self._desk.members), key=lambda p: p.name.casefold())

    def _choose(self) -> None:
        control = Control("assign/all", tr("Set for everyone"), "flag", self._assign)
        self._open_page(
            tr("Set homework"), lambda ui, room: self._practice.draw_choices(ui, room, [control])
        )

    def _assign(self) -> None:
        members = self._desk.members
        homework.set_for_all(members, self._practice.options or {})
        self._read()
        self._close_page()
        self._desk.tell(
            tr.plural(
                "The homework waits in Practice for {n} player.",
                "The homework waits in Practice for {n} players.",
                len(members),
            )
        )

    def _ask_for_names(self) -> None:
        advice = tr("Type or paste up to {n} names, each on a line of its own.", n=MOST_NAMES)
        self._desk.ask(tr("Add players"), advice, self._add)

    def _add(self, text: str) -> None:
        names = read_names(text)
        added = len(self._desk.add_players(names))
        self._read()
        known = len(names) - added
        self._desk.tell(
            dotted(
                tr.plural("{n} player was added", "{n} players were added", added),
                tr.plural("{n} name was taken", "{n} names were taken", known) if known else None,
            )
        )

    def _export(self) -> None:
        name = tr("Mahjong class {date}", date=str(today()))
        self._desk.export_table(name, homework.table_of(self._desk.members))


def _draw_pupil(ui: Ui, rect: Rect, pupil: Pupil) -> None:
    tally, work = pupil.record.in_all, pupil.homework
    ui.box(rect, theme.NIGHT, radius=min(10, rect.h / 3))
    is_tall = rect.h >= 60
    inside = rect.inset(theme.GAP if rect.w >= 160 else 4, 6 if is_tall else 0)
    top, rest = inside.cut_top(min(inside.h, 36, inside.h * 0.45) if is_tall else inside.h)
    size = theme.BODY if top.h >= 32 and rect.w >= 240 else theme.SMALL
    colour = LOOKS["missed" if tally.accuracy < SHAKY else "known"][1]
    figure, name = top.cut_right(size * 2.6)
    share = percent(tally.accuracy) if tally.attempts else "–"
    ui.text(share, figure, colour if tally.attempts else theme.MUTED, size=size, align="right")
    if work.options:
        mark, name = name.cut_right(18)
        icon, ink = ("flag", theme.GOLD) if work.is_waiting else ("check", theme.CREAM)
        ui.icon(icon, mark.centre, ink, 16)
    ui.text(_shortened(pupil.name), name, theme.CREAM, size=size, align="left")
    if is_tall:
        bar, line = rest.cut_top(10)
        widgets.meter(ui, bar.middle(bar.w, 6), tally.accuracy, colour, theme.PANEL)
        facts = [words.face(fact) for fact in pupil.record.to_work_on()[:6]]
        ui.text(dotted(*facts), line, theme.MUTED, size=theme.SMALL, align="left")


def _shortened(name: str) -> str:
    """Down to a first name and an initial, and then letter by letter."""
    first, _, last = name.partition(" ")
    cuts = (f"{first[:n]}… {last[:1]}".strip() for n in range(len(first) - 1, 1, -1))
    return either(name, f"{first} {last[:1]}".strip(), *cuts)


def _spoken(pupil: Pupil) -> str:
    record, work, owed = pupil.record, pupil.homework, len(pupil.record.to_work_on())
    tally = record.in_all
    return dotted(
        pupil.name,
        tr("{share} right", share=percent(tally.accuracy))
        if tally.attempts
        else tr("Not tried yet"),
        tr.plural("{n} fact to work on", "{n} facts to work on", owed) if owed else None,
        tr("Homework to do") if work.is_waiting else tr("Homework done") if work.options else None,
    )
