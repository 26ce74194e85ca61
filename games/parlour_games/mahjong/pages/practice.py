"""Setting up a practice: topics, single tables or a typed list, on any layout."""

from collections.abc import Callable, Sequence
from functools import partial

from msgspec.structs import replace

from parlour import Control, Lobby, Rect, Target, Ui, dotted, either, level_map, theme, widgets
from parlour_games.mahjong import library, lists, tr, words
from parlour_games.mahjong.facts import TABLES
from parlour_games.mahjong.homework import Homework
from parlour_games.mahjong.levels import LEVEL_TOPICS, LEVELS, TITLES, WORLDS, levels_of, world_of
from parlour_games.mahjong.options import is_practice, is_timed, split_topics, with_defaults
from parlour_games.mahjong.pages import parts
from parlour_games.mahjong.pages.layouts import LayoutPicker
from parlour_games.mahjong.progress import OwnList, Record

LIST_KEYS = "1234567890+−×÷=,"
LIST_ADVICE = tr(
    "Up to {n} facts, such as {examples}. You can also drop a .txt or .csv file on the window.",
    n=lists.MOST_FACTS,
    examples=lists.EXAMPLES,
)
FIRST_LAYOUT = "ring"  # which the picker offers in place of a fitted board
MOST_NAMED = 12  # topics or facts on the line that sums up the choice
WIDE = 560  # logical pixels, from which every button has room for its words


