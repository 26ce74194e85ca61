"""Hint, and the ways out of a board that cannot be won."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace

from parlour import Control, Table
from parlour_games.mahjong.advice import Advice, advise
from parlour_games.mahjong.progress import Attempt
from parlour_games.mahjong.rules import Board, Move, Shuffle
from parlour_games.mahjong.shape import Pair
from parlour_games.mahjong.view.remarks import Offer

READING_SECONDS = 1.2
SHORT_WAY_BACK = 5  # moves; beyond it, a shuffle is the kinder first choice


class Hints:
    def __init__(self, table: Table[Board, Move], on_pair: Callable[[Pair], None]) -> None:
        self._table = table
        self._on_pair = on_pair
        self._advice: Advice | None = None
        self._reading = table.timeline.tween(0)

    @property
    def pair(self) -> Pair | None:
        return self._advice.pair if self._advice else None

    def forget(self) -> None:
        """The board has changed, or the player wants to play on."""
        self._advice, self._reading = None, self._table.timeline.tween(0)

    def let_read(self) -> None:
        """A match left no move. Its equation is shown first, which also outlasts a stray press."""
        self._reading = self._table.timeline.tween(READING_SECONDS)

    def controls(self) -> list[Control]:
        table, ready = self._table, self._table.can_play
        return [
            Control("shuffle", "Shuffle", "shuffle", self._shuffle, ready, "shuffle"),
            Control("hint", "Hint", "hint", self._ask, ready and not table.working, "hint"),
        ]

    def offer(self, moves_open: int) -> Offer | None:
        table, advice = self._table, self._advice
        shuffle = Control("offer/shuffle", "Shuffle", "shuffle", self._shuffle)
        if advice and advice.back:
            moves = f"{advice.back} move{'s' * (advice.back > 1)}"
            back = Control("offer/back", "Go back", "undo", partial(table.undo, advice.back))
            stay = Control("offer/stay", "Play on", "play", self.forget)
            choices = [shuffle] + [stay] * bool(moves_open)
            if advice.back <= table.undoable:
                choices.insert(advice.back > SHORT_WAY_BACK, back)
            if advice.lost:
                detail = f"There was still a way {moves} ago."
                return Offer("This board cannot be cleared", detail, choices, self.forget)
            detail = f"There may still be one. There was one for certain {moves} ago."
            return Offer("No way to clear it was found", detail, choices, self.forget)
        if moves_open or not table.can_play or not self._reading.done:
            return None
        undo = Control("offer/undo", "Undo", "undo", table.undo)
        detail = "A shuffle always leaves a way to win."
        return Offer("No moves left", detail, [shuffle] + [undo] * bool(table.undoable))

    def _shuffle(self) -> None:
        self._table.play(Shuffle())

    def _ask(self) -> None:
        table = self._table
        if not table.working:
            table.work(advise(table.state, table.notes.get(Attempt).plan), self._hear)

    def _hear(self, advice: Advice) -> None:
        self._advice = advice
        self._table.assist()
        shown = advice.pair is not None  # Hearing that the board is lost costs no star.
        self._table.notes.update(
            Attempt, lambda now: replace(now, hinted=now.hinted or shown, plan=advice.plan)
        )
        self._table.sound("hint" if advice.pair else "bump")
        if advice.pair:
            self._on_pair(advice.pair)
