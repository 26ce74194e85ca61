"""A player's bests, and the note that a run keeps of its showings."""

from collections.abc import Callable, Mapping

from msgspec import Struct

from parlour import Best, Moment, Progress, dotted, numeral
from parlour_games.shells import tr, words
from parlour_games.shells.rules import FIRST_PURSE, Stall


class Showings(Struct, frozen=True):
    """How often the round with this number was shown again after a pause."""

    round: int = 0
    again: int = 0


class Record(Struct, frozen=True):
    balance: Best = Best()
    streak: Best = Best()
    stars: Best = Best()
    top_speed: int = 1
    betting: bool = True
    """As last played. Without it, the menu says nothing of money."""
    star_streak: Best = Best()
    """In runs without betting."""

    def after(self, stall: Stall, assisted: bool) -> "Record":
        return Record(
            self.balance.after(stall.purse if stall.purse > FIRST_PURSE else 0, assisted),
            self.streak.after(stall.longest * stall.betting, assisted),
            self.stars.after(stall.stars, assisted),
            max(self.top_speed, stall.speed if stall.streak else 1),
            stall.betting,
            self.star_streak.after(stall.longest * (not stall.betting), assisted),
        )

    def joined(self, other: "Record") -> "Record":
        return Record(
            self.balance.joined(other.balance),
            self.streak.joined(other.streak),
            self.stars.joined(other.stars),
            max(self.top_speed, other.top_speed),
            self.betting,
            self.star_streak.joined(other.star_streak),
        )

    def headline(self, betting: bool) -> str | None:
        """Two separate records, which need not be of one run."""
        # The highest balance is not the best score, which is what a run ends with.
        if betting:
            most, streak = self.balance, self.streak
            lines = [tr("Top balance: {amount}", amount=_worded(most, words.money))]
        else:
            most, streak = self.stars, self.star_streak
            lines = [tr("Most stars: {stars}", stars=_worded(most))]
        if not (most.unaided or most.assisted):
            lines.clear()
        if streak.unaided or (streak.assisted and not lines):
            lines.append(tr("Best streak: {wins}", wins=_worded(streak)))
        return dotted(*lines) or None


def note(now: Moment[Stall]) -> None:
    if (before := now.bests.get(Record)).after(now.state, now.assisted) != before:
        now.bests.update(Record, lambda record: record.after(now.state, now.assisted))


def best(progress: Progress) -> str | None:
    record = progress.get(Record)
    return record.headline(record.betting)


def slot(options: Mapping[str, str]) -> str:
    return "main" if options["betting"] == "on" else "no-betting"


def _worded(best: Best, write: Callable[[int], str] = numeral) -> str:
    """The unaided best or, until there is one, the assisted."""
    # Translators: a best, such as "$150", that was reached with help.
    return write(best.unaided) if best.unaided else tr("{best} assisted", best=write(best.assisted))
