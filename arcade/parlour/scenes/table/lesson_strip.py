"""The strip under the board that gives a lesson's words."""

from typing import Any

from parlour.core.rect import Rect
from parlour.play.course import Course
from parlour.plugin.extras import Lesson
from parlour.scenes.table.hand import draw_hand
from parlour.ui import theme, widgets
from parlour.ui.layout import Layout
from parlour.ui.theme import BUTTON, GAP
from parlour.ui.ui import ScreenUi
from parlour.words import tr

SKIP, NEXT, DONE = tr("Skip"), tr.context("lesson", "Next"), tr("Done")
HEIGHT = 64
LULL = 0.6  # seconds
PIP = 8  # logical pixels across


class LessonStrip:
    def __init__(self, course: Course) -> None:
        self._course = course
        self._shown = (-1, 0.0)
        """The step that is showing, and since when."""
        self.hand_moves = False
        self._lingers = 0.0
        self._inputs = 0

    @property
    def takes_room(self) -> bool:
        return self._course.running or self._lingers > 0

    def update(self, seconds: float, inputs: int) -> None:
        """The board grows only in a lull, so that a press which is on its way still lands."""
        is_pressed, self._inputs = inputs != self._inputs, inputs
        is_held = self._course.running or (is_pressed and self._lingers > 0)
        self._lingers = LULL if is_held else max(self._lingers - seconds, 0)

    def make_room(self, layout: Layout, prompt: Rect) -> tuple[Layout, Rect | None]:
        """The game's layout, and any strip. That takes its room from the board and the prompt."""
        if not self.takes_room:
            return layout, None
        board, height = layout.board, HEIGHT * (1 if prompt.w >= 440 else 1.5)
        strip = Rect(prompt.x, prompt.bottom - height, prompt.w, height)
        smaller = Layout(board._replace(h=strip.y - 3 * GAP - board.y), layout.panel)
        return smaller, strip if self._course.running else None

    def draw(self, ui: ScreenUi, strip: Rect, advice: str | None) -> None:
        """`advice`, from a hint or a warning, stands in for the lesson's words."""
        lesson, last = (
            self._course.lessons[self._course.step],
            self._course.step == len(self._course.lessons) - 1,
        )
        if lesson.target and not advice and (rect := ui.rect_of(lesson.target)):
            ui.outline(rect.inset(-7), theme.NIGHT, radius=theme.CORNER + 7, width=6)
            ui.outline(rect.inset(-6), theme.GOLD, radius=theme.CORNER + 6, width=4)
        self._show_gesture(ui, None if advice else lesson)
        ui.box(strip, theme.CREAM, radius=theme.CORNER)
        narrow = strip.w < 600
        widest = max(ui.text_width(words, 14, "display") for words in (SKIP, NEXT, DONE))
        each = max(64 if narrow else 72, widest + 2 * GAP + 1)
        buttons, room = strip.inset(GAP).cut_right(2 * each + GAP, GAP)
        if narrow:
            count, room = room.cut_left(PIP, GAP)
            self._draw_pips(ui, count)
        else:
            count, room = room.cut_left(48, GAP)
            place = tr(
                "{step}/{steps}", step=self._course.step + 1, steps=len(self._course.lessons)
            )
            ui.text(place, count, theme.RAISED, font="display")
        by_keys = lesson.by_keys if ui.device in ("keys", "pad") else None
        words = ui.with_keys(advice or by_keys or "") or ui.with_keys(lesson.words)
        ui.announce(words)
        size = next(
            (s for s in (18, 16) if ui.paragraph_height(words, room.w, s) <= strip.h - 8), 14
        )
        lines = room.middle(room.w, ui.paragraph_height(words, room.w, size))
        ui.paragraph(words, lines, theme.NIGHT, size=size, align="left")
        skip, go_on = buttons.middle(buttons.w, BUTTON).columns(2, GAP)
        if not last:
            widgets.button(ui, "lesson/skip", skip, SKIP, self._course.skip)
        widgets.button(
            ui,
            "lesson/next",
            go_on,
            DONE if last else NEXT,
            self._course.go_on,
        )

    def _show_gesture(self, ui: ScreenUi, lesson: Lesson[Any] | None) -> None:
        """On the lesson's target. A first lesson that names none shows it where the focus is."""
        step, now = self._course.step, ui.timeline.now
        self._shown = self._shown if self._shown[0] == step else (step, now)
        name = lesson and (lesson.target or (ui.focus if lesson.done and step == 0 else None))
        start = ui.rect_of(name, enabled=True) if name and ui.device in ("mouse", "touch") else None
        self.hand_moves = False
        if lesson and start:
            end = ui.rect_of(lesson.drag_to) if lesson.drag_to else None
            self.hand_moves = draw_hand(ui, start.centre, end and end.centre, now - self._shown[1])

    def _draw_pips(self, ui: ScreenUi, room: Rect) -> None:
        """Where "2/4" has no room: a pip for each step, filled up to this one."""
        steps = len(self._course.lessons)
        column = room.middle(PIP, min(steps * (PIP + 4), room.h))
        for step, row in enumerate(column.rows(steps, 0)):
            draw = ui.box if step <= self._course.step else ui.outline
            draw(row.middle(PIP, PIP), theme.RAISED, radius=PIP / 2)
