"""Whose turn it is and how the series stands, or what a puzzle asks."""

from parlour import Figure, Mark, SeatCard, Table, dotted, either, listed, voiced
from parlour_games.four import tr
from parlour_games.four.rules import FRIEND, Board, Drop, Side, Tally
from parlour_games.four.view.scenery import COLOURS, EMBLEMS
from parlour_games.four.words import NAMES, name_of

DOTS_A_SECOND = 2.5
TOKENS = {side: Mark(EMBLEMS[side], COLOURS[side]) for side in Side}


def seats(
    table: Table[Board, Drop], turn: Side | None, winner: Side | None, tally: Tally
) -> list[SeatCard]:
    board, cards = table.state, []
    for side in (board.mine, board.mine.other):
        active = side is (winner or turn)
        status = _status(board, side, active, winner is not None, table.timeline.now)
        name = name_of(board, side, table.players)
        cards.append(SeatCard(name, status, tally.wins(side), TOKENS[side], active))
    return cards


def series(table: Table[Board, Drop], tally: Tally) -> str:
    board, before = table.state, table.state.earlier
    if table.players:
        won, lost, drawn = table.head_to_head
        brief = tr("In all: {won} to {lost}", won=won, lost=lost)
        whole = tr("In all: {won} to {lost}, {drawn} drawn", won=won, lost=lost, drawn=drawn)
        return either(whole, brief) if drawn else brief
    if board.is_try:
        return tr("Just a try")
    game = tr("Game {n}", n=before.red + before.yellow + before.draws + 1)
    draws = tr.plural("{n} draw", "{n} draws", tally.draws)
    return either(dotted(game, draws), draws) if tally.draws else game


def puzzle(table: Table[Board, Drop]) -> list[Figure]:
    board, label = table.state, table.daily_label
    win_in = (board.last_disc - len(board.opening) + 1) // 2
    name = listed(*label) if label else tr("Puzzle {n}", n=board.puzzle)
    side = NAMES[board.mine]
    return [
        Figure(
            "side", either(tr("You are {side}", side=side), side), "", marks=[TOKENS[board.mine]]
        ),
        Figure("task", name, tr("Win in {n}", n=win_in), main=True),
        Figure("left", tr("Moves left"), (board.last_disc - board.count + 1) // 2),
    ]


def _status(board: Board, side: Side, active: bool, decided: bool, seconds: float) -> str:
    if active and decided:
        return tr("Winner")
    if active and board.is_computer(side):
        dots = "." * (1 + int(seconds * DOTS_A_SECOND) % 3)
        return voiced(tr("Thinking{dots}", dots=dots), tr("Thinking{dots}", dots=""))
    if active:
        return tr("Your turn")
    if board.opponent == FRIEND:
        return tr("Player {n}", n=1 if side is board.mine else 2)
    return NAMES[board.opponent if board.is_computer(side) else side]
