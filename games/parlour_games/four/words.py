"""Names, moves, boards, hints and reviews in a player's words."""

from collections.abc import Iterator
from functools import cache

from parlour import BoardLine, Moment, Way, dotted, either, listed, numeral, sentences, voiced
from parlour_games.four import tr
from parlour_games.four.bitboard import ROWS, SIZE
from parlour_games.four.board import Board, Cell, Landed, Line, Side
from parlour_games.four.cast import CAST, NAMED, STRENGTHS, STRONGEST
from parlour_games.four.ideas import wins_now
from parlour_games.four.options import EVEN, FRIEND
from parlour_games.four.reasons import Lost, Reason, Slip, Verdict, reason, verdict

Players = tuple[str, str] | None

YOU = tr.context("a side's name", "You")
COMPUTER = either(tr("Computer"), tr.context("short for Computer", "CPU"))
WORKING = tr("Working it out")
NAMES: dict[str, str] = {
    Side.RED: tr.context("a side's name", "Red"),
    Side.YELLOW: tr.context("a side's name", "Yellow"),
    FRIEND: tr("A friend"),
    "beginner": either(tr.context("level", "Beginner"), tr.context("short for Beginner", "Novice")),
    "easy": tr.context("level", "Easy"),
    "medium": tr.context("level", "Medium"),
    "hard": tr.context("level", "Hard"),
    "perfect": tr.context("level", "Perfect"),
    EVEN: either(tr("Even match"), tr.context("short for Even match", "Even")),
    "puzzle": tr("Puzzle"),
    "lesson": tr("Lesson"),
    "try": tr.context("a game played on from a review", "Try"),
}
SLOT_WORDS = {
    "puzzle": (tr("Puzzles"), tr.context("a puzzle", "Solved"), tr.context("a puzzle", "Tried")),
    "lesson": (tr("Lessons"), tr.context("a puzzle", "Solved"), tr.context("a puzzle", "Tried")),
    "try": (
        tr.context("games played on from a review", "Tries"),
        tr.context("a game", "Won"),
        tr.context("a game", "Lost"),
    ),
}
NO_DISC = tr.context("a place for a disc", "empty")
DISCS = {Side.RED: tr.context("a disc", "red"), Side.YELLOW: tr.context("a disc", "yellow")}


def name_of(board: Board, side: Side, players: Players) -> str:
    if players:
        return players[side is not board.mine]
    if board.opponent == FRIEND:
        return NAMES[side]
    return CAST[board.strength].name if board.is_computer(side) else YOU


def level_name(level: str) -> str:
    """As it was chosen: "Easy", or the name of a toy."""
    return NAMES[level] if level in NAMED else CAST[STRENGTHS[level]].name


def strength_of(strength: int) -> str | None:
    """Perfect has none, since it stands above them all."""
    words = either(tr("Strength {n}", n=strength), numeral(strength))
    return words if strength <= STRONGEST else None


def rated(points: int, change: int) -> str:
    if change == 0:
        return tr("Your rating stays at {points}", points=points)
    if change > 0:
        return tr("Your rating rises by {n} to {points}", n=change, points=points)
    return tr("Your rating falls by {n} to {points}", n=-change, points=points)


def closed(board: Board, column: int) -> str:
    """Why a column takes no disc."""
    if board.is_full(column):
        return tr("That column is full")
    if board.turn is not board.helped:
        return either(tr("Handicap: your first discs go at the sides"), tr("Play at a side"))
    if wins_now(board.position):
        return tr("Look again: you can win!")
    return either(
        tr("Look again: that would let {rival} win", rival=NAMES[board.turn.other]),
        tr("Look again"),
    )


def results(won: int, lost: int, drawn: int) -> str:
    whole = tr("{won} won, {lost} lost, {drawn} drawn", won=won, lost=lost, drawn=drawn)
    brief = tr("{won} to {lost}", won=won, lost=lost)
    return either(whole if drawn else tr("{won} won, {lost} lost", won=won, lost=lost), brief)


def _is_you(board: Board, side: Side, players: Players) -> bool:
    return side is board.mine and board.opponent != FRIEND and not players


# The board and its moves


