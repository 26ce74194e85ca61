"""The progress page: accuracy by topic, and the facts to work on."""

from collections.abc import Callable, Sequence
from functools import partial

from parlour import Rect, Ui, theme, widgets
from parlour_games.mahjong.dealing import topic_of
from parlour_games.mahjong.faces import kind_of, working
from parlour_games.mahjong.levels import LEVELS, TITLES, levels_of, world_of
from parlour_games.mahjong.pages import parts
from parlour_games.mahjong.progress import Record, Tally
from parlour_games.mahjong.view import models

CHIP = 36


class Report:
    def __init__(
        self, record: Record, level: int, practise: Callable[[Sequence[str]], None]
    ) -> None:
        self._record = record
        self._facts = record.to_work_on()
        self._practise = practise
        self._first = 0
        tried = [world_of(n + 1) for n, each in enumerate(LEVELS) if each.topic in record.topics]
        self._world = world_of(level) if world_of(level) in tried or not tried else tried[-1]

    def draw(self, ui: Ui, room: Rect) -> None:
        room = parts.choose_world(ui, room, self._world, partial(setattr, self, "_world"))
        facts, room = room.cut_bottom(max(room.h * 0.42, 116), theme.GAP)
        for level, row in zip(levels_of(self._world), room.rows(6), strict=True):
            topic = LEVELS[level - 1].topic
            _draw_topic(ui, row.inset(theme.GAP, 0), topic, self._record.topics.get(topic, Tally()))
        self._draw_facts(ui, facts)

    def _draw_facts(self, ui: Ui, rect: Rect) -> None:
        ui.box(rect, theme.NIGHT, radius=theme.CORNER)
        head, room = rect.inset(2 * theme.GAP if rect.h >= 150 else theme.GAP).cut_top(
            theme.BUTTON, 4
        )
        button, head = head.cut_right(168, theme.GAP)
        title, count = head.inset(4, 0).rows(2)
        mastered = len(self._record.missed) - len(self._facts)
        ui.text("Facts to work on", title, theme.CREAM, font="display", align="left")
        tallies = ((len(self._facts), "to practise"), (mastered, "mastered"))
        words = "  ·  ".join(f"{number} {what}" for number, what in tallies if number)
        ui.text(
            words or "Nothing missed so far", count, theme.MUTED, size=theme.SMALL, align="left"
        )
        if not self._facts:
            ui.text("Any fact that you miss will wait here.", room, theme.MUTED, size=theme.SMALL)
            return
        widgets.button(ui, "practise", button, "Practise", self._start, icon="play", primary=True)
        more, room = room.cut_right(theme.BUTTON, theme.GAP)
        shown = _draw_chips(ui, room, self._facts[self._first :])
        if self._first or shown < len(self._facts):
            after = self._first + shown
            turn = partial(setattr, self, "_first", after if after < len(self._facts) else 0)
            widgets.button(
                ui, "more", more.cut_bottom(theme.BUTTON)[0], "More", turn, icon="forward"
            )

    def _start(self) -> None:
        """Practise the topics in which those facts were met."""
        topics = sorted(TITLES, key=lambda topic: -self._record.topics.get(topic, Tally()).wrong)
        needed = (topic_of(fact, topics) for fact in self._facts)
        self._practise(list(dict.fromkeys(filter(None, needed))))


def _draw_chips(ui: Ui, room: Rect, facts: Sequence[str]) -> int:
    """Returns how many had room."""
    x, y = room.x, room.y + 6
    for number, fact in enumerate(facts):
        # A fraction that is already at its simplest was asked for as a decimal.
        steps = working(fact) if len(working(fact)) > 1 else working(fact, beside="0.5")
        text = " = ".join(steps)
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


def _draw_topic(ui: Ui, row: Rect, topic: str, tally: Tally) -> None:
    size = theme.BODY if row.h >= 30 and row.w >= 560 else theme.SMALL
    name, rest = row.cut_left(size * 10)
    figure, bar = rest.cut_right(size * 12, theme.GAP)
    ui.text(
        TITLES[topic], name, theme.CREAM if tally.attempts else theme.MUTED, size=size, align="left"
    )
    share = tally.right / max(tally.attempts, 1)
    widgets.meter(ui, bar.middle(bar.w, 12), share, models.TEAL.mix(theme.CREAM, 0.3))
    words = "Only with help" if tally.given else "Not tried yet"
    if tally.attempts:
        percent = min(round(100 * share), 99 if tally.wrong else 100)
        words = f"{percent}%  ·  {tally.right} right, {tally.wrong} wrong"
    ui.text(words, figure, theme.CREAM if tally.attempts else theme.MUTED, size=size, align="right")
