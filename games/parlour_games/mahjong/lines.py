"""The free tiles of each row and column, for a player who cannot see them."""

from collections.abc import Iterator

from parlour import BoardLine, Moment, Way, listed
from parlour_games.mahjong import tr, words
from parlour_games.mahjong.rules import Board


def lines(now: Moment[Board], way: Way) -> Iterator[BoardLine]:
    """A line with no free tile is left out."""
    board = now.state
    found: dict[int, list[tuple[int, int]]] = {}
    for tile in board.shape.free(board.present):
        row, column = words.row_and_column(board.places[tile])
        number, across = (row, column) if way == "row" else (column, row)
        found.setdefault(number, []).append((across, tile))
    for number, free in sorted(found.items()):
        tiles = listed(
            *(_at(words.face(board.faces[t]), way, across) for across, t in sorted(free))
        )
        said = (
            tr("Free in row {n}: {tiles}.", n=number, tiles=tiles)
            if way == "row"
            else tr("Free in column {n}: {tiles}.", n=number, tiles=tiles)
        )
        yield BoardLine(said, [f"tile/{tile}" for _, tile in free])


def _at(face: str, way: Way, across: int) -> str:
    if way == "row":
        return tr("{tile} in column {n}", tile=face, n=across)
    return tr("{tile} in row {n}", tile=face, n=across)
