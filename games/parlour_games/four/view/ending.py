"""How a game's end is shown: the cheer, the place of the result, and the way on."""

from parlour import Camera, Colour, Layout, Rect, Table, theme
from parlour_games.four import puzzles, tr
from parlour_games.four.board import Board, Move
from parlour_games.four.course import EXERCISES
from parlour_games.four.view.kits import COLOURS
from parlour_games.four.view.models import TOP
from parlour_games.four.view.scenery import SET, column_x, row_y

CONFETTI = [*COLOURS.values(), theme.CREAM, Colour.hex("#4fa3ff"), Colour.hex("#5fe0a0")]
TALLEST_BANNER = 104  # logical pixels


def mark_a_draw(table: Table[Board, Move]) -> None:
    table.sound("win" if table.state.is_solved else "thud")
    table.rumble(0.4, 0.2)


def celebrate(table: Table[Board, Move], camera: Camera | None) -> None:
    board = table.state
    assert board.winner is not None
    lost = board.is_computer(board.winner)
    table.rumble(0.7, 0.3)
    table.sound("lose" if lost else "win")
    if camera is None:
        return
    for cell in {cell for line in board.lines for cell in line}:
        at = camera.project((column_x(cell.column), row_y(cell.row), 0))
        table.particles.sparks(at, [COLOURS[board.winner], theme.CREAM], count=12)
    if not lost:
        speed = 3.3 * camera.bounds(SET).h
        for side in (-1, 1):
            at = camera.project((side * 5.2, -0.6, 0))
            table.particles.confetti(at, CONFETTI, count=130, speed=speed, aim=-17 * side)


def way_on(board: Board) -> str | None:
    """The words on the result's button, where it is no rematch."""
    if board.is_solved and puzzles.following(board.puzzle):
        return tr("Next puzzle")
    if board.is_solved and 0 < board.lesson < len(EXERCISES):
        return tr("Next lesson")
    if board.opening:
        has_won = board.is_solved or board.winner is board.mine
        return tr("Play again") if has_won else tr("Try again")
    return tr("Next game") if board.is_even or (board.best_of and not board.champion) else None


def banner_place(camera: Camera, layout: Layout) -> Rect:
    """The air above the board, where the next disc would wait."""
    top = camera.project((0, TOP + 0.3, 0))[1] - theme.GAP
    height = min(top - layout.board.y + theme.GAP, TALLEST_BANNER)
    if height < theme.BUTTON and layout.panel.bottom <= layout.board.y:
        return layout.panel  # The banner would cut the cards in half.
    return Rect(layout.board.x, top - height, layout.board.w, height)
