"""One run of one mode: its state, its history, undo and redo."""

import uuid
from collections.abc import Mapping
from typing import Any, Generic

import msgspec

from parlour.core import codes
from parlour.core.options import resolve_options
from parlour.core.progress import Progress
from parlour.core.rules import Move, Outcome, State
from parlour.core.ruleset import Ruleset, with_defaults

UNDO_DEPTH = 200  # moves


class UnreadableSave(ValueError):
    """The save is from a newer version of its game, or does not match the game's types."""


class Snapshot(msgspec.Struct, Generic[State, Move]):
    """All that a save holds. States are stored whole, so loading never replays a move."""

    version: int
    run: str
    seed: int
    options: dict[str, str]
    state: State
    moves: list[Move] = []
    past: list[State] = []
    """The state before each of the latest moves, oldest first."""
    future: list[tuple[Move, State]] = []
    """Undone moves with the states they led to; the next one to redo is last."""
    assisted: bool = False
    seconds: float = 0.0
    notes: dict[str, Any] = {}
    """What the view remembers about this run, which undo does not take back."""
    guest: int | None = None
    """The profile of the second player, in a game between two people."""
    opening: State | None = None
    """The state before the first move, once that has dropped out of `past`."""
    ending: State | None = None
    """The state in which the run first ended, once play has gone another way."""
    ended_unaided: bool = False
    """Whether that ending had had no help when it was undone."""
    in_series: bool = False
    """Whether it began with something carried over from the game before, such as a tally."""
    undecided: bool | None = None
    """For the game that holds a duel, whether that still goes on."""
    dealing: int = 1
    scoring: int = 1
    """The editions of the deal and of the scoring under which it began."""


