"""The coach's ideas in a player's words."""

from parlour import either
from parlour_games.four import tr
from parlour_games.four.analysis import Fault
from parlour_games.four.bitboard import columns_of, place_of
from parlour_games.four.board import Board
from parlour_games.four.ideas import Idea, Kind
from parlour_games.four.puzzles import Task
from parlour_games.four.words import NAMES

TAGS = {
    Kind.FOUR: tr("Finish a line"),
    Kind.BLOCK: tr("Block a three"),
    Kind.DOUBLE: tr("Two threats"),
    Kind.STACK: tr("Stacked threats"),
    Kind.CHAIN: tr("Forcing moves"),
    Kind.PREPARE: tr("Lay a trap"),
    Kind.GUARD: tr("Stop a trap"),
    Kind.UNDER: tr("Not underneath"),
    Kind.WAIT: tr("Keep a threat"),
    Kind.ROWS: tr("Odd and even"),
    Kind.THEIR_ROWS: tr("Their rows"),
    Kind.THREE: tr("Make a three"),
    Kind.QUIET: tr("A quiet move"),
}


def task_words(task: Task) -> str:
    return tr("Hold for {n}", n=task.length) if task.holds else tr("Win in {n}", n=task.length)


def idea_words(board: Board, idea: Idea) -> str:
    """For the side to move. It names its slots, since not everyone can see them drawn."""
    rival, n = NAMES[board.turn.other], idea.column + 1
    column, row = (each + 1 for each in place_of(idea.slots & -idea.slots))
    match idea.kind:
        case Kind.FOUR:
            said = tr("You can finish a line in column {n}", n=n)
        case Kind.BLOCK:
            said = tr("{rival} has three in a row. Block it in column {n}", rival=rival, n=n)
        case Kind.DOUBLE:
            said = tr("Try column {n}: only one of two threats can be blocked", n=n)
        case Kind.STACK:
            said = tr("You can stack two threats in column {column}", column=column)
        case Kind.CHAIN:
            said = tr("Force a block in column {column}, and keep forcing", column=column)
        case Kind.PREPARE:
            said = tr("Column {n} lays a trap that no reply can escape", n=n)
        case Kind.GUARD:
            said = tr(
                "Stop {rival} making two threats from column {column}", rival=rival, column=column
            )
        case Kind.UNDER:
            said = tr(
                "Keep out of column {column}: {rival} would win on top", rival=rival, column=column
            )
        case Kind.WAIT:
            said = tr("Keep out of column {column}, or your threat there is blocked", column=column)
        case Kind.ROWS | Kind.THEIR_ROWS:
            said = _rows(idea.kind is Kind.ROWS, rival, column, row)
        case Kind.THREE:
            said = tr("You can make a threat in column {column}, row {row}", column=column, row=row)
        case Kind.QUIET if idea.fours:
            said = tr.plural(
                "Try column {column}: it lies on {n} line that you can still make",
                "Try column {column}: it lies on {n} lines that you can still make",
                len(idea.fours),
                column=column,
            )
        case _:
            said = tr("Nothing does better than to wait in column {n}", n=n)
    return either(said, TAGS[idea.kind])


def _rows(is_own: bool, rival: str, column: int, row: int) -> str:
    at = {"column": column, "row": row}
    if is_own and row % 2:
        return tr("You began, so odd rows favour you: aim for column {column}, row {row}", **at)
    if is_own:
        return tr(
            "You play second, so even rows favour you: aim for column {column}, row {row}", **at
        )
    if row % 2:
        return tr(
            "{rival} began, and so gains from the odd threat in column {column}, row {row}",
            rival=rival,
            **at,
        )
    return tr(
        "{rival} plays second, and so gains from the even threat in column {column}, row {row}",
        rival=rival,
        **at,
    )


def fault_words(board: Board, played: int, fault: Fault) -> str:
    """Of a move from this board."""
    if fault.is_allowed:
        return _allowed(NAMES[board.turn.other], played, fault.idea)
    idea, n = fault.idea, fault.idea.column + 1
    column, row = (each + 1 for each in place_of(idea.slots & -idea.slots))
    match idea.kind:
        case Kind.FOUR:
            return tr("Column {n} would have made four in a row.", n=n)
        case Kind.DOUBLE:
            return tr("Column {n} would have made two threats at once.", n=n)
        case Kind.STACK:
            return tr(
                "Column {n} would have stacked two threats in column {column}.", n=n, column=column
            )
        case Kind.CHAIN:
            return tr("Column {n} would have forced one block after another, up to a win.", n=n)
        case Kind.PREPARE:
            return tr("Column {n} would have laid a trap that no reply could escape.", n=n)
        case Kind.WAIT:
            return tr(
                "It lets the threat in column {column}, row {row} be blocked.",
                column=column,
                row=row,
            )
        case Kind.ROWS if row % 2:
            return tr(
                "Column {n} keeps the win and a threat on row {row}. "
                "Odd rows favour the first player.",
                n=n,
                row=row,
            )
        case Kind.ROWS:
            return tr(
                "Column {n} keeps the win and a threat on row {row}. "
                "Even rows favour the second player.",
                n=n,
                row=row,
            )
        case Kind.THREE:
            return tr(
                "Column {n} would have made a threat in column {column}, row {row}.",
                n=n,
                column=column,
                row=row,
            )
    if not idea.fours:
        return tr("It was the moment to wait, in column {n}.", n=n)
    return tr.plural(
        "Column {column} would have added to {n} line that was still open.",
        "Column {column} would have added to {n} lines that were still open.",
        len(idea.fours),
        column=n,
    )


def _allowed(rival: str, played: int, idea: Idea) -> str:
    n, column, row = idea.column + 1, columns_of(idea.slots)[0] + 1, place_of(idea.slots)[1] + 1
    match idea.kind:
        case Kind.FOUR if idea.column == played:
            return tr("It lets {rival} finish a line right on top of it.", rival=rival)
        case Kind.FOUR:
            return tr("It leaves {rival} a line to finish in column {n}.", rival=rival, n=n)
        case Kind.DOUBLE:
            return tr(
                "It lets {rival} make two threats at once, from column {n}.", rival=rival, n=n
            )
        case Kind.STACK:
            return tr(
                "It lets {rival} stack two threats in column {column}.", rival=rival, column=column
            )
        case Kind.CHAIN:
            return tr(
                "It lets {rival} force one block after another, from column {n}.", rival=rival, n=n
            )
        case Kind.PREPARE:
            return tr(
                "It lets {rival} lay a trap in column {n} that no reply can escape.",
                rival=rival,
                n=n,
            )
        case Kind.ROWS if row % 2:
            return tr(
                "{rival} can now win, and has a threat on row {row}. "
                "Odd rows favour the first player.",
                rival=rival,
                row=row,
            )
        case Kind.ROWS:
            return tr(
                "{rival} can now win, and has a threat on row {row}. "
                "Even rows favour the second player.",
                rival=rival,
                row=row,
            )
        case Kind.THREE:
            return tr(
                "It lets {rival} make a threat in column {column}, row {row}, and go on to win.",
                rival=rival,
                column=column,
                row=row,
            )
    if idea.column == played:
        return tr("It gives {rival} the slot above it, and with that a win.", rival=rival)
    return tr("It leaves {rival} the slot in column {n}, and with that a win.", rival=rival, n=n)
