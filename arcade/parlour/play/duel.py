"""Two people against each other, with no screen: on a board each, or at one."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from parlour.core.progress import Notes, Progress
from parlour.core.rules import Outcome
from parlour.core.seats import GUEST, Seat
from parlour.core.session import Session
from parlour.play.household import Household, new_seed
from parlour.play.run import Run
from parlour.plugin.extras import Moment
from parlour.plugin.game import Mode
from parlour.storage.saves import SaveSlot
from parlour.words import tr

KEY = "parlour/duel"  # in the notes of the first side's game, which hold the rest of the duel
MOST_HELP = 3
FACTORS = (1, 1.25, 1.5, 2)  # of a side's measure, by how much more help it has
HEAD_STARTS = (0, 15, 30, 60)  # seconds, in a race
RANKS = {"lost": 0, "drawn": 1, "finished": 1, "won": 2}


class Entrant(Struct, frozen=True):
    """A player goes by name, since their number is another's in another database."""

    name: str = ""
    """Empty for a guest."""
    guest: int = 1
    """Tells one guest from another."""
    help: int = 0
    choice: str = ""


class Terms(Struct, frozen=True):
    entrants: tuple[Entrant, Entrant] = (Entrant(), Entrant(guest=2))
    attacks: bool = False
    options: dict[str, str] = {}
    """Those that were given on the command line, for both sides."""

    @property
    def handicap(self) -> int:
        return self.entrants[1].help - self.entrants[0].help


class _Kept(Struct, frozen=True):
    terms: Terms
    other: str | None = None
    """The save of the second side's game."""
    winner: int | None = None


def seat_of(household: Household, entrant: Entrant) -> Seat:
    if player := household.player_called(entrant.name):
        return household.seat_of(player)
    return GUEST._replace(name=entrant.name or tr("Guest {n}", n=entrant.guest))


