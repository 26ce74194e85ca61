"""Beside the calendar: the streak, the month's badge, and one day's goal and showings."""

from collections.abc import Sequence
from datetime import date
from typing import Any, NamedTuple

from parlour.core import daily
from parlour.core.rect import Rect
from parlour.gfx.colour import Colour
from parlour.play import medals
from parlour.play.household import Household
from parlour.play.medals import Badge
from parlour.plugin.game import Mode
from parlour.scenes.household.medal_faces import (
    FLAME,
    MARK_WORDS,
    METALS,
    draw_mark,
    draw_rosette,
    streak_words,
)
from parlour.toys import draw_face
from parlour.ui import theme, widgets
from parlour.ui.paging import Pages
from parlour.ui.theme import CREAM, GAP, MUTED, SMALL
from parlour.ui.ui import Ui
from parlour.words import captioned, dotted, listed, long_date, numeral, tr
from parlour.words.forms import month_name

TILES, ROW = 56, 36  # logical pixels of height
MEND = tr("A missed day can be made up.")


class Line(NamedTuple):
    """How one player did, ready to be drawn."""

    name: str
    colour: str
    figure: str
    mark: str
    score: str
    assisted: bool
    is_own: bool

    @property
    def spoken(self) -> str:
        helped = tr("assisted") if self.assisted else None
        return listed(self.name, MARK_WORDS[self.mark], self.score, helped)


def house_lines(household: Household, mode: Mode[Any, Any], day: date) -> tuple[Line, ...]:
    """Best first. A score is that of the first try."""
    store, slot = household.store, daily.slot_of(day)
    return tuple(
        Line(
            player.name,
            player.colour,
            household.figure_of(player),
            mark,
            "" if first is None or first.score is None else mode.score_text(first.score, slot),
            bool(first and first.assisted),
            player.id == store.profile,
        )
        for player, mark, first in medals.house(
            store.database, household.profiles.all(), mode.id, day
        )
    )


def told(lines: Sequence[Line]) -> str:
    return dotted(*(line.spoken for line in lines if line.mark != medals.UNPLAYED))


def draw_line(ui: Ui, rect: Rect, line: Line) -> None:
    """In a narrow place the name gives way, since the face tells who it is."""
    ui.box(rect, theme.RAISED if line.is_own else theme.PANEL, radius=12)
    face, rest = rect.inset(4, 2).cut_left(rect.h - 4, GAP)
    medal, rest = rest.cut_right(28, 4)
    draw_face(ui, face, line.figure, Colour.hex(line.colour))
    if line.mark == medals.UNPLAYED:
        ui.icon("minus", medal.centre, MUTED, 16)
    draw_mark(ui, medal.middle(28, 28), line.mark)
    name, score = ui.text_width(line.name, 14), ui.text_width(line.score, SMALL, "display")
    if line.score and score <= rest.w:
        place, rest = rest.cut_right(score + 1, GAP)
        ui.text(line.score, place, CREAM, size=SMALL, font="display")
    if line.assisted and rest.w >= 16:
        bulb, rest = rest.cut_right(16, 4)
        ui.icon("hint", bulb.centre, MUTED, 16)
    if name <= rest.w:
        ui.text(line.name, rest, CREAM, size=SMALL, align="left")


def draw_habit(ui: Ui, rect: Rect, streak: int, badge: Badge) -> None:
    month, count = (
        month_name(badge.month),
        tr("{reached} / {goal}", reached=badge.won, goal=badge.days),
    )
    way = tr("{reached} of {goal}", reached=badge.won, goal=badge.days)
    standing = METALS[badge.tier].name if badge.tier else way
    ui.announce(
        dotted(streak_words(streak), captioned(tr("Badge for {month}", month=month), standing))
    )
    left, right = rect.cut_left(rect.w * 0.42, GAP)
    with ui.quiet():
        picture, words = _tile(ui, left)
        ui.icon("flame", picture.centre, FLAME if streak else theme.RAISED, 32)
        widgets.figure_face(ui, words, tr("Streak"), numeral(streak), CREAM, theme.BODY)
        picture, words = _tile(ui, right)
        if badge.tier:
            draw_rosette(ui, picture.middle(40, 40), badge.tier)
        else:
            with ui.faded(0.35):
                draw_rosette(ui, picture.middle(40, 40), "bronze")
        widgets.figure_face(ui, words, month, count, CREAM, theme.BODY)


def draw_day(
    ui: Ui, room: Rect, day: date | None, goal: str, lines: Sequence[Line], pages: Pages
) -> None:
    """With no `day` it has no heading."""
    ui.box(room, theme.NIGHT, radius=theme.CORNER)
    room = room.inset(1.5 * GAP, GAP)
    with ui.quiet():
        if day:
            heading, room = room.cut_top(28)
            ui.text(long_date(day), heading, theme.GOLD, font="display", align="left")
        words, room = room.cut_top(ui.paragraph_height(goal, room.w, SMALL), GAP)
        ui.paragraph(goal, words, CREAM, size=SMALL, align="left")
        if (len(lines) + 1) * (ROW + GAP) <= room.h:
            foot, room = room.cut_bottom(widgets.TWO_LINES)
            ui.text(MEND, foot, MUTED, size=14)
        rows = pages.lines(ui, room, lines, ROW)
        for line, row in rows:
            ui.repeat(draw_line, row, line)
    ui.announce(goal)
    ui.announce(told([line for line, _ in rows]))


def _tile(ui: Ui, rect: Rect) -> tuple[Rect, Rect]:
    ui.box(rect, theme.NIGHT, radius=theme.CORNER)
    return rect.inset(GAP, 0).cut_left(36)
