"""Exact scores in a player's words."""

from parlour_games.four.bitboard import COLUMN_CELLS, Position, playable, threats
from parlour_games.four.rules import FRIEND, Board, Side


def name_of(board: Board, side: Side, players: tuple[str, str] | None) -> str:
    if players:
        return players[side is not board.mine]
    if board.opponent == FRIEND:
        return side.title()
    return "Computer" if board.is_computer(side) else "You"


def verdict(position: Position, score: int, rival: Side) -> str:
    """Such as "you can win in 3 moves", which counts the winner's own discs."""
    if score == 0:
        return "you can hold a draw"
    moves = position.moves_to_end(score)
    who = "you can" if score > 0 else f"{rival.title()} can then"
    return f"{who} win in {moves} move{'s' * (moves > 1)}"


def reason(position: Position, column: int, score: int, rival: Side) -> str | None:
    """Why a column is good or bad, where that can be seen on the board."""
    (own, taken), cell = position, position.cell(column)
    theirs, after = threats(own ^ taken, taken), taken | cell
    ours = threats(own | cell, after)
    now = ours & playable(after)
    if cell & threats(own, taken):
        return "makes four in a row"
    if theirs & playable(taken) & ~cell:
        return f"lets {rival.title()} finish a line"
    if cell << 1 & theirs:
        return f"lets {rival.title()} win above it"
    if score < 0 and position.moves_to_end(score) == 2:
        return f"{'blocks, but ' * bool(cell & theirs)}lets {rival.title()} make two threats"
    if now.bit_count() > 1:
        return "makes two threats at once"
    if now << 1 & ours:
        return "makes one threat on top of another"
    if cell & theirs:
        return "blocks three in a row" + ", but too late" * (score < 0)
    if score < 0:
        return None
    if _has_a_double(own ^ taken, taken) and not _has_a_double(own ^ taken, after):
        return f"stops {rival.title()} making two threats"
    return "forces a block" if now else None


def _has_a_double(discs: int, taken: int) -> bool:
    """Whether one more disc would leave these with two ways to win at once."""
    cells = (playable(taken) & column for column in COLUMN_CELLS)
    return any((threats(discs | c, taken | c) & playable(taken | c)).bit_count() > 1 for c in cells)
