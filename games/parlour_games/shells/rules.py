"""The rules of the Shell Game. Start fixes the stake and the shuffle; the pick resolves them."""

from collections.abc import Iterator, Mapping

from msgspec import Struct
from msgspec.structs import replace

from parlour import IllegalMove, Option, Outcome, Rng, resolve_options
from parlour_games.shells import circuit, staircase, street, tr
from parlour_games.shells.circuit import DEALERS, Bout
from parlour_games.shells.contest import HANDICAPS, SLEIGHTS, Contest, Sleight
from parlour_games.shells.dealing import Repertoire, draw_up
from parlour_games.shells.shuffle import Round, Step
from parlour_games.shells.staircase import Trial
from parlour_games.shells.stall import FIRST_PURSE, LIVES, Stall

OPTIONS = (
    Option("betting", ("on", "off"), "on"),
    Option("speed", tuple(map(str, street.STARTING_SPEEDS)), "1"),
    Option("dealer", ("none", *map(str, DEALERS)), "none"),
    Option("bout", ("full", "short"), "full"),
    Option("test", ("off", "eye"), "off"),
    Option("shuffler", ("dealer", "friend"), "dealer"),
    Option("handicap", tuple(map(str, HANDICAPS)), "0"),
)
DEALER_SHIFT = 56  # bits; each dealer, and the eye test, makes a deal of its own from a seed


class Start(Struct, frozen=True, tag=True):
    stake: int = 0


class Pick(Struct, frozen=True, tag=True):
    place: int


class Leave(Struct, frozen=True, tag=True):
    """Cash out, finish, or give up."""


class Rehearse(Struct, frozen=True, tag=True):
    """In a duel, one move of the shuffler's."""

    sleight: Sleight


class Rehearsed(Struct, frozen=True):
    step: Step


class Started(Struct, frozen=True):
    round: Round


class Marked(Struct, frozen=True):
    """The first of two picks. No shell is lifted until the second."""

    place: int


class Picked(Struct, frozen=True):
    round: Round
    prize: int
    """In the street: dollars won over the stake, or stars."""


class Left(Struct, frozen=True):
    pass


Move = Start | Pick | Leave | Rehearse
Event = Started | Marked | Picked | Left | Rehearsed


class ShellRules:
    def start(self, options: Mapping[str, str], seed: int) -> Stall:
        """A friend comes before a dealer, a dealer before the eye test, and the street last."""
        chosen = resolve_options(OPTIONS, options)
        if is_duel(chosen):
            contest = Contest(int(chosen["handicap"]))
            return Stall(False, contest.speed, 0, Rng.seeded(seed), contest=contest)
        if chosen["dealer"] != "none":
            return _start_bout(int(chosen["dealer"]), chosen["bout"] == "short", seed)
        if chosen["test"] == "eye":
            rng = Rng.seeded(seed ^ (len(DEALERS) + 1) << DEALER_SHIFT)
            test = Stall(False, staircase.FIRST_SPEED, 0, rng, rounds_left=staircase.ROUNDS)
            return _set_out(replace(test, trials=()))
        betting = chosen["betting"] == "on"
        purse = FIRST_PURSE * betting
        return _set_out(Stall(betting, int(chosen["speed"]), 0, Rng.seeded(seed), purse))

    def moves(self, state: Stall) -> Iterator[Move]:
        if state.under_way:
            yield from map(Pick, _open_places(state))
        elif state.contest and not state.is_over:
            yield from map(Rehearse, SLEIGHTS) if state.contest.moves_left else [Start()]
        elif not state.is_over:
            yield from map(Start, state.stakes)
            if state.rounds:
                yield Leave()

    def apply(self, state: Stall, move: Move) -> tuple[Stall, tuple[Event, ...]]:
        if state.is_over:
            raise IllegalMove("the run is over")
        if state.round and state.under_way:
            if not (isinstance(move, Pick) and move.place in _open_places(state)):
                raise IllegalMove("pick one of the shells")
            return _pick(state, state.round, move.place)
        if state.contest:
            if move not in self.moves(state):
                raise IllegalMove("the shuffler makes the moves, and then the guesser starts")
            return _take_turn(state, state.contest, move)
        if isinstance(move, Rehearse):
            raise IllegalMove("the dealer does the shuffling")
        if isinstance(move, Start):
            if move.stake not in state.stakes:
                raise IllegalMove("that stake is not allowed")
            return _begin(state, move.stake)
        if isinstance(move, Pick) or not state.rounds:
            raise IllegalMove("start a round first")
        return replace(state, left=True), (Left(),)

    def outcome(self, state: Stall) -> Outcome | None:
        if not state.is_over:
            return None
        if state.contest:
            if (seat := state.contest.leader) is None:
                return Outcome("drawn", tr("A draw!"))
            headline = tr("The second player wins!") if seat else tr("The first player wins!")
            return Outcome("finished", headline, seat=seat)
        if state.bout:
            if state.bout.is_won:
                return Outcome("won", tr("You beat the dealer!"), score=state.bout.stars)
            return Outcome("lost", tr("The dealer wins. Good try!"), score=0)
        if state.trials is not None:
            if state.left:
                return Outcome("finished", tr("Test stopped"))
            return Outcome("finished", tr("Test complete"), score=staircase.threshold(state.trials))
        score = state.purse if state.betting else state.stars
        return Outcome("finished", _street_headline(state), score=score)


