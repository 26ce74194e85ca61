"""Setting up a practice: any topics, on any layout."""

from collections.abc import Sequence
from functools import partial

from parlour import Lobby, Rect, Target, Ui, dotted, theme, widgets
from parlour_games.mahjong import library, tr
from parlour_games.mahjong.levels import LEVELS, TITLES, levels_of, world_of
from parlour_games.mahjong.options import is_practice, split_topics
from parlour_games.mahjong.pages import parts
from parlour_games.mahjong.pages.layouts import LayoutPicker
from parlour_games.mahjong.progress import Record


class Practice:
    def __init__(self, lobby: Lobby) -> None:
        self._lobby = lobby
        topics, layout = lobby.progress.get(Record).practice
        self._topics = set(split_topics(topics))
        self._world = world_of(1 + list(TITLES).index(self._in_order()[0]))
        self._under_way = next(filter(is_practice, lobby.unfinished), None)
        self.picker = LayoutPicker(lobby, layout)

    def start(self, topics: Sequence[str] = ()) -> None:
        chosen = {"topics": ",".join(topics or self._in_order()), "layout": self.picker.chosen}
        self._lobby.options = {**self._lobby.options, **chosen, "tiles": "math"}
        self._lobby.start()

    def draw(self, ui: Ui, room: Rect) -> None:
        roomy = room.h >= 400
        buttons, room = room.cut_bottom(64 if roomy else theme.BUTTON, theme.GAP * (1 + roomy))
        layout, room = room.cut_bottom(104 if roomy else theme.BUTTON, theme.GAP)
        summary, room = room.cut_bottom(40 if roomy else 20, 0 if roomy else 4)
        room = parts.choose_world(ui, room, self._world, partial(setattr, self, "_world"))
        cells = parts.grid(room, *((3, 2) if room.h < 240 else (2, 3)))
        for level, cell in zip(levels_of(self._world), cells, strict=True):
            self._draw_topic(ui, cell, LEVELS[level - 1].topic)
        self._draw_summary(ui, summary)
        self._draw_layout(ui, layout)
        if self._under_way:
            resume, buttons = buttons.columns(2, theme.GAP)
            go_on = partial(self._lobby.resume, self._under_way)
            widgets.button(ui, "continue", resume, tr("Continue"), go_on, icon="forward")
        widgets.button(
            ui,
            "start",
            buttons,
            tr("Start"),
            self.start,
            icon="play",
            primary=True,
            enabled=bool(self._topics),
        )

    def _draw_topic(self, ui: Ui, rect: Rect, topic: str) -> None:
        chosen = topic in self._topics
        flip = partial(self._topics.symmetric_difference_update, {topic})
        widgets.card(ui, Target(f"topic/{topic}", TITLES[topic], rect, flip), marked=chosen)
        wide = rect.w >= 200
        tick, words = rect.inset(16 if wide else 12, 0).cut_left(24 if wide else 20, theme.GAP)
        tick = tick.middle(tick.w, tick.w)
        ui.box(tick, theme.GOLD if chosen else theme.NIGHT, radius=6)
        if chosen:
            ui.icon("check", tick.centre, theme.NIGHT, tick.w - 4)
        else:
            ui.outline(tick, theme.MUTED, radius=6, width=2)
        size = theme.BODY if wide else theme.SMALL
        words = words.middle(
            words.w, min(ui.paragraph_height(TITLES[topic], words.w, size), words.h)
        )
        ui.paragraph(TITLES[topic], words, theme.CREAM, size=size, align="left")

    def _draw_summary(self, ui: Ui, rect: Rect) -> None:
        """Topics of other worlds are out of sight, so all that are chosen are named."""
        titles = [TITLES[topic] for topic in self._in_order()]
        shown = len(titles)

        def words() -> str:
            more = len(titles) - shown
            rest = tr.plural("{n} more", "{n} more", more) if more else None
            return dotted(*titles[:shown], rest)

        while shown > 1 and ui.text_width(words(), theme.SMALL) > rect.w:
            shown -= 1
        ui.text(words() or tr("Choose one topic or more"), rect, theme.GOLD, size=theme.SMALL)

    def _draw_layout(self, ui: Ui, rect: Rect) -> None:
        layout, name = library.find(self.picker.chosen), library.name_of(self.picker.chosen)
        label, tiles = tr("Layout: {name}", name=name), parts.tile_count(len(layout))
        widgets.card(ui, Target("layouts", label, rect, self.picker.open, value=tiles))
        picture, words = rect.inset(2 * theme.GAP, 6).cut_left(rect.h * 1.5, 2 * theme.GAP)
        arrow, words = words.cut_right(32)
        parts.thumbnail(ui, picture, layout.places)
        ui.icon("forward", arrow.centre, theme.CREAM)
        if rect.h >= 72:
            caption, words = words.middle(words.w, 52).cut_top(20)
            ui.text(tr("Layout"), caption, theme.MUTED, size=theme.SMALL, align="left")
        ui.text(dotted(name, tiles), words, theme.CREAM, align="left")

    def _in_order(self) -> list[str]:
        return [topic for topic in TITLES if topic in self._topics]
