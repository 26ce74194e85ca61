"""What is remembered of a player, and the notes that a run keeps of its showings."""

from collections.abc import Callable, Mapping
from datetime import date
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from parlour import (
    Best,
    Chart,
    Moment,
    Progress,
    Reading,
    captioned,
    dotted,
    either,
    numeral,
    short_date,
    today,
)
from parlour_games.shells import tr, words
from parlour_games.shells.circuit import DEALERS, FULL_WINS, MOST_STARS
from parlour_games.shells.rules import Started, is_duel
from parlour_games.shells.stall import FIRST_PURSE, Stall

DEALS_KEPT = 500
Ear = Literal["slides", "notes", "words"]


class Showings(Struct, frozen=True):
    """How often the round with this number was shown again after a pause."""

    round: int = 0
    again: int = 0


class Watched(Struct, frozen=True):
    """How far a duel's round with this number had been shown when the game was closed."""

    round: int = 0
    seconds: float = 0


class Hearing(Struct, frozen=True):
    """How the player wants to hear the moves."""

    ear: Ear = "slides"


class Seen(Struct, frozen=True):
    """The latest deals that the player has begun, by seed, code, daily or chance."""

    deals: tuple[int, ...] = ()

    def joined(self, older: "Seen") -> "Seen":
        return Seen(tuple(dict.fromkeys(older.deals + self.deals))[-DEALS_KEPT:])


class Record(Struct, frozen=True):
    """The street's bests."""

    balance: Best = Best()
    streak: Best = Best()
    stars: Best = Best()
    """This and `balance` are from runs that had no end. They are shown, and never added to."""
    top_speed: int = 1
    betting: bool = True
    """As last played. Without it, the menu says nothing of money."""
    star_streak: Best = Best()
    """In runs without betting."""
    run_balance: Best = Best()
    run_stars: Best = Best()

    def after(self, stall: Stall, assisted: bool) -> "Record":
        gained = stall.purse if stall.purse > FIRST_PURSE else 0
        return replace(
            self,
            run_balance=self.run_balance.after(gained, assisted),
            run_stars=self.run_stars.after(stall.stars, assisted),
            streak=self.streak.after(stall.longest * stall.betting, assisted),
            star_streak=self.star_streak.after(stall.longest * (not stall.betting), assisted),
            top_speed=max(self.top_speed, stall.speed if stall.streak else 1),
            betting=stall.betting,
        )

    def joined(self, other: "Record") -> "Record":
        return Record(
            self.balance.joined(other.balance),
            self.streak.joined(other.streak),
            self.stars.joined(other.stars),
            max(self.top_speed, other.top_speed),
            self.betting,
            self.star_streak.joined(other.star_streak),
            self.run_balance.joined(other.run_balance),
            self.run_stars.joined(other.run_stars),
        )

    def headline(self, betting: bool) -> str | None:
        """Two separate records, which need not be of one run."""
        # The highest balance is not the best score, which is what a run ends with.
        if betting:
            most, streak = self.run_balance, self.streak
            line = tr("Top balance: {amount}", amount=_worded(most, words.money))
        else:
            most, streak = self.run_stars, self.star_streak
            line = tr("Most stars: {stars}", stars=_worded(most))
        first = self.earlier(betting) if most == Best() else line
        shows_streak = streak.unaided or (streak.assisted and not first)
        second = tr("Best streak: {wins}", wins=_worded(streak)) if shows_streak else None
        return dotted(first, second) or None

    def earlier(self, betting: bool) -> str | None:
        most, write = (self.balance, words.money) if betting else (self.stars, words.stars)
        return None if most == Best() else tr("Earlier rules: {best}", best=_worded(most, write))


class Circuit(Struct, frozen=True):
    stars: dict[int, Best] = {}
    """By dealer."""

    def stars_of(self, dealer: int) -> Best:
        return self.stars.get(dealer, Best())

    def has_beaten(self, dealer: int) -> bool:
        """With help or without, so that a slowed game goes round the circuit too."""
        return self.stars_of(dealer) != Best()

    def is_open(self, dealer: int) -> bool:
        return dealer == 1 or self.has_beaten(dealer - 1) or self.has_beaten(dealer)

    def after(self, dealer: int, stars: int, assisted: bool) -> "Circuit":
        return Circuit(self.stars | {dealer: self.stars_of(dealer).after(stars, assisted)})

    def headline(self) -> str | None:
        earned, most = sum(best.unaided for best in self.stars.values()), MOST_STARS * len(DEALERS)
        line = tr.plural(
            "Circuit: {earned} of {n} star", "Circuit: {earned} of {n} stars", most, earned=earned
        )
        return line if earned else None


class Measurement(Struct, frozen=True):
    day: date
    speed: int


class Eyesight(Struct, frozen=True):
    tests: dict[int, Measurement] = {}
    """Those taken without help, by their deals."""

    @property
    def in_order(self) -> list[Measurement]:
        return sorted(self.tests.values(), key=lambda test: test.day)

    def headline(self) -> str | None:
        if not self.tests:
            return None
        speed = self.in_order[-1].speed
        brief = captioned(tr("Eye test"), numeral(speed))
        return either(tr("Last eye test: speed {n}", n=speed), brief)


def note(now: Moment[Stall]) -> None:
    stall, assisted, deal = now.state, now.assisted, now.state.deal
    if deal is not None and stall.rounds == 1 and now.of(Started):
        now.progress.update(Seen, Seen((deal,)).joined)
    if stall.is_street:
        if (before := now.bests.get(Record)).after(stall, assisted) != before:
            now.bests.update(Record, lambda record: record.after(stall, assisted))
    elif bout := stall.bout:
        if now.events and bout.is_won and bout.goal == FULL_WINS:
            now.bests.update(Circuit, lambda was: was.after(bout.dealer, bout.stars, assisted))
    elif now.events and now.outcome and now.outcome.score and deal is not None and not assisted:
        test = {deal: Measurement(today(), now.outcome.score)}
        now.bests.update(Eyesight, lambda was: Eyesight(was.tests | test))


def best(progress: Progress) -> str | None:
    record = progress.get(Record)
    others = progress.get(Circuit).headline(), progress.get(Eyesight).headline()
    return record.headline(record.betting) or dotted(*others) or None


def charts(progress: Progress) -> list[Chart]:
    readings = [
        Reading(short_date(test.day), test.speed, words.speed(test.speed))
        for test in progress.get(Eyesight).in_order
    ]
    return [Chart("eye", tr("Eye speed"), readings)]


def slot(options: Mapping[str, str]) -> str:
    if is_duel(options):
        return "two-players"
    if options.get("dealer", "none") != "none":
        return "short-bout" if options.get("bout") == "short" else "circuit"
    if options.get("test") == "eye":
        return "eye-test"
    return "no-betting" if options.get("betting") == "off" else "main"


def has_no_money(options: Mapping[str, str]) -> bool:
    """Only the street is ever played for it, whatever the option `betting` says."""
    return slot(options) != "main"


def advance(options: Mapping[str, str], stall: Stall) -> Mapping[str, str]:
    """A dealer who is beaten makes way for the next."""
    bout = stall.bout
    if bout and bout.is_won and bout.goal == FULL_WINS and bout.dealer + 1 in DEALERS:
        return {**options, "dealer": str(bout.dealer + 1)}
    return options


def _worded(best: Best, write: Callable[[int], str] = numeral) -> str:
    """The unaided best or, until there is one, the assisted."""
    # Translators: a best, such as "$150", that was reached with help.
    return write(best.unaided) if best.unaided else tr("{best} assisted", best=write(best.assisted))
