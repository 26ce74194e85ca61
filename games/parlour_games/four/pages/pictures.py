"""A position as a small flat picture."""

from parlour import Colour, Rect, Ui, theme
from parlour_games.four.bitboard import COLUMNS, ROWS, STRIDE, Position
from parlour_games.four.board import Side
from parlour_games.four.view.kits import COLOURS

FRAME = Colour.hex("#2a6bf5"), Colour.hex("#1648c8")


def draw_position(ui: Ui, room: Rect, moves: str, colour: str) -> None:
    """As large as fits. `colour` is that of the side to move."""
    slot = min((room.w - 4) // COLUMNS, room.h // ROWS)
    ui.repeat(_draw, room.middle(slot * COLUMNS, slot * ROWS), moves, Side(colour))


def _draw(ui: Ui, rect: Rect, moves: str, turn: Side) -> None:
    own, taken = Position.after(moves)
    ui.box(rect.inset(-2), FRAME[0], radius=6, bottom=FRAME[1])
    for row, line in enumerate(reversed(rect.rows(ROWS))):
        for column, slot in enumerate(line.columns(COLUMNS)):
            cell = 1 << STRIDE * column + row
            ink = COLOURS[turn if cell & own else turn.other] if cell & taken else theme.NIGHT
            ui.box(slot.inset(1), ink, radius=slot.w)
