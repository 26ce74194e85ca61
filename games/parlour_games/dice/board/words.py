"""The board's targets in words."""

from functools import cache

from parlour_games.dice.board.grid import JEWEL, Piece, place_of


def describe(name: str, dice: Piece) -> str:
    faces = ("jewel" if value == JEWEL else str(value) for value in dice if value)
    return f"{name}: {' and '.join(faces) or 'empty'}"


@cache
def describe_cell(cell: int, value: int) -> str:
    column, row = place_of(cell)
    return describe(f"Row {row + 1}, column {column + 1}", (value,))