class Practice:
    def __init__(self, lobby: Lobby, show_tables: Callable[[], None]) -> None:
        self._lobby, self._show_tables = lobby, show_tables
        topics, layout = lobby.progress.get(Record).practice
        self._topics = set(split_topics(topics))
        first = next((t for t in self._in_order() if t in LEVEL_TOPICS), "x2")
        self._world = world_of(1 + LEVEL_TOPICS.index(first))
        self._under_way = next(filter(is_practice, lobby.unfinished), None)
        self._is_timed = is_timed(lobby.options)
        self.picker = LayoutPicker(lobby, layout or FIRST_LAYOUT)
        self._passed_over = None if self.picker.chosen == layout else self.picker.chosen
        """The picker always has a choice. While it is this one, the board is fitted instead."""

    @property
    def options(self) -> dict[str, str] | None:
        """None while nothing is chosen."""
        facts, topics = self._list(), ",".join(self._in_order())
        chosen = {"facts": facts} if facts else {"topics": topics}
        clock = "minute" if self._is_timed else "off"
        return {**chosen, "layout": self._layout(), "clock": clock} if facts or topics else None

    def start(self, options: dict[str, str]) -> None:
        self._lobby.options = with_defaults(**options, level=self._lobby.options["level"])
        self._lobby.start()

    def start_today(self) -> None:
        self.start({"pick": "today"})

    def draw(self, ui: Ui, room: Rect) -> None:
        controls = [
            Control(
                "today", either(tr("Today’s practice"), tr("Today")), "calendar", self.start_today
            )
        ]
        if (homework := self._lobby.progress.get(Homework)).is_waiting:
            start = partial(self.start, homework.options)
            controls.insert(0, Control("homework", tr("Homework"), "flag", start))
        if self._under_way:
            go_on = partial(self._lobby.resume, self._under_way)
            controls.append(Control("continue", tr("Continue"), "forward", go_on))
        start = partial(self.start, self.options or {})
        self.draw_choices(ui, room, [*controls, Control("start", tr("Start"), "play", start)])

    def draw_choices(self, ui: Ui, room: Rect, controls: Sequence[Control]) -> None:
        """The last of the controls takes what is chosen."""
        roomy = room.h >= 400
        buttons, room = room.cut_bottom(64 if roomy else theme.BUTTON, theme.GAP * (1 + roomy))
        extras, room = room.cut_bottom(64 if roomy else theme.BUTTON, theme.GAP)
        summary, room = room.cut_bottom(40 if roomy else 20, 0 if roomy else 4)
        choose = partial(setattr, self, "_world")
        room = level_map.choose_world(ui, room, WORLDS, self._world, choose)
        cells = parts.grid(room, *((3, 2) if room.h < 240 else (2, 3)))
        for level, cell in zip(levels_of(self._world), cells, strict=True):
            self._draw_topic(ui, cell, LEVELS[level - 1].topic)
        self._draw_summary(ui, summary)
        self._draw_extras(ui, extras)
        for control, cell in zip(controls, buttons.columns(len(controls), theme.GAP), strict=True):
            is_last = control is controls[-1]
            widgets.button(
                ui,
                control.id,
                cell,
                control.label,
                control.on_press,
                icon=control.icon,
                primary=is_last,
                enabled=not is_last or self.options is not None,
            )

    def draw_tables(self, ui: Ui, room: Rect) -> None:
        """Each table from 2 to 12, and its divisions."""
        done, room = room.cut_bottom(theme.BUTTON, theme.GAP)
        summary, room = room.cut_bottom(28, 4)
        for half, (name, sign) in zip(
            room.rows(2, 16), (("x", "×"), ("divide-", "÷")), strict=True
        ):
            for table, cell in zip(TABLES, parts.grid(half, 6, 2), strict=False):
                topic = f"{name}{table}"
                is_chosen = self._card(ui, cell, topic)
                short = tr("{sign} {n}", sign=words.SIGNS[sign], n=table)
                size = theme.TITLE if cell.w >= 100 else theme.BODY
                ui.text(short, cell.inset(4), theme.CREAM, size=size, font="display")
                if is_chosen:
                    ui.icon("check", (cell.right - 14, cell.y + 13), theme.GOLD, 16)
        self._draw_summary(ui, summary)
        widgets.button(ui, "done", done, tr("Done"), ui.back, primary=True)

    def _card(self, ui: Ui, rect: Rect, topic: str) -> bool:
        """Returns whether the topic is chosen."""
        chosen = topic in self._topics and not self._list()
        flip = partial(self._flip, topic)
        widgets.card(ui, Target(f"topic/{topic}", TITLES[topic], rect, flip), marked=chosen)
        return chosen

    def _flip(self, topic: str) -> None:
        if self._list():
            self._lobby.progress.update(OwnList, partial(replace, is_chosen=False))
            self._topics.clear()
        self._topics ^= {topic}

    def _draw_topic(self, ui: Ui, rect: Rect, topic: str) -> None:
        chosen = self._card(ui, rect, topic)
        wide = rect.w >= 200
        tick, name = rect.inset(16 if wide else 12, 0).cut_left(24 if wide else 20, theme.GAP)
        tick = tick.middle(tick.w, tick.w)
        ui.box(tick, theme.GOLD if chosen else theme.NIGHT, radius=6)
        if chosen:
            ui.icon("check", tick.centre, theme.NIGHT, tick.w - 4)
        else:
            ui.outline(tick, theme.MUTED, radius=6, width=2)
        size = theme.BODY if wide else theme.SMALL
        name = name.middle(name.w, min(ui.paragraph_height(TITLES[topic], name.w, size), name.h))
        ui.paragraph(TITLES[topic], name, theme.CREAM, size=size, align="left")

    def _draw_summary(self, ui: Ui, rect: Rect) -> None:
        """Topics of other worlds are out of sight, so all that are chosen are named."""
        titles = [TITLES[topic] for topic in self._in_order()]
        if facts := self._list():
            titles = [words.face(fact) for fact in lists.read_facts(facts)]
        shown = min(len(titles), MOST_NAMED)

        def line() -> str:
            more = len(titles) - shown
            return dotted(
                *titles[:shown], tr.plural("{n} more", "{n} more", more) if more else None
            )

        while shown > 1 and ui.text_width(line(), theme.SMALL) > rect.w:
            shown -= 1
        ui.text(line() or tr("Choose one topic or more"), rect, theme.GOLD, size=theme.SMALL)

    def _draw_extras(self, ui: Ui, row: Rect) -> None:
        width = row.w * 0.17 if row.w >= WIDE else 56
        tables, row = row.cut_left(width, theme.GAP)
        own, row = row.cut_left(width, theme.GAP)
        clock, row = row.cut_right(width, theme.GAP)
        widgets.button(ui, "tables", tables, tr("Tables"), self._show_tables, icon="mahjong/tables")
        widgets.button(ui, "list", own, tr("My list"), self._ask_for_list, icon="mahjong/list")
        if self._layout():
            fit, row = row.cut_right(theme.BUTTON, theme.GAP)
            pass_over = partial(setattr, self, "_passed_over", self.picker.chosen)
            widgets.button(ui, "fit", fit, tr("Fit the board to the facts"), pass_over, icon="fit")
        self._draw_layout(ui, row)
        flip = partial(setattr, self, "_is_timed", not self._is_timed)
        label, inside = tr("One minute"), clock.inset(4, 6)
        widgets.card(ui, Target("minute", label, clock, flip), marked=self._is_timed)
        has_room = min(clock.w, clock.h) > 56 and ui.text_width(label, 14) <= inside.w
        caption, picture = inside.cut_bottom(20 if has_room else 0)
        icon = "check" if self._is_timed else "mahjong/stopwatch"
        ui.icon(icon, picture.centre, theme.GOLD if self._is_timed else theme.CREAM)
        if caption.h:
            ui.text(label, caption, theme.CREAM, size=theme.SMALL)

    def _draw_layout(self, ui: Ui, rect: Rect) -> None:
        name, tiles, line = (
            either(tr("Board to fit the facts"), tr("Any board")),
            None,
            rect.inset(12, 6),
        )
        places = library.find(layout).places if (layout := self._layout()) else ()
        if places:
            name, tiles = library.name_of(layout), parts.tile_count(len(places))
        label = tr("Layout: {name}", name=name)
        widgets.card(ui, Target("layouts", label, rect, self._open_picker, value=tiles))
        if places and rect.w >= 240:
            picture, line = line.cut_left(rect.h * 1.2, theme.GAP)
            parts.thumbnail(ui, picture, places)
        arrow, line = line.cut_right(24)
        ui.icon("forward", arrow.centre, theme.CREAM)
        ui.text(dotted(name, tiles) if tiles else name, line, theme.CREAM, align="left")

    def _open_picker(self) -> None:
        self._passed_over = None
        self.picker.open()

    def _ask_for_list(self) -> None:
        progress, notation = self._lobby.progress, self._lobby.desk.notation

        def take(text: str) -> None:
            own = OwnList(lists.written(lists.read_facts(text, notation)), is_chosen=True)
            progress.update(OwnList, lambda _: own)

        text = lists.to_edit(progress.get(OwnList).facts, notation)
        self._lobby.desk.ask(
            tr("My list"),
            LIST_ADVICE,
            take,
            text=text,
            keys=notation.write(LIST_KEYS) + "." * (notation.decimal == "."),
            longest=lists.MOST_CHARACTERS,
        )

    def _list(self) -> str:
        """Asked anew each time, since a file may be dropped while the page is open."""
        own = self._lobby.progress.get(OwnList)
        return own.facts if own.is_chosen else ""

    def _layout(self) -> str:
        return "" if self.picker.chosen == self._passed_over else self.picker.chosen

    def _in_order(self) -> list[str]:
        return [topic for topic in TITLES if topic in self._topics]
