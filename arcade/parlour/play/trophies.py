"""The trophies that there are, and earning them."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any, Literal, NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from parlour.core import daily
from parlour.play import looks, medals
from parlour.plugin.extras import Emblem, Moment, Tier, Trophy
from parlour.plugin.game import Game, Mode
from parlour.plugin.registry import Registry
from parlour.storage.store import Store
from parlour.words import captioned, tr
from parlour.words.forms import month_name
from parlour.words.messages import Message

RECORD = "parlour/trophies"
MODES_IN_FORMAT_3 = 5  # the goal of All-rounder, up to the last format that kept no `earned`
HABIT = 20  # days


class Shelf(Struct, frozen=True):
    reached: dict[str, int] = {}
    """The furthest that the player has come towards each trophy."""
    earned: frozenset[str] | None = None
    """They stay earned, whatever becomes of their goals. None if stored in format 3 or before."""
    habit_days: frozenset[str] = frozenset()
    """The dates that have counted towards Creature of habit."""

    def joined(self, other: "Shelf") -> "Shelf":
        most = dict(
            sorted([*self.reached.items(), *other.reached.items()], key=lambda pair: pair[1])
        )
        return Shelf(most, self.won(()) | other.won(()), self.habit_days | other.habit_days)

    def won(self, prizes: Iterable["Prize"]) -> frozenset[str]:
        met = {p.key for p in prizes if p.key != "modes" and self.reached.get(p.key, 0) >= p.goal}
        if self.earned is None and self.reached.get("modes", 0) >= MODES_IN_FORMAT_3:
            met.add("modes")
        return frozenset(met | (self.earned or set()))


class Prize(NamedTuple):
    key: str
    title: str
    detail: str
    goal: int
    feat: str
    emblem: Emblem | None = None
    """That of its mode."""
    unaided: bool = False
    """Whether its mode offers help that would forfeit it."""
    tier: Tier | None = None
    kind: Literal["trophy", "look", "badge"] = "trophy"


def prizes(registry: Registry) -> list[Prize]:
    declared = (
        Prize(
            f"{mode.id}/{trophy.id}",
            trophy.title,
            captioned(mode.title, trophy.detail),
            trophy.goal,
            _feat(trophy),
            mode.emblem,
            trophy.unaided and bool(mode.undo or mode.hint),
            trophy.tier,
        )
        for mode in registry.modes.values()
        for trophy in mode.trophies
    )
    kinds = len(registry.modes)
    return [
        Prize(
            "modes",
            tr("All-rounder"),
            tr("Finish a game of every kind"),
            kinds,
            tr("Played them all"),
        ),
        Prize(
            "games",
            tr.context("trophy for one who plays often", "Regular"),
            tr("Finish 50 games"),
            50,
            tr("Played 50 games"),
        ),
        Prize(
            "daily",
            tr("Today’s special"),
            tr("Solve a daily, or score in it"),
            1,
            tr("Played a daily"),
        ),
        Prize(
            "dailies",
            tr("Creature of habit"),
            tr.plural(
                "Complete a daily on {n} day", "Complete a daily on {n} different days", HABIT
            ),
            HABIT,
            tr.plural("A daily on {n} day", "Dailies on {n} days", HABIT),
        ),
        *declared,
    ]


def badge_prize(badge: medals.Badge) -> Prize:
    detail, feat = tr("Win a medal for every day of the month"), tr("A medal for every day")
    key, title = badge.month.isoformat(), month_name(badge.month)
    return Prize(key, title, detail, badge.days, feat, tier=badge.tier, kind="badge")


def _feat(trophy: Trophy[Any]) -> str:
    """A plain detail may begin in lower case. A message would lose its translation if changed."""
    detail = trophy.detail
    return trophy.feat or (
        detail if isinstance(detail, Message) else detail[:1].upper() + detail[1:]
    )


class Awards:
    def __init__(self, registry: Registry, on_trophy: Callable[[Prize], object]) -> None:
        """`on_trophy` hears of each that the player at the table earns."""
        self._registry, self._on_trophy = registry, on_trophy
        self._prizes = {prize.key: prize for prize in prizes(registry)}

    def hear(self, store: Store, mode: Mode[Any, Any], moment: Moment[Any], helped: bool) -> None:
        """`helped` is for a run that was assisted, or whose deal could have been rehearsed."""
        open_to_it = (trophy for trophy in mode.trophies if not (helped and trophy.unaided))
        measures = {f"{mode.id}/{trophy.id}": trophy.measure(moment) for trophy in open_to_it}
        self._announce(self._raise(store, measures))

    def count_games(self, store: Store, guests: Iterable[int] = ()) -> None:
        """Bring the trophies for finished games up to the results, for everyone who sat there."""
        for player in (store.profile, *guests):
            own = Store(store.database, player)
            games = own.records.games_finished()
            unplayed = [m for m in self._registry.modes.values() if m.id not in games]
            # Asking may load a library, so it waits until nothing else stands in the way.
            is_all = all(m.unavailable for m in unplayed) and all(m.why_off() for m in unplayed)
            kinds = len(self._registry.modes) - len(unplayed) * (not (is_all and games))
            won = self._raise(own, {"modes": kinds, "games": sum(games.values())}, anew="modes")
            self._announce(won if player == store.profile else ())

    def count_daily(self, store: Store) -> None:
        """A daily has been completed for the first time. A habit grows by one a day at most."""
        progress, today = store.progress(RECORD), daily.today().isoformat()
        shelf = progress.get(Shelf)
        days = shelf.reached.get("dailies", 0)
        if today not in shelf.habit_days and days < HABIT:
            progress.update(Shelf, lambda now: replace(now, habit_days=now.habit_days | {today}))
            self._announce(self._raise(store, {"daily": 1, "dailies": days + 1}))

    def give_medal(
        self, store: Store, mode: Mode[Any, Any], moment: Moment[Any], *, is_later: bool
    ) -> str:
        """For the ending of a daily. Returns its mark."""
        mark, badge = medals.award(store, mode, moment, is_later=is_later)
        self._announce([badge_prize(badge)] if badge else ())
        return mark

    def unlock_looks(self, store: Store, game: Game) -> None:
        where = tr("Choose it under Trophies")
        new = looks.unlock(store, game)
        self._announce(Prize(look.id, look.title, where, 1, where, kind="look") for look in new)

    def _announce(self, won: Iterable[Prize]) -> None:
        for prize in won:
            self._on_trophy(prize)

    def _raise(self, store: Store, measures: Mapping[str, int], anew: str = "") -> list[Prize]:
        """Returns those that are newly earned. Only the measure `anew` may go down."""
        progress, every = store.progress(RECORD), list(self._prizes.values())
        capped = {key: min(int(value), self._prizes[key].goal) for key, value in measures.items()}
        met = {key for key, value in capped.items() if value and value == self._prizes[key].goal}

        def raised(shelf: Shelf) -> Shelf:
            before = shelf.reached
            moved = {k: v for k, v in capped.items() if v > before.get(k, 0) or (v and k == anew)}
            return replace(shelf, reached=before | moved, earned=shelf.won(every) | met)

        shelf = progress.get(Shelf)
        if (after := raised(shelf)).reached == shelf.reached and after.earned == shelf.won(every):
            return []
        progress.update(Shelf, raised)
        return [self._prizes[key] for key in capped if key in met - shelf.won(every)]
