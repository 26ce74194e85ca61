"""Play money, names and narration. None of it looks at a hidden ball, so none can give it away."""

from collections.abc import Iterator, Mapping, Sequence

from parlour import Moment, numeral, sentences, voiced
from parlour_games.shells import tr
from parlour_games.shells.cast import CAST, character_of
from parlour_games.shells.contest import Contest
from parlour_games.shells.rules import Marked, Picked, Rehearsed, Started, is_duel
from parlour_games.shells.shuffle import USUAL_SHELLS, Step
from parlour_games.shells.stall import Stall
from parlour_games.shells.street import STARTING_SPEEDS

TITLE = tr("The Shell Game")
START = tr.context("a run or a round", "Start")
STREET, CIRCUIT, EYE_TEST = tr("Street"), tr("Circuit"), tr("Eye test")
TWO_PLAYERS = tr("Two players")
SPEEDS = {str(n): voiced(numeral(n), tr("Speed {n}", n=n)) for n in STARTING_SPEEDS}
NAMES = {
    "no-betting": tr("No betting"),
    "circuit": CIRCUIT,
    "short-bout": tr("Short bouts"),
    "eye-test": EYE_TEST,
    "two-players": TWO_PLAYERS,
    "betting": tr("Betting"),
    "on": tr.context("betting", "On"),
    "off": tr.context("betting", "Off"),
    "speed": tr("First speed"),
    **SPEEDS,
}

# By place, where there are three. More shells go by their numbers.
_SHELL_NAMES = (tr("Left shell"), tr("Middle shell"), tr("Right shell"))
_PICKS = (
    tr("You pick the left shell."),
    tr("You pick the middle shell."),
    tr("You pick the right shell."),
)
_BALL_AT = (
    tr("The ball is under the left shell."),
    tr("The ball is under the middle shell."),
    tr("The ball is under the right shell."),
)
_ROWS = {
    3: tr("Three shells stand in a row."),
    4: tr("Four shells stand in a row."),
    5: tr("Five shells stand in a row."),
}


def money(amount: int) -> str:
    # Translators: play money, in any currency that suits the language.
    printed = tr("${amount}", amount=amount)
    return voiced(printed, tr.plural("{n} dollar", "{n} dollars", amount))


def stars(count: int) -> str:
    return tr.plural("{n} star", "{n} stars", count)


def speed(steps: int) -> str:
    return tr("Speed {n}", n=steps)


def score_words(score: int, slot: str) -> str:
    return {"main": money, "eye-test": speed}.get(slot, stars)(score)


def game_words(options: Mapping[str, str]) -> str:
    if is_duel(options):
        return TWO_PLAYERS
    if (dealer := options.get("dealer", "none")) != "none":
        return tr("Against {name}", name=CAST[int(dealer)].name)
    return EYE_TEST if options.get("test") == "eye" else STREET


def shell_name(place: int, shells: int) -> str:
    return _SHELL_NAMES[place] if shells == USUAL_SHELLS else tr("Shell {n}", n=place + 1)


def balls_at(places: tuple[int, ...], shells: int) -> str:
    """For balls that are on show."""
    first, *others = sorted(places)
    if others:
        return tr("The balls are under shells {a} and {b}.", a=first + 1, b=others[0] + 1)
    if shells == USUAL_SHELLS:
        return _BALL_AT[first]
    return tr("The ball is under shell {n}.", n=first + 1)


def step_words(step: Step) -> str:
    """All that anybody sees of a move. Shells are numbered by their places, from 1."""
    at = dict(zip("abcd", (place + 1 for place in step.places), strict=False))
    match step.kind, len(step.places):
        case "feint", _:
            move = tr("{a} and {b} feint.", **at)
        case "pass", _:
            move = tr("A pass between {a} and {b}.", **at)
        case "turn", _:
            move = tr("{a} goes to {c}. The others shift.", **at)
        case "swap", 4:
            move = tr("{a} and {b} swap. So do {c} and {d}.", **at)
        case "swap", 2:
            move = tr("{a} and {b} swap.", **at)
        case _:
            move = ""
    return sentences(move, tr("The table turns.") if step.spin else None)


def next_in(contest: Contest, names: Sequence[str]) -> str:
    """Before a round of a duel."""
    if left := contest.moves_left:
        name = names[contest.shuffler]
        return tr.plural("{name}, make {n} move", "{name}, make {n} moves", left, name=name)
    return tr("{name}, are you ready?", name=names[contest.guesser])


def narrate(now: Moment[Stall]) -> Iterator[str]:
    """This is said as the move is made, so a pick's answer is left for the view to tell."""
    for event in now.events:
        match event:
            case Started():
                contest = now.state.contest
                yield tr("Round {n}.", n=contest.round if contest else now.state.rounds)
            case Rehearsed(step):
                yield step_words(step)
            case Marked(place):
                yield _pick(place, now.state.shells)
            case Picked(played) if played.picked is not None:
                yield _pick(played.picked, played.shells)


def describe(now: Moment[Stall]) -> Iterator[str]:
    stall = now.state
    if stall.bout:
        yield character_of(stall).rule
    # A bout's next round may have more shells, which would tell that the last was won.
    yield _ROWS[stall.round.shells if stall.round else stall.shells]
    if contest := stall.contest:
        if stall.under_way:
            yield tr("Round {n} is under way.", n=contest.round)
        elif now.is_retold and not stall.is_over:
            yield next_in(contest, [seat.name for seat in now.seats])
    elif stall.under_way:
        yield tr("Round {n} is under way.", n=stall.rounds)
    elif rounds := stall.rounds:
        yield tr.plural("You have played {n} round.", "You have played {n} rounds.", rounds)
    if now.is_retold and stall.balls and not (stall.under_way or stall.is_over):
        yield balls_at(stall.balls, stall.shells)


def _pick(place: int, shells: int) -> str:
    return _PICKS[place] if shells == USUAL_SHELLS else tr("You pick shell {n}.", n=place + 1)
