"""The looks that a player has unlocked, and the one that they have chosen for each game."""

from typing import NamedTuple

from msgspec import Struct

from parlour.plugin.game import Game
from parlour.plugin.rewards import GameLook, Unlock
from parlour.storage.settings import Settings
from parlour.storage.store import Store
from parlour.words import tr

RECORD = "parlour/looks"
GAMES_FOR = (0, 3, 10, 25, 50)  # finished games, for a game's first look, its second and so on
GAMES_FOR_EACH_MORE = 25


class Wardrobe(Struct, frozen=True):
    unlocked: dict[str, frozenset[str]] = {}
    """By game. They stay unlocked, whatever becomes of what they asked for."""


class Offer(NamedTuple):
    """A look, and how near the player is to it."""

    look: GameLook
    task: str
    reached: int
    goal: int
    is_open: bool


def chosen_look(game: Game, settings: Settings) -> str:
    """Empty for a game that has none."""
    known, chosen = [look.id for look in game.looks], settings.looks.get(game.id, "")
    return chosen if chosen in known else next(iter(known), "")


def offers(store: Store, game: Game) -> list[Offer]:
    kept = store.progress(RECORD).get(Wardrobe).unlocked.get(game.id, frozenset())
    finished, found = store.records.games_finished(), []
    for place, look in enumerate(game.looks):
        if place and isinstance(look.unlock, Unlock):
            task, measure, goal = look.unlock
            reached = int(measure(store.progress(game.id)))
        else:
            goal = look.unlock if place and isinstance(look.unlock, int) else _games_for(place)
            task = tr.plural("Finish {n} game", "Finish {n} games", goal)
            reached = sum(finished.get(mode.id, 0) for mode in game.modes)
        found.append(Offer(look, task, reached, goal, look.id in kept or reached >= goal))
    return found


def unlock(store: Store, game: Game) -> list[GameLook]:
    """Keep those that have been earned. Returns the ones that are new."""
    progress = store.progress(RECORD)
    kept = progress.get(Wardrobe).unlocked.get(game.id, frozenset())
    new = [o.look for o in offers(store, game) if o.goal and o.is_open and o.look.id not in kept]

    def added(now: Wardrobe) -> Wardrobe:
        own = now.unlocked.get(game.id, frozenset()) | {look.id for look in new}
        return Wardrobe(now.unlocked | {game.id: own})

    if new:
        progress.update(Wardrobe, added)
    return new


def _games_for(place: int) -> int:
    last = min(place, len(GAMES_FOR) - 1)
    return GAMES_FOR[last] + GAMES_FOR_EACH_MORE * (place - last)
