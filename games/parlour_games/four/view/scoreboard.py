"""Whose turn it is and how the series stands, or what a puzzle asks."""

import math

from parlour import (
    Figure,
    Mark,
    SeatCard,
    Table,
    clock_time,
    dotted,
    either,
    listed,
    voiced,
)
from parlour_games.four import tr
from parlour_games.four.board import Board, Move, Side, Tally
from parlour_games.four.cast import NAMED, PERFECT_STRENGTH
from parlour_games.four.coaching import task_words
from parlour_games.four.goal import GOLD_SECONDS
from parlour_games.four.options import FRIEND
from parlour_games.four.rating import Rating
from parlour_games.four.view.kits import COLOURS
from parlour_games.four.view.scenery import EMBLEMS
from parlour_games.four.words import COMPUTER, NAMES, name_of, strength_of

DOTS_A_SECOND = 2.5
TOKENS = {side: Mark(EMBLEMS[side], COLOURS[side]) for side in Side}


def seats(
    table: Table[Board, Move], turn: Side | None, winner: Side | None, tally: Tally, rating: Rating
) -> list[SeatCard]:
    board, cards = table.state, []
    for side in (board.mine, board.mine.other):
        active = side is (winner or turn)
        status = _status(board, side, active, winner is not None, table.timeline.now)
        if board.minutes and not (active and winner):
            status = _clock(board.time_left(side), status)
        # Even match changes its opponent, so for a series it shows all games against this one.
        wins = (
            rating.against(board.strength)[side is not board.mine]
            if board.is_even
            else tally.wins(side)
        )
        cards.append(
            SeatCard(name_of(board, side, table.players), status, wins, TOKENS[side], active)
        )
    return cards


def series(table: Table[Board, Move], tally: Tally, rating: Rating) -> str:
    board, before = table.state, table.state.earlier
    if board.best_of:
        return tr("Best of {n}", n=board.best_of)
    if board.is_even and board.is_match:
        return tr("Rating {points}", points=rating.points) if rating.games else NAMES["even"]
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


def puzzle(table: Table[Board, Move]) -> list[Figure]:
    board, label = table.state, table.daily_label
    name = listed(*label) if label else tr("Puzzle {n}", n=board.puzzle)
    if not board.puzzle:
        name = tr("Lesson {n}", n=board.lesson) if board.lesson else tr("Your game")
    side = NAMES[board.mine]
    figures = [
        Figure(
            "side", either(tr("You are {side}", side=side), side), "", marks=[TOKENS[board.mine]]
        ),
        Figure("task", name, task_words(board.task), main=True),
        Figure("left", tr("Moves left"), (board.last_disc - board.count + 1) // 2),
    ]
    if is_timed_for_gold(table):
        left = max(round(1000 * (GOLD_SECONDS - table.seconds)), 0)
        figures.append(Figure("gold", tr("For gold"), _clock(left)))
    return figures


def is_timed_for_gold(table: Table[Board, Move]) -> bool:
    return table.is_daily and not (table.is_replay or table.assisted)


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
    if board.is_computer(side) and board.strength == PERFECT_STRENGTH:  # Its name is its level.
        return COMPUTER
    if board.is_computer(side) and board.opponent not in NAMED:
        return strength_of(board.strength) or ""
    return NAMES[board.opponent if board.is_computer(side) else side]


def _clock(milliseconds: int, status: str | None = None) -> str:
    """Spoken by the minute, and then by ten seconds, so that it does not talk all the time."""
    seconds = math.ceil(milliseconds / 1000)
    left = tr.plural("at most {n} minute left", "at most {n} minutes left", math.ceil(seconds / 60))
    if seconds <= 30:
        left = tr.plural(
            "at most {n} second left", "at most {n} seconds left", 10 * math.ceil(seconds / 10)
        )
    return voiced(clock_time(seconds), listed(status, left))
