"""The strip under the board that gives a lesson's words."""

from collections.abc import Callable

from parlour.core.easing import ease_in_out
from parlour.core.rect import Rect
from parlour.play.course import Course
from parlour.ui import theme, widgets
from parlour.ui.layout import Layout
from parlour.ui.theme import BUTTON, GAP
from parlour.ui.ui import ScreenUi
from parlour.words import tr

SKIP, NEXT, DONE = tr("Skip"), tr.context("lesson", "Next"), tr("Done")
HEIGHT = 64
PIP = 8  # logical pixels across
MAKING_ROOM = 0.5  # seconds; slow to start, so that a press already on its way still lands


class LessonStrip:
    def __init__(self, course: Course) -> None:
        self._course = course
        self._said: Callable[[ScreenUi], None] | None = None
        """Draws the latest words, which fade with the strip."""

    def make_room(self, ui: ScreenUi, layout: Layout, prompt: Rect) -> tuple[Layout, Rect | None]:
        """The game's layout, and any strip. That takes its room from the board and the prompt."""
        if not (taken := self._taken(ui)):
            return layout, None
        board, height = layout.board, HEIGHT * (1 if prompt.w >= 440 else 1.5)
        strip = Rect(prompt.x, prompt.bottom - height, prompt.w, height)
        board = board._replace(h=board.h - taken * (board.bottom + 3 * GAP - strip.y))
        return Layout(board, layout.panel), strip

    def _taken(self, ui: ScreenUi) -> float:
        seconds = 0 if ui.reduced_motion or self._course.running else MAKING_ROOM
        return ui.timeline.glide("lesson", float(self._course.running), seconds, ease_in_out)

    def draw(self, ui: ScreenUi, strip: Rect, advice: str | None) -> None:
        """`advice`, from a hint or a warning, stands in for the lesson's words."""
        if not self._course.running:  # It is gone before the growing board gets there.
            with ui.faded(self._taken(ui) ** 6):
                ui.box(strip, theme.CREAM, radius=theme.CORNER)
                if self._said:
                    self._said(ui)
            return
        lesson, last = (
            self._course.lessons[self._course.step],
            self._course.step == len(self._course.lessons) - 1,
        )
        if lesson.target and not advice and (rect := ui.rect_of(lesson.target)):
            ui.outline(rect.inset(-7), theme.NIGHT, radius=theme.CORNER + 7, width=6)
            ui.outline(rect.inset(-6), theme.GOLD, radius=theme.CORNER + 6, width=4)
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
        self._said = lambda on: on.paragraph(words, lines, theme.NIGHT, size=size, align="left")
        self._said(ui)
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

    def _draw_pips(self, ui: ScreenUi, room: Rect) -> None:
        """Where "2/4" has no room: a pip for each step, filled up to this one."""
        steps = len(self._course.lessons)
        column = room.middle(PIP, min(steps * (PIP + 4), room.h))
        for step, row in enumerate(column.rows(steps, 0)):
            draw = ui.box if step <= self._course.step else ui.outline
            draw(row.middle(PIP, PIP), theme.RAISED, radius=PIP / 2)
