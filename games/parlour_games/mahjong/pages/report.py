"""The progress page: accuracy by topic, and the facts to work on."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import partial

from parlour import Rect, Ui, dotted, either, level_map, percent, theme, widgets
from parlour_games.mahjong import tr
from parlour_games.mahjong.faces import kind_of
from parlour_games.mahjong.levels import LEVELS, TITLES, WORLDS, levels_of, world_of
from parlour_games.mahjong.pages import parts
from parlour_games.mahjong.progress import OWN_FACTS, Record, Tally
from parlour_games.mahjong.view import models
from parlour_games.mahjong.words import solved

CHIP = 36
LEAST_BAR = 32  # logical pixels, with its gap


class Report:
    def __init__(
        self, record: Record, level: int, practise: Callable[[], None], show_map: Callable[[], None]
    ) -> None:
        self._record = record
        self._facts = record.to_work_on()
        self._practise, self._show_map = practise, show_map
        self._first = 0
        tried = [world_of(n + 1) for n, each in enumerate(LEVELS) if each.topic in record.topics]
        self._world = world_of(level) if world_of(level) in tried or not tried else tried[-1]

    def draw(self, ui: Ui, room: Rect) -> None:
        room = level_map.choose_world(
            ui, room, WORLDS, self._world, partial(setattr, self, "_world")
        )
        facts, room = room.cut_bottom(max(room.h * 0.42, 116), theme.GAP)
        topics = [LEVELS[level - 1].topic for level in levels_of(self._world)]
        tallies = {topic: self._record.topics.get(topic, Tally()) for topic in topics}
        tallies = {TITLES[topic]: tally for topic, tally in tallies.items()}
        if own := self._record.topics.get(OWN_FACTS):
            tallies[tr("Other facts")] = own
        _draw_topics(ui, room.inset(theme.GAP, 0), tallies)
        self._draw_facts(ui, facts)

    def _draw_facts(self, ui: Ui, rect: Rect) -> None:
        ui.box(rect, theme.NIGHT, radius=theme.CORNER)
        head, room = rect.inset(2 * theme.GAP if rect.h >= 150 else theme.GAP).cut_top(
            theme.BUTTON, 4
        )
        is_wide = head.w >= 560
        maps, head = head.cut_right(168 if is_wide else theme.BUTTON, theme.GAP)
        widgets.button(ui, "maps", maps, tr("Heat maps"), self._show_map, icon="chart")
        button, head = head.cut_right(168 if is_wide else 128, theme.GAP)
        title, count = head.inset(4, 0).rows(2)
        mastered = len(self._record.missed) - len(self._facts)
        ui.text(
            either(tr("Facts to work on"), tr("To work on")),
            title,
            theme.CREAM,
            font="display",
            align="left",
        )
        owed = len(self._facts)
        words = dotted(
            tr.plural("{n} to practise", "{n} to practise", owed) if owed else None,
            tr.plural("{n} mastered", "{n} mastered", mastered) if mastered else None,
        )
        ui.text(
            words or either(tr("Nothing missed so far"), tr("Nothing missed")),
            count,
            theme.MUTED,
            size=theme.SMALL,
            align="left",
        )
        if not self._facts:
            ui.text(
                tr("Any fact that you miss will wait here."), room, theme.MUTED, size=theme.SMALL
            )
            return
        widgets.button(
            ui, "practise", button, tr("Practise"), self._practise, icon="play", primary=True
        )
        more, room = room.cut_right(theme.BUTTON, theme.GAP)
        shown = _draw_chips(ui, room, self._facts[self._first :])
        if self._first or shown < len(self._facts):
            after = self._first + shown
            turn = partial(setattr, self, "_first", after if after < len(self._facts) else 0)
            widgets.button(
                ui, "more", more.cut_bottom(theme.BUTTON)[0], tr("More"), turn, icon="forward"
            )


def _draw_chips(ui: Ui, room: Rect, facts: Sequence[str]) -> int:
    """Returns how many had room."""
    x, y = room.x, room.y + 6
    for number, fact in enumerate(facts):
        text = solved(fact)
        width = ui.text_width(text, theme.BODY, "display") + 3 * theme.GAP
        if x + width > room.right:
            x, y = room.x, y + CHIP + theme.GAP
        if y + CHIP > room.bottom:
            return number
        chip = Rect(x, y, width, CHIP)
        ui.box(chip, models.FREE.colour, radius=10)
        ui.text(text, chip, models.INKS[kind_of(fact)], font="display")
        x += width + theme.GAP
    return len(facts)


def _draw_topics(ui: Ui, room: Rect, tallies: Mapping[str, Tally]) -> None:
    """By their titles. The bars give way to words that need the room."""
    rows = room.rows(len(tallies))
    size = theme.BODY if rows[0].h >= 30 and room.w >= 560 else theme.SMALL
    figures = {topic: _accuracy(tally) for topic, tally in tallies.items()}
    name_width = max(size * 10, _widest(ui, tallies))
    figure_width = min(
        max(size * 12, _widest(ui, figures.values())), room.w - name_width - LEAST_BAR
    )
    for (topic, tally), row in zip(tallies.items(), rows, strict=True):
        name, rest = row.cut_left(name_width)
        figure, bar = rest.cut_right(figure_width, theme.GAP)
        ink = theme.CREAM if tally.attempts else theme.MUTED
        ui.text(topic, name, ink, size=size, align="left")
        widgets.meter(ui, bar.middle(bar.w, 12), tally.accuracy, models.TEAL.mix(theme.CREAM, 0.3))
        ui.text(figures[topic], figure, ink, size=size, align="right")


def _widest(ui: Ui, texts: Iterable[str]) -> float:
    return max(ui.text_width(text, parts.SMALLEST_TEXT) for text in texts) + 1


def _accuracy(tally: Tally) -> str:
    if not tally.attempts:
        return tr("Only with help") if tally.given else tr("Not tried yet")
    counts = tr("{right} right, {wrong} wrong", right=tally.right, wrong=tally.wrong)
    return dotted(percent(tally.accuracy), counts)