def narrate(now: Moment[Board]) -> Iterator[str]:
    for landed in now.of(Landed):
        yield dropped(now.state, landed.side, landed.cell, now.players)
    yield from _ending(now.state)


def describe(now: Moment[Board]) -> Iterator[str]:
    board, players = now.state, now.players
    if players:
        for name, side in zip(players, (board.mine, board.mine.other), strict=True):
            yield tr("{name} is {side}.", name=name, side=NAMES[side])
    elif board.opponent != FRIEND and not board.is_puzzle:  # A puzzle's scoreboard says it.
        yield tr("You are {side}.", side=NAMES[board.mine])
    if board.count == 0:
        yield tr("The board is empty.")
    else:
        yield from (line.words for line in lines(now, "column"))
    if board.is_over:
        yield from _ending(board)
    elif _is_you(board, board.turn, players):
        yield tr("It is your turn.")
    else:
        yield tr("{name} plays next.", name=name_of(board, board.turn, players))


def lines(now: Moment[Board], way: Way) -> Iterator[BoardLine]:
    """Rows go up from the bottom, as far as the first empty one."""
    columns = now.state.columns
    if way == "column":
        for n, stack in enumerate(columns, start=1):
            held = tr("Column {n}, from the bottom: {discs}.", n=n, discs=_discs(stack))
            said = held if stack else tr("Column {n} is empty.", n=n)
            yield BoardLine(said, [f"column/{n - 1}"])
        return
    height = max(map(len, columns))
    for row in range(height):
        discs = (DISCS[stack[row]] if row < len(stack) else NO_DISC for stack in columns)
        yield BoardLine(tr("Row {n}, from the left: {discs}.", n=row + 1, discs=listed(*discs)))
    if height < ROWS:
        yield BoardLine(tr("Row {n} is empty.", n=height + 1))


def dropped(board: Board, side: Side, cell: Cell, players: Players) -> str:
    column, row = cell.column + 1, cell.row + 1
    if _is_you(board, side, players):
        return tr("You drop a disc in column {column}, row {row}.", column=column, row=row)
    name = name_of(board, side, players)
    return tr(
        "{name} drops a disc in column {column}, row {row}.", name=name, column=column, row=row
    )


def column_name(column: int) -> str:
    return tr("Column {n}", n=column + 1)


@cache
def contents(stack: tuple[Side, ...]) -> str:
    """Of one column."""
    n, discs = len(stack), _discs(stack)
    if n == ROWS:
        return tr("full, from the bottom: {discs}", discs=discs)
    held = tr.plural("{n} disc: {discs}", "{n} discs, from the bottom: {discs}", n, discs=discs)
    return held if stack else tr.context("a column", "empty")


def _discs(stack: tuple[Side, ...]) -> str:
    return listed(*map(DISCS.get, stack))


def _ending(board: Board) -> Iterator[str]:
    yield from map(_line, board.lines)
    if board.is_flagged:
        yield tr("{side} has run out of time.", side=NAMES[board.turn])
    elif board.is_over and not board.lines:
        yield tr("The board is full.") if board.count == SIZE else tr("No moves are left.")


def _line(line: Line) -> str:
    first, last, n = min(line), max(line), len(line)
    left, right, row, end = first.column + 1, last.column + 1, first.row + 1, last.row + 1
    if left == right:
        return tr("A line of {n} down column {column}.", n=n, column=left)
    at = {"n": n, "left": left, "right": right, "row": row}
    if row == end:
        return tr("A line of {n} across row {row}, from column {left} to column {right}.", **at)
    return tr(
        "A diagonal line of {n}, from column {left}, row {row} to column {right}, row {end}.",
        **at,
        end=end,
    )


# Hints


def advice(board: Board, column: int, score: int | None) -> str:
    """For the best column. It has no score where the solver did not load."""
    heading = tr("Try column {n}", n=column + 1)
    if score is None or score >= 0:
        return explain(heading, board, column, score)
    if verdict(board, score).moves > 1:
        return tr("Try column {n}: it holds out longest", n=column + 1)
    rival = NAMES[board.turn.other]
    full = tr("Try column {n}, but {rival} can win after any move", n=column + 1, rival=rival)
    return either(full, heading)