class Session(Generic[State, Move]):
    def __init__(self, mode: Ruleset[State, Move], snapshot: Snapshot[State, Move]) -> None:
        self.mode = mode
        self._now = snapshot

    @classmethod
    def start(
        cls,
        mode: Ruleset[State, Move],
        options: Mapping[str, str],
        seed: int,
        progress: Progress | None = None,
    ) -> "Session[State, Move]":
        chosen = resolve_options(mode.options, options)
        prepared = mode.prepare(chosen, progress) if mode.prepare and progress else chosen
        kept = {key: prepared[key] for key in chosen}
        return cls._begin(mode, kept, seed, mode.rules.start(prepared, seed))

    @classmethod
    def load(cls, mode: Ruleset[State, Move], data: bytes) -> "Session[State, Move]":
        """Open what `save` wrote, through the mode's upgrades. Raises `UnreadableSave`."""
        current = _version(mode)
        try:
            plain = msgspec.json.decode(data)
            if not 1 <= plain["version"] <= current:
                raise ValueError(f"format {plain['version']} is not among 1 to {current}")
            for upgrade in mode.upgrades[plain["version"] - 1 :]:
                plain = upgrade(plain)
            generic: Any = Snapshot
            upgraded = msgspec.json.encode({**plain, "version": current})
            snapshot = msgspec.json.decode(upgraded, type=generic[mode.state_type, mode.move_type])
        except (msgspec.DecodeError, ValueError, LookupError, TypeError) as error:
            raise UnreadableSave(f"cannot open this save of {mode.id}: {error}") from error
        snapshot.options = snapshot.options | with_defaults(mode, snapshot.options)
        return cls(mode, snapshot)

    @classmethod
    def _begin(
        cls, mode: Ruleset[State, Move], options: dict[str, str], seed: int, state: State
    ) -> "Session[State, Move]":
        now: Snapshot[State, Move] = Snapshot(
            _version(mode), uuid.uuid4().hex, seed, options, state
        )
        now.dealing, now.scoring = mode.dealing_of(options), mode.scoring_of(options)
        return cls(mode, now)

    @classmethod
    def replayed(cls, mode: Ruleset[State, Move], transcript: bytes) -> "Session[State, Move]":
        """A finished game, at its end. Raises `ValueError` if the rules no longer allow it."""
        session = cls.load(mode, transcript)
        moves, session._now.moves = session._now.moves, []
        for move in moves:
            session.play(move)
        return session

    def save(self) -> bytes:
        return msgspec.json.encode(self._now)

    def following(self, seed: int, progress: Progress | None = None) -> "Session[State, Move]":
        """A new run with the same options: the rematch, or a restart."""
        if self.mode.again is None:
            return self.start(self.mode, self.options, seed, progress)
        last = self.state if self.ending is None else self.ending
        after = self._begin(self.mode, self._now.options, seed, self.mode.again(last, seed))
        after._now.in_series = after.state != self.mode.rules.start(self.options, seed)
        return after

    def transcript(self) -> bytes | None:
        """The run as a save that has its first state, and all of its moves still to be applied.

        None for a long run that was begun before saves kept their first state.
        """
        now = self._now
        if now.opening is None and len(now.past) < len(now.moves):
            return None
        first = now.opening if now.opening is not None else next(iter(now.past), now.state)
        return msgspec.json.encode(
            Snapshot(now.version, now.run, now.seed, now.options, first, now.moves)
        )

    @property
    def run(self) -> str:
        """An id that undo, redo and resuming keep, so that a result is counted once."""
        return self._now.run

    @property
    def seed(self) -> int:
        return self._now.seed

    @property
    def options(self) -> Mapping[str, str]:
        return self._now.options

    @property
    def next_options(self) -> Mapping[str, str]:
        """The options of the game that comes after this one."""
        if self.mode.advance and self.outcome:
            return self.mode.advance(self.options, self.state)
        return self.options

    @property
    def guest(self) -> int | None:
        return self._now.guest

    @property
    def guests(self) -> tuple[int, ...]:
        """The profiles in the seats after the first."""
        return () if self.guest is None else (self.guest,)

    def seat_guest(self, profile: int | None) -> None:
        two_people = self.mode.hotseat and self.mode.hotseat(self.options)
        self._now.guest = profile if two_people else None

    @property
    def code(self) -> str | None:
        """What deals this game again elsewhere, if anything can."""
        mode = self.mode
        options = mode.shared(self.options, self.state) if mode.shared else self.options
        return (
            None if options is None else codes.encode(mode, options, self.seed, self._now.dealing)
        )

    @property
    def scoring(self) -> int:
        return self._now.scoring

    @property
    def has_old_scoring(self) -> bool:
        return self._now.scoring != self.mode.scoring_of(self.options)

    @property
    def has_old_deal(self) -> bool:
        """Whether its seed would now deal another game."""
        return self._now.dealing != self.mode.dealing_of(self.options)

    @property
    def notes(self) -> dict[str, Any]:
        return self._now.notes

    @property
    def state(self) -> State:
        return self._now.state

    @property
    def history(self) -> tuple[Move, ...]:
        return tuple(self._now.moves)

    @property
    def assisted(self) -> bool:
        """Back at an ending that was reached without help, the run is as the records have it."""
        return self._now.assisted and not (self._now.ended_unaided and self.state == self.ending)

    @property
    def seconds(self) -> float:
        return self._now.seconds

    @property
    def outcome(self) -> Outcome | None:
        return self.mode.rules.outcome(self.state)

    @property
    def ending(self) -> State | None:
        """The state in which the run first ended. That ending is its result, whatever is undone."""
        if self._now.ending is not None:
            return self._now.ending
        furthest = self._now.future[0][1] if self._now.future else self.state
        return furthest if self.mode.rules.outcome(furthest) else None

    @property
    def is_off_record(self) -> bool:
        """Whether play has gone on from an undone ending, and not come back to the same outcome."""
        return self.ending is not None and self.mode.rules.outcome(self.ending) != self.outcome

    @property
    def in_series(self) -> bool:
        return self._now.in_series

    @property
    def is_unfinished(self) -> bool:
        """Whether a new game in its place would lose anything: a move, or a series."""
        if self._now.undecided is not None:
            return self._now.undecided
        return self.in_progress or self.in_series

    def hold_duel(self, *, undecided: bool) -> None:
        self._now.undecided = undecided

    @property
    def computer_to_move(self) -> bool:
        return self._is_computers(self.state)

    @property
    def in_progress(self) -> bool:
        """Whether dropping this run would throw away a move that the player made."""
        return self.outcome is None and any(not self._is_computers(s) for s in self._now.past)

    @property
    def can_undo(self) -> bool:
        return self.mode.undo and any(not self._is_computers(s) for s in self._now.past)

    @property
    def undoable(self) -> int:
        return self.mode.undo * sum(not self._is_computers(state) for state in self._now.past)

    @property
    def can_redo(self) -> bool:
        return bool(self._now.future)

    def play(self, move: Move) -> tuple[Any, ...]:
        """Make a move and return its events. Raises `IllegalMove`, and then changes nothing."""
        after, events = self.mode.rules.apply(self.state, move)
        self._now.ending = self.ending
        self._now.future.clear()
        self._advance(move, after)
        return events

    def tick(self, move: Move) -> tuple[Any, ...]:
        """Like `play`, for a report from a simulation: it changes the state but is not history."""
        self._now.state, events = self.mode.rules.apply(self.state, move)
        return events

    def undo(self) -> None:
        """Go back to the player's last turn, if there is one."""
        if not self.can_undo:
            return
        now = self._now
        now.ended_unaided |= self.outcome is not None and not now.assisted
        now.assisted = True
        while True:
            now.future.append((now.moves.pop(), now.state))
            now.state = now.past.pop()
            if not self.computer_to_move:
                return

    def redo(self) -> None:
        """Go forward to the player's next turn, as far as moves were undone."""
        while self._now.future:
            self._advance(*self._now.future.pop())
            if not self.computer_to_move:
                return

    def assist(self) -> None:
        """Mark the run as made with help."""
        self._now.assisted = True

    def spend(self, seconds: float) -> None:
        self._now.seconds += seconds

    def _advance(self, move: Move, after: State) -> None:
        now = self._now
        now.past.append(now.state)
        # Without undo, the past only has to tell whether the player has moved.
        depth = UNDO_DEPTH if self.mode.undo else 2
        if len(now.moves) == depth and not self.mode.real_time and now.opening is None:
            now.opening = now.past[0]
        del now.past[:-depth]
        now.moves.append(move)
        now.state = after

    def _is_computers(self, state: State) -> bool:
        opponent = self.mode.opponent
        if opponent is None or self.mode.rules.outcome(state) is not None:
            return False
        return opponent.to_move(state)


def _version(mode: Ruleset[Any, Any]) -> int:
    return len(mode.upgrades) + 1
