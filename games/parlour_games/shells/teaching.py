"""How the Shell Game is taught and rewarded. Money, which may be off, has its own rules."""

from collections.abc import Mapping, Sequence

from parlour import Duel, Goal, Lesson, Moment, Tier, Trophy
from parlour_games.shells import contest, staircase, tr
from parlour_games.shells.cast import character_of
from parlour_games.shells.circuit import DEALERS
from parlour_games.shells.rules import Picked, Started
from parlour_games.shells.shuffle import TOP_SPEED, Round
from parlour_games.shells.stall import STREET_ROUNDS, Stall

RULES = (
    tr("Start a round, see where the ball is, and follow its shell. Then pick it."),
    tr("The game never cheats. After a miss, Show me replays the shuffle with see-through shells."),
)
PAUSING = tr("After a pause the round is shown again. Pausing twice in a round counts as assisted.")
IN_THE_STREET = tr(
    "Each of the {n} rounds is faster and longer than the last. A miss costs one of three lives.",
    n=STREET_ROUNDS,
)
WITH_BETS = (
    tr(
        "The money is play money. A win pays as much as you bet, "
        "and the limit rises with the speed."
    ),
    tr("Your last balance is your score. Cash out to end the run early and keep it."),
)
WITH_STARS = (tr("A win earns stars, more at higher speeds."),)
IN_THE_TEST = tr(
    "The {n} rounds look for the speed at which you are right three times in four, "
    "so expect to miss some.",
    n=staircase.ROUNDS,
)
IN_A_DUEL = (
    tr(
        "One of you makes {n} moves. They are played twice at speed, with one secret swap added, "
        "and the other follows the ball. Then you change places.",
        n=contest.MOVES,
    ),
    tr("Most balls found in {n} rounds wins. A tie gets one more round.", n=contest.ROUNDS),
    tr("After a pause the shuffle goes on from where it stopped, so remember your shell."),
)
DUEL = Duel[Stall](
    goal=tr(
        "One shuffles and the other guesses, in turns. Help slows the shuffles that you watch."
    ),
    one_table=lambda handicap: {"betting": "off", "shuffler": "friend", "handicap": str(handicap)},
)
BRONZE_WINS = 2
LESSONS: tuple[Lesson[Stall], ...] = (
    Lesson(
        tr("Press Start, and keep your eye on the ball."),
        lambda now: now.of(Started),
        "start",
        tr("Press {accept} on Start, and keep your eye on the ball."),
    ),
    Lesson(tr("When the shells stop, pick the one with the ball."), lambda now: now.of(Picked)),
    # A start must not end the last one, or the table would change its size in a shuffle.
    Lesson(tr("It gets faster. After a miss, Show me replays it."), lambda now: now.of(Picked)),
)


def more_rules(stall: Stall) -> Sequence[str]:
    if stall.contest:
        return IN_A_DUEL
    return (PAUSING, *_rules_alone(stall))


def _rules_alone(stall: Stall) -> Sequence[str]:
    if stall.bout:
        return (
            character_of(stall).rule,
            tr(
                "A slow practice round comes first. Then win {n} rounds before your lives run out. "
                "Each miss costs a life and a star.",
                n=stall.bout.goal,
            ),
        )
    if stall.is_street:
        return (IN_THE_STREET, *(WITH_BETS if stall.betting else WITH_STARS))
    return (IN_THE_TEST,)


def _won(now: Moment[Stall]) -> list[Round]:
    """Not against a friend, who could make it easy."""
    return [each.round for each in now.of(Picked) if not (each.round.missed or now.state.contest)]


def _won_at(now: Moment[Stall]) -> int:
    return max((played.speed for played in _won(now)), default=0)


def _saw_through(now: Moment[Stall]) -> bool:
    return any({"feint", "turn"} <= {step.kind for step in played.steps} for played in _won(now))


TROPHIES: tuple[Trophy[Stall], ...] = (
    Trophy(
        "five",
        tr("Keen eye"),
        tr("win 5 rounds running"),
        lambda now: now.state.streak,
        5,
        feat=tr("Won 5 in a row"),
        tier="bronze",
    ),
    Trophy(
        "fifteen",
        tr("Hawk eye"),
        tr("win 15 rounds running"),
        lambda now: now.state.streak,
        15,
        feat=tr("Won 15 in a row"),
        tier="gold",
    ),
    Trophy(
        "tricks",
        tr("Not fooled"),
        tr("see through a feint and a turn"),
        _saw_through,
        feat=tr("Followed a feint"),
        tier="silver",
    ),
    Trophy(
        "fastest",
        tr("A blur"),
        tr("win at the top speed"),
        _won_at,
        TOP_SPEED,
        feat=tr("Won at top speed"),
        tier="gold",
    ),
)


def medal(stall: Stall) -> Tier | None:
    bout = stall.bout
    if bout and bout.is_won:
        return "silver" if bout.misses else "gold"
    return "bronze" if bout and bout.wins >= BRONZE_WINS else None


GOAL = Goal[Stall](
    tr.plural(
        "Win {n} round for bronze, the bout for silver, with no miss for gold.",
        "Win {n} rounds for bronze, the bout for silver, with no miss for gold.",
        BRONZE_WINS,
    ),
    lambda now: medal(now.state),
)


def daily(day: int) -> Mapping[str, str]:
    return {"betting": "off", "dealer": str(day % len(DEALERS) + 1), "bout": "short"}