def is_duel(options: Mapping[str, str]) -> bool:
    return options.get("shuffler") == "friend"


def _take_turn(state: Stall, contest: Contest, move: Move) -> tuple[Stall, tuple[Event, ...]]:
    """The ball is put down only once the moves are made."""
    if isinstance(move, Rehearse):
        step = contest.step_of(move.sleight)
        contest = replace(contest, moves=(*contest.moves, step))
        return replace(state, contest=contest, round=None), (Rehearsed(step),)
    ball, rng = state.rng.below(state.shells)
    return _begin(replace(state, ball=ball, rng=rng), 0)


def _start_bout(dealer: int, is_short: bool, seed: int) -> Stall:
    bout = Bout(dealer, circuit.SHORT_WINS if is_short else circuit.FULL_WINS)
    lives = circuit.SHORT_LIVES if is_short else LIVES
    rng = Rng.seeded(seed ^ dealer << DEALER_SHIFT)
    return _set_out(Stall(False, bout.speed, 0, rng, lives=lives, bout=bout), DEALERS[dealer].balls)


def _set_out(stall: Stall, balls: int = 1) -> Stall:
    ball, rng = stall.rng.below(stall.shells)
    second = None
    if balls > 1:
        second, rng = rng.choice([place for place in range(stall.shells) if place != ball])
    return replace(stall, ball=ball, second_ball=second, rng=rng, deal=stall.rng.state)


def _open_places(state: Stall) -> list[int]:
    return [place for place in range(state.shells) if state.round and place != state.round.marked]


def _deal(state: Stall) -> tuple[tuple[Step, ...], Rng]:
    if state.contest:
        return state.contest.deal(state.rng)
    if state.bout:
        return state.bout.deal(state.rng)
    if state.trials is not None:
        return draw_up(Repertoire(), staircase.SWAPS, state.rng)
    return street.deal(state.speed, state.rng)


def _begin(state: Stall, stake: int) -> tuple[Stall, tuple[Event, ...]]:
    steps, rng = _deal(state)
    begun = Round(
        stake,
        state.speed,
        state.ball,
        steps,
        shells=state.shells,
        second_start=state.second_ball,
        is_practice=state.bout is not None and state.bout.needs_practice,
    )
    after = replace(state, purse=state.purse - stake, round=begun, rng=rng, rounds=state.rounds + 1)
    return after, (Started(begun),)


def _pick(state: Stall, played: Round, place: int) -> tuple[Stall, tuple[Event, ...]]:
    if played.second_start is not None and played.marked is None:
        return replace(state, round=replace(played, marked=place)), (Marked(place),)
    done = replace(played, picked=place)
    ball, *others = done.ends
    after = _settle(
        replace(state, round=done, ball=ball, second_ball=min(others, default=None)), done
    )
    if not (done.is_practice or state.contest):
        streak = 0 if done.missed else state.streak + 1
        after = replace(after, streak=streak, longest=max(state.longest, streak))
    prize = 0 if done.missed else done.stake or after.stars - state.stars
    return after, (Picked(done, prize * state.is_street),)


def _settle(state: Stall, done: Round) -> Stall:
    won = not done.missed
    if contest := state.contest:
        contest = replace(contest, found=(*contest.found, won), moves=())
        return replace(state, contest=contest, speed=contest.speed)
    if bout := state.bout:
        if done.is_practice:
            bout = replace(bout, practised=bout.practised + 1)
        else:
            bout = replace(bout, wins=bout.wins + won, misses=bout.misses + (not won))
        lives = state.lives - (done.missed and not done.is_practice)
        return replace(state, bout=bout, speed=bout.speed, lives=lives, stars=bout.stars)
    if state.trials is not None:
        trials = (*state.trials, Trial(done.speed, won))
        speed = staircase.next_speed(trials)
        return replace(state, trials=trials, speed=speed, rounds_left=state.rounds_left - 1)
    return street.settle(state, done.stake, won)


def _street_headline(state: Stall) -> str:
    if state.left and state.betting:
        return tr("Cashed out. Well played!") if state.purse > FIRST_PURSE else tr("Cashed out")
    if state.left:
        return tr("Well watched!") if state.stars else tr("Come back soon!")
    if not state.stakes:
        return tr("Out of money. Good try!")
    return tr("You went the distance!") if state.lives else tr("Out of lives. Good try!")
