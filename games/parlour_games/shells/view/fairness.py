"""What would make a round easier than it should be, and so marks a run as assisted."""

from parlour import Table
from parlour_games.shells.progress import Ear, Seen, Showings
from parlour_games.shells.rules import Move
from parlour_games.shells.stall import Stall

FREE_SHOWINGS = 1  # of one round again


def check_deal(table: Table[Stall, Move]) -> None:
    """Before the first round: a seed or a code may have shown this very deal already.

    The whole household shares a daily, so there only the player's own past counts.
    """
    if table.state.rounds or table.is_replay or table.occasion.code:
        return
    others = [] if table.is_daily else [member.progress for member in table.desk.members]
    if any(table.state.deal in each.get(Seen).deals for each in (table.progress, *others)):
        table.assist()


def check_hearing(table: Table[Stall, Move], ear: Ear) -> None:
    """Words slow the moves down, and notes are no test of the eye."""
    if ear == "words" or (ear == "notes" and table.state.trials is not None):
        table.assist()


def count_showing(table: Table[Stall, Move]) -> None:
    stall, before = table.state, table.notes.get(Showings)
    if stall.round and stall.round.is_practice:
        return
    now = Showings(stall.rounds, 1 + before.again * (before.round == stall.rounds))
    if now.again > FREE_SHOWINGS:
        table.assist()
    table.notes.update(Showings, lambda _: now)
