"""Hint in its three steps, and the ways out of a board that cannot be won."""

from collections.abc import Callable, Sequence
from enum import IntEnum
from functools import partial

from parlour import Control, Table
from parlour_games.mahjong import tr
from parlour_games.mahjong.advice import Advice, advise
from parlour_games.mahjong.faces import kind_of
from parlour_games.mahjong.methods import Method, method_for
from parlour_games.mahjong.progress import Attempt
from parlour_games.mahjong.recording import note_hint, note_revealed, note_shown
from parlour_games.mahjong.rules import Board, Move, Shuffle
from parlour_games.mahjong.shape import Pair
from parlour_games.mahjong.view.remarks import Offer

READING_SECONDS = 1.2
SHORT_WAY_BACK = 5  # moves; beyond it, a shuffle is the kinder first choice


class Step(IntEnum):
    NONE = 0
    WHERE = 1
    HOW = 2
    PAIR = 3


class Hints:
    def __init__(self, table: Table[Board, Move], on_step: Callable[[Sequence[int]], None]) -> None:
        self._table = table
        self._on_step = on_step
        self._step = Step.NONE
        self._advice: Advice | None = None
        self._reading = table.timeline.tween(0)

    @property
    def pair(self) -> Pair | None:
        return self._advice.pair if self._advice and self._step == Step.PAIR else None

    @property
    def tiles(self) -> Sequence[int]:
        """Those that are pointed out. Before the last step it is the one to be worked out."""
        if self.pair or not (self._advice and self._advice.pair):
            return self.pair or ()
        faces = self._table.state.faces
        return [
            max(self._advice.pair, key=lambda t: (kind_of(faces[t]) != "number", len(faces[t])))
        ]

    @property
    def method(self) -> Method | None:
        is_due = self._step == Step.HOW and self.tiles
        return method_for(self._table.state.faces[self.tiles[0]]) if is_due else None

    def help_unasked(self) -> None:
        """After a run of guesses. It stops short of the pair."""
        if self._step < Step.HOW:
            self._ask(Step.HOW)

    def forget(self) -> None:
        """The board has changed, or the player wants to play on."""
        self._advice, self._reading = None, self._table.timeline.tween(0)
        self._step = Step.NONE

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
        may_undo = bool(table.undoable) and not table.occasion.duel
        return Offer(tr("No moves left"), detail, [shuffle] + [undo] * may_undo)

    def _shuffle(self) -> None:
        self._table.play(Shuffle())

    def _ask(self, least: Step = Step.WHERE) -> None:
        table = self._table
        if self._advice and self._advice.pair:
            self._hear(least, self._advice)
        elif not table.working:
            plan = table.notes.get(Attempt).plan
            table.work(advise(table.state, plan), partial(self._hear, least))

    def _hear(self, least: Step, advice: Advice) -> None:
        table, board = self._table, self._table.state
        self._advice = advice
        table.assist()
        note_hint(table.notes, advice)
        table.sound("hint" if advice.pair else "bump")
        if not advice.pair:
            return
        self._step = Step(min(max(self._step + 1, least), Step.PAIR))
        # A classic tile and a shape have nothing to work out.
        if board.classic or (self._step == Step.HOW and not self.method):
            self._step = Step.PAIR
        faces = [board.faces[tile] for tile in self.tiles]
        if self._step == Step.HOW:
            note_shown(table.notes, faces)
        elif self._step == Step.PAIR and not board.classic:
            note_revealed(table.notes, board, faces)
        self._on_step(self.tiles)
