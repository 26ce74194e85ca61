"""Help on the board: an idea, closed columns, and exact results by symbol as well as colour."""

from collections.abc import Collection, Mapping

from parlour import Camera, Colour, Layout, Rect, Stage, Ui, either, numeral, theme
from parlour_games.four import tr
from parlour_games.four.bitboard import COLUMNS
from parlour_games.four.board import Board, Cell
from parlour_games.four.course import EXERCISES
from parlour_games.four.view import chalk
from parlour_games.four.view.chalk import GOOD, slot_width
from parlour_games.four.view.coach import Coach
from parlour_games.four.view.models import FACE
from parlour_games.four.view.scenery import column_x, row_y

WORDED = 42  # logical pixels across a mark, for "in 18" at the least size of type
LOOKS = {
    1: ("check", GOOD, theme.NIGHT),
    0: ("equals", theme.CREAM, theme.NIGHT),
    -1: ("cross", theme.NIGHT, Colour.hex("#ff9d9d")),
}


def draw_help(
    ui: Ui, stage: Stage, camera: Camera, layout: Layout, board: Board, coach: Coach
) -> None:
    if coach.idea:
        chalk.draw_idea(ui, stage, camera, board, coach.idea)
    draw_marks(ui, camera, board, coach.scores)
    if coach.best is not None:
        draw_ring(ui, camera, board, coach.best, coach.scores.get(coach.best))
    if board.lesson and not board.is_over:
        lesson, card = EXERCISES[board.lesson - 1], chalk.cut_card(layout.board)[0]
        chalk.draw_card(ui, card, lesson.title, lesson.words, "four/book", theme.RAISED)


def draw_locks(ui: Ui, camera: Camera, board: Board, allowed: Collection[int]) -> None:
    """On the columns that a handicap closes."""
    for column in range(COLUMNS):
        if column not in allowed and not board.is_full(column):
            chalk.draw_badge(ui, camera, board.landing(column), "lock", theme.MUTED)


def draw_marks(ui: Ui, camera: Camera, board: Board, scores: Mapping[int, int]) -> None:
    """In the slot that each column's disc would fall to."""
    if not scores:
        return
    position, cell = board.position, slot_width(camera)
    for column, score in scores.items():
        rect = _mark_place(camera, cell, board.landing(column))
        icon, paper, ink = LOOKS[(score > 0) - (score < 0)]
        if score > 0 and not board.meets_task(score):
            icon, paper, ink = "minus", theme.NIGHT, theme.CREAM
        ui.box(rect, paper, radius=rect.w)
        if score == 0:
            ui.icon(icon, rect.centre, ink, round(rect.w * 0.55))
            continue
        top, bottom = rect.inset(0, rect.h * 0.1).rows(2)
        ui.icon(icon, top.centre, ink, round(rect.w * 0.38))
        count = position.moves_to_end(score)
        worded = either(tr.context("so many moves", "in {n}", n=count), numeral(count))
        words = worded if rect.w >= WORDED - 4 else numeral(count)
        ui.text(words, bottom.moved(0, -2), ink, size=max(round(rect.w * 0.3), 14), font="display")


def draw_ring(ui: Ui, camera: Camera, board: Board, column: int, score: int | None) -> None:
    """Round the best column's mark. On the board itself, a side post would cut it."""
    colour = theme.CREAM if score is not None and score < 0 else GOOD
    cell = slot_width(camera)
    rect = _mark_place(camera, cell, board.landing(column))
    rect = rect.inset(-min(0.17 * rect.w, max((cell - rect.w) / 2 + 2, 3)))
    ui.outline(rect, colour, radius=rect.w, width=max(0.06 * rect.w, 3))


def _mark_place(camera: Camera, cell: float, slot: Cell) -> Rect:
    """All are of one size, and so are worded alike. On a small board they outgrow the holes."""
    side = max(0.72 * cell, min(0.88 * cell, WORDED), 34)
    at = column_x(slot.column), row_y(slot.row), FACE
    return Rect(*camera.project(at), 0, 0).middle(side, side)