class Match:
    """One duel in its slot. It is also where the runs of its sides are saved."""

    def __init__(self, household: Household, slot: SaveSlot, session: Session[Any, Any]) -> None:
        """Raises `ValueError` if the save holds no duel that can be read."""
        self._household, self._slot = household, slot
        self.name, self.session = slot.name, slot.session
        self.mode: Mode[Any, Any] = household.registry.find(session.mode.id)[1]
        self._kept = msgspec.convert(session.notes.get(KEY), _Kept)
        self.terms = self._kept.terms
        self.on_decided: Callable[[], object] = lambda: None
        self.seats = tuple(seat_of(household, entrant) for entrant in self.terms.entrants)
        others = [Session.load(self.mode, self._kept.other.encode())] if self._kept.other else []
        self.runs = [SideRun(household, self, s, n) for n, s in enumerate([session, *others])]

    @classmethod
    def start(
        cls,
        household: Household,
        slot: SaveSlot,
        mode: Mode[Any, Any],
        terms: Terms,
        seed: int | None = None,
    ) -> "Match":
        seed = new_seed() if seed is None else seed
        given = household.fixed(mode) | terms.options
        if options := one_table_options(mode, terms.handicap):
            return cls._begin(household, slot, terms, Session.start(mode, options | given, seed))
        sessions = []
        for entrant in terms.entrants:
            duel, progress = mode.duel, _progress(household, mode, seat_of(household, entrant))
            choice = entrant.choice or next(iter(duel.choices or ()), "")
            own = dict(duel.options(progress, choice)) if duel.options else {}
            sessions.append(Session.start(mode, own | given, seed, progress))
        return cls._begin(household, slot, terms, *sessions)

    @classmethod
    def _begin(
        cls,
        household: Household,
        slot: SaveSlot,
        terms: Terms,
        lead: Session[Any, Any],
        other: Session[Any, Any] | None = None,
    ) -> "Match":
        lead.notes[KEY] = msgspec.to_builtins(
            _Kept(terms, other.save().decode() if other else None)
        )
        lead.hold_duel(undecided=True)
        return cls(household, slot, lead)

    def rematch(self, slot: SaveSlot) -> "Match":
        """At one board it goes on with the series, where the mode has one."""
        if self.is_split:
            return self.start(self._household, slot, self.mode, self.terms)
        following = self.runs[0].session.following(new_seed())
        return self._begin(self._household, slot, self.terms, following)

    @property
    def is_split(self) -> bool:
        return len(self.runs) > 1

    @property
    def is_decided(self) -> bool:
        return not self.runs[0].session.is_unfinished

    @property
    def winner(self) -> int | None:
        return self._kept.winner

    @property
    def outcome(self) -> Outcome | None:
        if not self.is_decided:
            return None
        if self.winner is None:
            return Outcome("drawn", tr("A draw!"))
        return Outcome(
            "finished", tr("{name} wins!", name=self.seats[self.winner].name), seat=self.winner
        )

    @property
    def seconds(self) -> float:
        return max(run.session.seconds for run in self.runs)

    @property
    def seconds_left(self) -> float | None:
        limit = self.mode.duel.seconds
        return None if limit is None else max(limit - self.seconds, 0)

    def advantage(self, side: int) -> int:
        """How much more help it has than the other."""
        return max(self.terms.handicap * (1 if side else -1), 0)

    def wait_of(self, side: int) -> float:
        """The seconds that are left of the other side's head start."""
        return max(HEAD_STARTS[self.advantage(1 - side)] * self.mode.duel.race - self.seconds, 0)

    def factor(self, side: int) -> float:
        return 1 if self.mode.duel.race else FACTORS[self.advantage(side)]

    def standing(self, side: int) -> int | None:
        """With its handicap. None where there is nothing to count."""
        session, measure = self.runs[side].session, self.mode.duel.measure
        score = session.outcome.score if session.outcome else None
        amount = measure(session.state) if measure else score
        return None if amount is None else round(amount * self.factor(side))

    def is_done(self, side: int) -> bool:
        session, is_done = self.runs[side].session, self.mode.duel.is_done
        has_ended = session.outcome is not None or bool(is_done and is_done(session.state))
        return has_ended or self.is_decided or self.seconds_left == 0

    def spend(self, seconds: float) -> None:
        """A side's clock stops when it is done, and the other's goes on."""
        for run in [run for side, run in enumerate(self.runs) if not self.is_done(side)]:
            run.session.spend(seconds)
        self.decide()

    def attack(self, side: int, moment: Moment[Any]) -> Sequence[Any]:
        """The moves that this moment sends to the other side."""
        attack = self.mode.duel.attack
        is_open = self.terms.attacks and self.is_split and not self.is_done(1 - side)
        return list(attack.moves(moment)) if attack and is_open else ()

    def decide(self) -> None:
        """Record the result, once there is one."""
        outcomes = [run.session.outcome for run in self.runs]
        has_won = self.mode.duel.race and any(o and o.result == "won" for o in outcomes)
        if self.is_decided or not (has_won or all(map(self.is_done, range(len(self.runs))))):
            return
        if self.is_split:
            first, second = map(self._merit, (0, 1))
            winner = None if first == second else int(second > first)
        else:
            winner = outcomes[0].seat if outcomes[0] else None
        lead, household = self.runs[0].session, self._household
        self._kept = replace(self._kept, winner=winner)
        lead.hold_duel(undecided=False)
        players = [seat.profile for seat in self.seats]
        with household.store.database.together():
            self.write(lead)
            self._slot.write_duel(lead, players, winner)
            self.on_decided()
            others = {*players} - {household.store.profile}
            household.awards.count_games(household.store, filter(None, others))

    def write(self, session: Session[Any, Any]) -> None:
        lead, *others = (run.session for run in self.runs)
        other = others[0].save().decode() if others else None
        lead.notes[KEY] = msgspec.to_builtins(replace(self._kept, other=other))
        self._slot.write(lead)
        self.session = lead

    def close(self, session: Session[Any, Any]) -> None:
        self.write(session)

    def _merit(self, side: int) -> tuple[int, int, float]:
        """In a game that is played for a measure, how it ended does not count."""
        duel, session = self.mode.duel, self.runs[side].session
        result = session.outcome.result if session.outcome else "finished"
        is_won, standing = result == "won", self.standing(side)
        rank = RANKS[result] if duel.measure is None else is_won * duel.race
        speed = -session.seconds / self.factor(side) if is_won and standing is None else 0
        return rank, standing or 0, speed


class SideRun(Run[Any, Any]):
    """One side's game, or the game of both. It teaches its own player, and wins no trophy."""

    def __init__(
        self, household: Household, match: Match, session: Session[Any, Any], side: int
    ) -> None:
        self._match, self._side = match, side
        super().__init__(household, match, session)
        self.progress = _progress(household, self.mode, match.seats[side])

    @property
    def is_over(self) -> bool:
        return self._match.is_done(self._side)

    def read_records(self) -> None:
        self.seats = self._match.seats[:: -1 if self._side else 1]
        self.head_to_head = self._household.head_to_head(self.mode, self.seats)
        self._first_try = self._best = None

    def _earn(self, events: Sequence[Any]) -> Moment[Any]:
        moment = self._record(events)
        self._match.decide()
        if moment.outcome:
            self.read_records()
        return moment


def one_table_options(mode: Mode[Any, Any], handicap: int) -> dict[str, str] | None:
    """None for a mode whose duel has a board for each side."""
    if mode.duel.one_table:
        return dict(mode.duel.one_table(handicap))
    defaults: Mapping[str, str] = {option.key: option.default for option in mode.options}
    tries = ({**defaults, o.key: value} for o in mode.options for value in o.values)
    return next((options for options in tries if mode.hotseat and mode.hotseat(options)), None)


def _progress(household: Household, mode: Mode[Any, Any], seat: Seat) -> Progress:
    player = household.profiles.find(seat.profile)
    return (
        household.progress_of(player, household.registry.find(mode.id)[0].id)
        if player
        else Notes({})
    )
