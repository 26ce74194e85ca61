"""What the coach draws on the board, and the card on which it speaks."""

from collections.abc import Sequence

from parlour import Camera, Colour, Rect, Stage, Ui, numeral, pose, theme
from parlour_games.four.bitboard import ROWS, each_of, place_of
from parlour_games.four.board import Board, Cell, Side
from parlour_games.four.ideas import Idea, Kind
from parlour_games.four.rules import placed
from parlour_games.four.view import scenery
from parlour_games.four.view.kits import CLASSIC, COLOURS
from parlour_games.four.view.models import FACE
from parlour_games.four.view.scenery import column_x, row_y

GOOD = Colour.hex("#6dffb8")
BAD = Colour.hex("#b3261e")
DOTS = 5  # from one slot to the next
WIDE_CARD = 440  # logical pixels, from which two lines hold any sentence
ICON_FROM = 280  # logical pixels across a card
TALL_CARD = 124  # logical pixels, from which a heading may take two lines
MOVES = (Kind.DOUBLE, Kind.STACK, Kind.CHAIN, Kind.THREE)
"""The ideas whose lines need the move itself, which is then shown as a ghost."""


def cell_of(bit: int) -> Cell:
    return Cell(*place_of(bit))


def draw_idea(ui: Ui, stage: Stage, camera: Camera, board: Board, idea: Idea) -> None:
    """For the side to move on this board: its lines in dots, and a badge on each slot."""
    owner = board.turn.other if idea.is_theirs else board.turn
    ui.repeat(_draw_lines, _dots(camera, idea), slot_width(camera))
    if idea.kind in MOVES:
        put_ghost(stage, board.landing(idea.column), board.turn)
        draw_badge(ui, camera, board.landing(idea.column), "plus", GOOD)
    for slot in map(cell_of, each_of(idea.slots)):
        scenery.put_ring(stage, slot, COLOURS[owner].mix(theme.CREAM, 0.25))
        draw_badge(ui, camera, slot, scenery.EMBLEMS[owner], COLOURS[owner].mix(theme.CREAM, 0.3))
        if idea.kind in (Kind.UNDER, Kind.WAIT):
            draw_badge(ui, camera, board.landing(slot.column), "cross", theme.CREAM)


def _dots(camera: Camera, idea: Idea) -> tuple[tuple[float, float], ...]:
    """Along each line, from its first slot to its last."""
    points = []
    for four in idea.fours:
        first, *_, last = map(cell_of, each_of(four))
        for dot in range(3 * DOTS + 1):
            column, row = (a + (b - a) * dot / (3 * DOTS) for a, b in zip(first, last, strict=True))
            points.append(camera.project((column_x(column), row_y(row), FACE)))
    return tuple(points)


def draw_line_of_play(
    ui: Ui, stage: Stage, camera: Camera, board: Board, columns: Sequence[int]
) -> None:
    """Ghost discs, numbered in the order of play."""
    for number, column in enumerate(columns, start=1):
        cell = board.landing(column)
        put_ghost(stage, cell, board.turn)
        badge = _badge(ui, camera, cell, COLOURS[board.turn].mix(theme.CREAM, 0.4))
        if number == 1:
            scenery.put_ring(stage, cell, GOOD, scale=1.14)
        ui.text(numeral(number), badge, theme.NIGHT, size=round(badge.h * 0.7), font="display")
        board = placed(board, column)
    for cell in {cell for line in board.lines for cell in line}:
        scenery.put_ring(stage, cell, theme.CREAM)


def put_ghost(stage: Stage, cell: Cell, side: Side) -> None:
    at = column_x(cell.column), row_y(cell.row), 0
    scenery.put_disc(stage, CLASSIC, side, pose(at, scale=0.72), opacity=0.5)


def draw_badge(ui: Ui, camera: Camera, cell: Cell, icon: str, paper: Colour) -> None:
    badge = _badge(ui, camera, cell, paper)
    ui.icon(icon, badge.centre, theme.NIGHT, badge.w * 2 // 3)


def cut_card(room: Rect) -> tuple[Rect, Rect]:
    """The place for a card, and the room below it."""
    card, rest = room.cut_top(84 if room.w >= WIDE_CARD else 116, theme.GAP)
    return card.middle(min(card.w, 680), card.h), rest


def draw_card(
    ui: Ui, rect: Rect, heading: str, words: str | None, icon: str, colour: Colour
) -> None:
    ui.announce(heading)
    ui.announce(words or "")
    rect = rect if words else rect.middle(rect.w, 48)
    ui.shelter(rect)
    ui.box(rect, theme.CREAM, radius=theme.CORNER)
    ui.outline(rect, colour, radius=theme.CORNER)
    inside = rect.inset(12 if rect.w >= WIDE_CARD else theme.GAP, 4)
    lines = 2 if rect.h >= TALL_CARD else 1
    top, rest = inside.cut_top(10 + 20 * lines if words else inside.h)
    if rect.w >= ICON_FROM:
        mark, top = top.cut_left(24, 6)
        ui.icon(icon, mark.centre, colour)
    with ui.quiet():
        ui.text(heading, top, theme.NIGHT, font="display", align="left")
        if words:
            ui.paragraph(words, rest, theme.NIGHT, size=18, align="left")


def slot_width(camera: Camera) -> float:
    """In logical pixels."""
    left, right = (camera.project((x, row_y(ROWS - 1), FACE))[0] for x in (-0.5, 0.5))
    return right - left


def _badge(ui: Ui, camera: Camera, cell: Cell, paper: Colour) -> Rect:
    side = max(round(slot_width(camera) * 0.48), 20)
    at = camera.project((column_x(cell.column), row_y(cell.row), FACE))
    rect = Rect(*at, 0, 0).middle(side, side)
    ui.box(rect, paper, radius=side)
    return rect


def _draw_lines(ui: Ui, points: tuple[tuple[float, float], ...], slot: float) -> None:
    side = max(slot * 0.1, 4)
    for point in points:
        dot = Rect(*point, 0, 0).middle(side, side)
        ui.box(dot.inset(-1.5), theme.NIGHT, radius=side)
        ui.box(dot, theme.CREAM, radius=side)