def explain(heading: str, board: Board, column: int, score: int | None) -> str:
    """Such as "Column 4: it blocks three in a row · You can win in 3 moves"."""
    if score is None:
        return heading
    result, why = verdict(board, score), reason(board.position, column, score)
    if score > 0 and not board.meets_task(score):
        length = tr.plural("It takes {n} move", "It takes {n} moves", result.moves)
        return dotted(_headed(heading, tr("it wins too late")), length)
    clause, remark = _outlook(result, board.turn)
    if why is None:
        return _headed(heading, clause)
    said = either(_headed(heading, _reason(why, NAMES[board.turn.other])), heading)
    return dotted(said, None if result.moves == 1 else remark)


def _headed(heading: str, clause: str) -> str:
    # Translators: such as "Try column 4: it forces a block". The clauses begin in lower case.
    return tr("{heading}: {clause}", heading=heading, clause=clause)


def _outlook(result: Verdict, turn: Side) -> tuple[str, str]:
    """As it follows a column's name and a colon, and as it stands alone."""
    if result.winner is None:
        return tr("you can hold a draw"), tr("You can hold a draw")
    n, rival = result.moves, NAMES[result.winner]
    if result.winner is turn:
        return tr.plural("you can win in {n} move", "you can win in {n} moves", n), _you_can_win(n)
    loss = tr.plural(
        "{rival} can then win in {n} move", "{rival} can then win in {n} moves", n, rival=rival
    )
    return loss, loss


def _you_can_win(moves: int) -> str:
    return tr.plural("You can win in {n} move", "You can win in {n} moves", moves)


@cache
def _reason(why: Reason, rival: str) -> str:
    return {
        Reason.MAKES_FOUR: tr("it makes four in a row"),
        Reason.MISSES_A_BLOCK: tr("it lets {rival} finish a line", rival=rival),
        Reason.OPENS_THE_SLOT_ABOVE: tr("it lets {rival} win above it", rival=rival),
        Reason.ALLOWS_TWO_THREATS: tr("it lets {rival} make two threats", rival=rival),
        Reason.BLOCKS_BUT_ALLOWS_TWO_THREATS: tr(
            "it blocks, but lets {rival} make two threats", rival=rival
        ),
        Reason.MAKES_TWO_THREATS: tr("it makes two threats at once"),
        Reason.STACKS_THREATS: tr("it makes one threat on top of another"),
        Reason.BLOCKS: tr("it blocks three in a row"),
        Reason.BLOCKS_TOO_LATE: tr("it blocks three in a row, but too late"),
        Reason.PREVENTS_TWO_THREATS: tr("it stops {rival} making two threats", rival=rival),
        Reason.FORCES_A_BLOCK: tr("it forces a block"),
    }[why]


# Reviews


def standing(board: Board, result: Verdict, players: Players) -> str:
    """Who has won on this board, or can."""
    if result.winner is None:
        return tr("A draw") if board.is_over else tr("A draw with best play")
    if _is_you(board, result.winner, players):
        return tr("You win") if board.is_over else _you_can_win(result.moves)
    name, n = name_of(board, result.winner, players), result.moves
    if board.is_over:
        return tr("{name} wins", name=name)
    return tr.plural("{name} can win in {n} move", "{name} can win in {n} moves", n, name=name)


def slipped(board: Board, slip: Slip, players: Players, *, briefly: bool = False) -> str:
    """Of the move from this board. Who is to blame is spoken even where it is not shown."""
    if slip.lost in (Lost.DEFENCE, Lost.BLOCK):
        return tr("Column {n} would have lasted longer", n=slip.better + 1)
    name = name_of(board, board.turn, players)
    yours, theirs = {
        Lost.WIN: (tr("You let a win slip."), tr("{name} let a win slip.", name=name)),
        Lost.DRAW: (tr("You let a draw slip."), tr("{name} let a draw slip.", name=name)),
        Lost.PUZZLE: (tr("You let the puzzle slip."), tr("{name} let the puzzle slip.", name=name)),
    }[slip.lost]
    better = tr("Column {n} was better", n=slip.better + 1)
    whole = sentences(yours if _is_you(board, board.turn, players) else theirs, better)
    return voiced(better, whole) if briefly else either(whole, better)
