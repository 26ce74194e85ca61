"""The people who share this computer, the games that it has, and who is playing."""

import random
from collections.abc import Callable, Mapping, Sequence
from datetime import date
from itertools import chain
from typing import Any

from parlour.core import daily, house_rules
from parlour.core.codes import Deal
from parlour.core.progress import Progress
from parlour.core.ruleset import Ruleset, with_defaults
from parlour.core.seats import GUEST, Seat
from parlour.core.session import Session
from parlour.play.trophies import Awards, Prize
from parlour.plugin.game import Mode
from parlour.plugin.registry import Registry
from parlour.storage.preferences import Preferences
from parlour.storage.profiles import Profile, Profiles
from parlour.storage.store import Store
from parlour.toys.cast import FIGURES
from parlour.words.customs import AUTO
from parlour.words.language import Language, language_for


class Household:
    def __init__(
        self, registry: Registry, preferences: Preferences, on_trophy: Callable[[Prize], object]
    ) -> None:
        self.registry, self.preferences = registry, preferences
        self.profiles = Profiles(self.store.database)
        self.awards = Awards(registry, on_trophy)
        self.last_played = ("", "")
        """A mode's id and a slot, on which the calendar and the records open."""
        self._player = next(p for p in self.profiles.all() if p.id == self.store.profile)

    @property
    def store(self) -> Store:
        return self.preferences.store

    @property
    def language(self) -> Language:
        """The present player's, with their notation."""
        code, notation = self.preferences.language, self.preferences.now.notation
        if code == AUTO or not self.registry.has_language(code):
            code = self.preferences.system_language
        return language_for(code, notation)

    @property
    def player(self) -> Profile:
        """As last seen, if they have been deleted in mid-game."""
        self._player = self.profiles.find(self.store.profile) or self._player
        return self._player

    def switch_to(self, profile: int | None) -> Profile:
        """To this player if they exist, and else to the one who played last, or the first."""
        self.preferences.switch_to(Store.of(self.store.database, profile))
        return self.player

    def player_called(self, name: str) -> Profile | None:
        """Whoever has that name, or else had it once."""
        players = self.profiles.all()
        now = (player for player in players if player.name == name)
        return next(chain(now, (p for p in players if name in self._former_names(p))), None)

    def change(self, before: Profile, after: Profile) -> None:
        """A player's name and colour."""
        self.profiles.change(after)
        names = dict.fromkeys((*self._former_names(before), before.name))
        self.set_for(after, "former_names", tuple(name for name in names if name != after.name))

    def figure_of(self, player: Profile | None) -> str:
        """Until players choose, their numbers give each another. With no player it is a guest's."""
        if player is None:
            return GUEST.figure
        chosen: str = Store(self.store.database, player.id).setting("figure")
        return chosen if chosen in FIGURES else list(FIGURES)[(player.id - 1) % len(FIGURES)]

    def seat_of(self, player: Profile | None) -> Seat:
        return Seat("player", player.name, player.id, self.figure_of(player)) if player else GUEST

    def progress(self, mode: Ruleset[Any, Any]) -> Progress:
        return self.store.progress(self.registry.find(mode.id)[0].id)

    def head_to_head(self, mode: Ruleset[Any, Any], seats: Sequence[Seat]) -> tuple[int, int, int]:
        """The first seat's games against the second: won, lost and drawn."""
        first, second = (seat.profile for seat in seats)
        if first is None or second is None:
            return 0, 0, 0
        return Store(self.store.database, first).records.head_to_head(mode.id, second)

    def progress_of(self, player: Profile, game: str) -> Progress:
        return Store(self.store.database, player.id).progress(game)

    def options_to_offer(self, mode: Mode[Any, Any]) -> dict[str, str]:
        """Those of the player's last game, or else those that the mode has for a newcomer."""
        last = self.store.last_options(mode)
        first = {} if self.store.has_played(mode) else mode.first_options
        return {**last, **first, **self.fixed(mode)}

    def fixed(self, mode: Ruleset[Any, Any]) -> dict[str, str]:
        """The options that house rules fix."""
        return house_rules.fixed_by(self.store.house_rules(mode))

    def refusal(self, mode: Ruleset[Any, Any], options: Mapping[str, str]) -> str | None:
        """Why a house rule forbids a game with these options, if one does."""
        return house_rules.refusal(self.store.house_rules(mode), with_defaults(mode, options))

    def daily_deal(self, mode: Ruleset[Any, Any], day: date) -> Deal:
        deal = daily.deal(mode, day)
        return deal._replace(options={**deal.options, **self.fixed(mode)})

    def set_for(self, player: Profile, key: str, value: object) -> None:
        """One setting of any player."""
        if player.id == self.store.profile:
            self.preferences.change(key, value)
        else:
            Store(self.store.database, player.id).set(key, value)

    def deal(
        self, mode: Ruleset[Any, Any], options: Mapping[str, str], seed: int | None = None
    ) -> Session[Any, Any]:
        """A new game of free play, with the chosen guest in any second seat."""
        session = Session.start(
            mode, options, new_seed() if seed is None else seed, self.progress(mode)
        )
        guest = self.profiles.find(self.preferences.now.guest)
        session.seat_guest(guest.id if guest and guest.id != self.store.profile else None)
        return session

    def _former_names(self, player: Profile) -> tuple[str, ...]:
        return tuple(Store(self.store.database, player.id).setting("former_names"))


def new_seed() -> int:
    return random.getrandbits(32)
