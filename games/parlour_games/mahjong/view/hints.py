"""Hint, and the ways out of a board that cannot be won."""

from collections.abc import Callable
from functools import partial

from parlour import Control, Table
from parlour_games.mahjong import tr
from parlour_games.mahjong.advice import Advice, advise
from parlour_games.mahjong.progress import Attempt, note_hint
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
            Control("shuffle", tr("Shuffle"), "shuffle", self._shuffle, ready, "shuffle"),
            Control("hint", tr("Hint"), "hint", self._ask, ready and not table.working, "hint"),
        ]

    def offer(self, moves_open: int) -> Offer | None:
        table, advice = self._table, self._advice
        shuffle = Control("offer/shuffle", tr("Shuffle"), "shuffle", self._shuffle)
        if advice and advice.back:
            back = Control("offer/back", tr("Go back"), "undo", partial(table.undo, advice.back))
            stay = Control("offer/stay", tr("Play on"), "play", self.forget)
            choices = [shuffle] + [stay] * bool(moves_open)
            if advice.back <= table.undoable:
                choices.insert(advice.back > SHORT_WAY_BACK, back)
            if advice.lost:
                detail = tr.plural(
                    "There was still a way {n} move ago.",
                    "There was still a way {n} moves ago.",
                    advice.back,
                )
                return Offer(tr("This board cannot be cleared"), detail, choices, self.forget)
            detail = tr.plural(
                "There may still be one. There was one for certain {n} move ago.",
                "There may still be one. There was one for certain {n} moves ago.",
                advice.back,
            )
            return Offer(tr("No way to clear it was found"), detail, choices, self.forget)
        if moves_open or not table.can_play or not self._reading.done:
            return None
        undo = Control("offer/undo", tr("Undo"), "undo", table.undo)
        detail = tr("A shuffle always leaves a way to win.")
        return Offer(tr("No moves left"), detail, [shuffle] + [undo] * bool(table.undoable))

    def _shuffle(self) -> None:
        self._table.play(Shuffle())

    def _ask(self) -> None:
        table = self._table
        if not table.working:
            table.work(advise(table.state, table.notes.get(Attempt).plan), self._hear)

    def _hear(self, advice: Advice) -> None:
        self._advice = advice
        self._table.assist()
        note_hint(self._table.notes, self._table.state, advice)
        self._table.sound("hint" if advice.pair else "bump")
        if advice.pair:
            self._on_pair(advice.pair)
