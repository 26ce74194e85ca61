"""A position as text: the columns played, from 1 to 7, such as "4453"."""

import unicodedata
from collections.abc import Iterable

from parlour_games.four import tr
from parlour_games.four.bitboard import COLUMNS, Position

LONGEST_TEXT = 2_000  # characters
SEPARATORS = "PZC"  # Unicode's punctuation, spaces and invisible characters


def write(columns: Iterable[int]) -> str:
    return "".join(str(column + 1) for column in columns)


def read(text: str) -> list[int]:
    """The last move may end the game. Raises `ValueError`, in a player's words."""
    if len(text) > LONGEST_TEXT:
        raise ValueError(tr("That is too long to be a game."))
    moves = (sign for sign in text if unicodedata.category(sign)[0] not in SEPARATORS)
    position, columns, is_over = Position(), list[int](), False
    for n, sign in enumerate(moves, start=1):
        if (column := unicodedata.decimal(sign, 0) - 1) not in range(COLUMNS):
            raise ValueError(
                tr("Move {n} is “{sign}”, and not a column from 1 to 7.", n=n, sign=sign)
            )
        if is_over:
            raise ValueError(tr("Move {n} comes after the end of the game.", n=n))
        if column not in position.open_columns:
            raise ValueError(
                tr("Move {n} is in column {column}, which is full.", n=n, column=column + 1)
            )
        is_over, position = position.ending(column) is not None, position.play(column)
        columns.append(column)
    return columns
