"""The figures of a run in the street, of a bout, of the eye test, and of a duel."""

from collections.abc import Sequence
from functools import partial

from parlour import Colour, Figure, Mark, dotted, either, theme, voiced
from parlour_games.shells import staircase, tr
from parlour_games.shells.cast import CAST
from parlour_games.shells.circuit import Bout
from parlour_games.shells.contest import ROUNDS, Contest
from parlour_games.shells.stall import LIVES, STREET_ROUNDS, Stall
from parlour_games.shells.words import money

COUNT_SECONDS = 0.7
WIDE = 1.6  # the share of a main figure
LIFE, LOST_LIFE = Mark("heart", Colour.hex("#ff6b81")), Mark("cross", theme.MUTED)
WIN, TO_WIN = Mark("check", theme.GOLD), Mark("minus", theme.MUTED)


def figures(
    stall: Stall, stake: int, assisted: bool, daily: tuple[str, str] | None
) -> list[Figure]:
    speed = Figure("speed", tr("Speed"), stall.speed, share=0.9)
    main = partial(Figure, "winnings", main=True, assisted=assisted, share=WIDE)
    if bout := stall.bout:
        name = dotted(*daily) if daily and not assisted else _against(bout)
        wins = [WIN if win < bout.wins else TO_WIN for win in range(bout.goal)]
        tally = main(name, _out_of(bout.wins, bout.goal), marks=wins, share=2.2)
        return [tally, _lives(stall, stall.lives + bout.misses), speed]
    if stall.trials is not None:
        return [main(tr("Round"), _round(stall, staircase.ROUNDS)), speed]
    lives, number = _lives(stall, LIVES), _round(stall, STREET_ROUNDS)
    run = Figure("round", tr("Round"), number, share=1.3)
    if not stall.betting:
        return [main(tr("Stars"), stall.stars, counts=COUNT_SECONDS), lives, run, speed]
    run = run._replace(caption=either(tr("Round, speed {n}", n=stall.speed), tr("Round")))
    # A stake goes at once, and winnings count up as their coins arrive.
    pace = COUNT_SECONDS * (1 if stall.under_way else 2)
    limit = either(tr("Bet, up to {limit}", limit=money(stall.limit)), tr("Bet"))
    bet = Figure("bet", limit, stake, money, share=WIDE)
    if stall.is_over:
        bet = bet._replace(caption=tr("Bet"), value=voiced("–", tr("none")))
    return [main(tr("Balance"), stall.purse, money, pace), bet, lives, run]


def contest_figures(contest: Contest, names: Sequence[str]) -> list[Figure]:
    rounds, sides = max(ROUNDS, contest.round), []
    for seat, name in enumerate(names):
        guesses = contest.guesses(seat)
        marks = [WIN if found else LOST_LIFE for found in guesses]
        marks += [TO_WIN] * (rounds - len(marks))
        sides.append(Figure(f"found/{seat}", name, sum(guesses), share=WIDE, marks=marks))
    return [sides[0], Figure("round", tr("Round"), _out_of(contest.round, rounds)), sides[1]]


def _against(bout: Bout) -> str:
    return either(tr("Wins against {name}", name=CAST[bout.dealer].name), tr("Wins"))


def _lives(stall: Stall, at_first: int) -> Figure:
    hearts = [LIFE if life < stall.lives else LOST_LIFE for life in range(at_first)]
    return Figure("lives", tr("Lives"), stall.lives, share=1.2, marks=hearts)


def _round(stall: Stall, rounds: int) -> str:
    """The one under way, or else the next."""
    return _out_of(rounds - stall.rounds_left + (not stall.is_over), rounds)


def _out_of(count: int, most: int) -> str:
    return voiced(tr("{n}/{most}", n=count, most=most), tr("{n} of {most}", n=count, most=most))
