"""Which games count for the rating. Neither leaving a game nor taking help escapes a loss."""

from collections.abc import Mapping

from msgspec import Struct
from msgspec.structs import replace

from parlour import Moment, Progress, today
from parlour_games.four.bitboard import Position
from parlour_games.four.board import Board
from parlour_games.four.options import EVEN, opponent_in
from parlour_games.four.rating import Rating
from parlour_games.four.search import is_beaten

COUNTS_FROM = 6  # discs; a game that is left sooner was never begun
RESULTS = {"won": 1.0, "drawn": 0.5, "lost": 0.0}


class Stake(Struct, frozen=True):
    """The player's latest match against the computer."""

    number: int = 0
    strength: int = 0
    """0 once its account is closed."""
    position: Position = Position()
    """As it last stood on the player's turn, before any help."""
    discs: int = 0
    """How far it went without help."""
    helped: bool = False

    @property
    def counts(self) -> bool:
        return self.strength > 0 and self.discs >= COUNTS_FROM

    def joined(self, other: "Stake") -> "Stake":
        return max(self, other, key=lambda stake: stake.number)


class Entry(Struct, frozen=True):
    """A note that a match keeps."""

    number: int = 0
    """That of its stake."""
    change: int | None = None
    """Of the rating, once it has ended and was rated."""


def current(progress: Progress) -> Rating:
    """The rating as it will be when the match under way, if there is one, is given up."""
    return _forfeited(progress.get(Rating), progress.get(Stake))


def prepare(options: Mapping[str, str], progress: Progress) -> Mapping[str, str]:
    is_even = opponent_in(options) == EVEN
    return {**options, "matched": str(current(progress).match) if is_even else ""}


def was_studied(progress: Progress, notes: Progress) -> bool:
    """Whether the match with these notes has had help, perhaps away from its own table."""
    stake = progress.get(Stake)
    return stake.helped and stake.number == notes.get(Entry).number


def note_help(progress: Progress) -> None:
    """The match under way has had help. If it was lost already, it is owed for at once."""
    stake = progress.get(Stake)
    if stake.helped or not stake.strength:
        return
    is_lost = stake.counts and is_beaten(stake.position)
    if is_lost:
        progress.update(Rating, lambda rating: rating.owing(stake.strength))
    progress.update(
        Stake, lambda _: replace(stake, helped=True, strength=stake.strength * (not is_lost))
    )


def hear(now: Moment[Board], *, is_fair: bool) -> None:
    """Any moment of any game. It is not fair where a stand-in plays for Perfect."""
    board, progress, stake = now.state, now.progress, now.progress.get(Stake)
    if not board.is_match or now.occasion.is_pinned:
        if stake.counts and board.position == stake.position:
            note_help(progress)
        return
    number = now.notes.get(Entry).number
    if not number and now.events:
        number = stake.number + 1
        progress.update(Rating, lambda rating: _forfeited(rating, stake))
        progress.update(Stake, lambda _: Stake(number, board.strength))
        now.notes.update(Entry, lambda _: Entry(number))
    if number != progress.get(Stake).number:
        return
    if now.assisted or not is_fair:
        note_help(progress)
    stake = progress.get(Stake)
    if stake.strength and now.outcome:
        _close(now, stake, RESULTS[now.outcome.result])
    elif stake.strength and now.events and not stake.helped:
        position = board.position if board.turn is board.mine else stake.position
        progress.update(Stake, lambda _: replace(stake, position=position, discs=board.count))


def _close(now: Moment[Board], stake: Stake, result: float) -> None:
    progress = now.progress
    if not stake.helped:
        before, day = progress.get(Rating).points, today()
        progress.update(Rating, lambda rating: rating.after(stake.strength, result, day))
        change = progress.get(Rating).points - before
        now.notes.update(Entry, lambda entry: replace(entry, change=change))
    elif result == 0:
        progress.update(Rating, lambda rating: _forfeited(rating, stake))
    progress.update(Stake, lambda _: replace(stake, strength=0))


def _forfeited(rating: Rating, stake: Stake) -> Rating:
    if not stake.counts:
        return rating
    return (
        rating.owing(stake.strength) if stake.helped else rating.after(stake.strength, 0, today())
    )
