"""Every screen: its name, a way to it, and the way back to the menu."""

from collections.abc import Iterator
from contextlib import suppress

from parlour import find_modes, today
from parlour.driver import Unreachable
from parlour.play.duel import one_table_options
from parlour.play.household import new_seed
from parlour.plugin.registry import load_registry
from parlour.scenes.dialogs import SetupScene
from parlour.scenes.household.greeting import GreetingScene
from parlour.scenes.household.pin import digest
from parlour.scenes.household.shelf import ShelfScene
from parlour.scenes.menu.menu import MenuScene
from parlour.scenes.scene import Scene
from parlour.scenes.table.play import PlayScene
from parlour.scenes.together.split_table import SplitScene
from soaking.findings import Fault
from soaking.rig import Rig
from staging import staged
from staging.staged_four import FRIENDS
from staging.steps import Route

MOST_PRESSES_OUT = 10
DEVICES = ("mouse", "touch", "keys", "pad")
EXITS = ("cancel", "menu", "back")  # the targets that lead towards the menu
GAMES = load_registry().games
HAS_HOUSE_RULES = any(mode.house_rules for game in GAMES for mode in game.modes)
PAGES = {
    **{start: page for game in staged.GAMES for start, page in game.PAGES.items()},
    "again": "result",
    "lesson/": "lesson",
    "look/": "looks",
}
"""Pages within a scene, by how the id of one of their targets begins."""
VARIANTS = {
    ("jar", "grand"): "grand",
    ("length", "short"): "short",
    ("dealer", "3"): "bout",
    ("test", "eye"): "eye test",
    ("shuffler", "friend"): "duel",
}
"""Tables that count as screens of their own, by an option of their game."""


SPLIT_MODES = [name for name, mode in find_modes().items() if not one_table_options(mode, 0)]
ROUTES = {
    "menu": Route(),
    "quit": Route("quit"),
    "confirm": Route("column/3 restart", "four", FRIENDS),
    "settings general": Route("settings"),
    "settings access": Route("settings tab/access"),
    "language": Route("settings settings/language"),
    "settings voice": Route("settings tab/voice"),
    "settings keys": Route("settings tab/keys"),
    "players": Route("players"),
    "greeting": Route(),
    "name": Route("players add"),
    "figure": Route("players add figure"),
    "pin": Route("players add pin"),
    "data": Route("players data"),
    "backups": Route("players data backups"),
    "calendar": Route("daily"),
    "records mine": Route("records"),
    "records household": Route("records tab/household"),
    "records unfinished": Route("column/3 back records tab/unfinished", "four", FRIENDS),
    "together duel": Route("together tab/duel"),
    "together cup": Route("together tab/cup"),
    "cup": Route("together tab/cup start confirm"),
    **{f"split {mode}": Route("", mode, {"players": 2}) for mode in SPLIT_MODES},
    "shelf": Route("trophies"),
    **({"shelf looks": Route("trophies tab/looks")} if any(g.looks for g in GAMES) else {}),
    **({"settings house": Route("settings tab/house")} if HAS_HOUSE_RULES else {}),
    "entercode": Route("code"),
    "pause": Route("pause", "dice/jar"),
    "showcode": Route("pause code", "four", FRIENDS),
    "nocode": Route(f"daily of/four day/{today()} pause code"),
    "help rules": Route("help", "shells"),
    "help controls": Route("help tab/controls", "mahjong"),
    **{name: route for game in staged.GAMES for name, route in game.ROUTES.items()},
    **{mode: Route("", mode) for mode in find_modes()},
    **{f"{mode} lesson": Route("help teach", mode) for mode in find_modes()},
}


def name_of(rig: Rig) -> str:
    top, targets = rig.app.launcher.stack.top, rig.app.compositor.targets
    page = next((PAGES[s] for s in PAGES if any(name.startswith(s) for name in targets)), "")
    if isinstance(top, PlayScene):
        session = top.sitting.session
        variant = next((VARIANTS[pair] for pair in session.options.items() if pair in VARIANTS), "")
        return f"{session.mode.id} {page or variant}".strip()
    if isinstance(top, SplitScene):
        return f"split {top.match.mode.id}"
    if isinstance(top, SetupScene):
        return f"{top._mode.id} setup {page or getattr(top._page, '_tab', '')}".strip()
    if isinstance(top, ShelfScene):
        return f"shelf {page}".strip()
    return f"{_kind_name(type(top))} {getattr(top, '_tab', '')}".strip()


def without_a_route() -> list[str]:
    """The kinds of scene that the soak would never set out for."""
    known = {name.split()[0] for name in ROUTES}
    kinds = set(_kinds_of(Scene)) - {PlayScene, SetupScene}  # by their mode
    return sorted(kind.__name__ for kind in kinds if _kind_name(kind) not in known)


def go_to(rig: Rig, screen: str) -> bool:
    """From the menu. What random input has changed may spoil a route, so this can fail."""
    clicks, mode, options = ROUTES[screen]
    if screen == "greeting":  # No press opens it. A player with a PIN is always asked.
        rig.change_setting("pin", digest("1234"))
        rig.probe.greet()
        rig.send()
    if mode:
        rig.play(mode, **options)
        if rig.outcome or (not options and name_of(rig) != mode):
            rig.play(mode, new_seed())
    with suppress(Unreachable):
        for target in clicks.split():
            if not _is_ready(rig, target):
                rig.settle()
            rig.choose(target)
        if name_of(rig) != screen:
            rig.settle()
    return name_of(rig) == screen


def walk_out(rig: Rig, device: str) -> None:
    """Back to the menu with one device alone."""
    way = []
    for _ in range(MOST_PRESSES_OUT):
        if isinstance(rig.app.launcher.stack.top, MenuScene):
            return
        way.append(name_of(rig))
        door = _only_door(rig)
        if device in ("keys", "pad") and door:
            _press_by_focus(rig, door, device)
        elif device == "keys":
            rig.press("esc")
        elif device == "pad":
            rig.pad("b")
        elif door := door or next((name for name in EXITS if name in rig.targets), None):
            with suppress(Unreachable):
                rig.choose(door, touch=device == "touch")
    raise Fault(f"There is no way out by {device} at {rig.size}: {' > '.join(way)}.")


def _only_door(rig: Rig) -> str | None:
    """Where Back would only resume a duel, or ask again who is playing."""
    stack = rig.app.launcher.stack
    doors = ["menu"] * isinstance(stack.base, SplitScene)
    if any(isinstance(scene, GreetingScene) for scene in stack.scenes):
        doors = ["confirm", "pin/reset", *(name for name in rig.targets if "player/" in name)]
    return next((name for name in doors if name in rig.targets), None)


def _press_by_focus(rig: Rig, target: str, device: str) -> None:
    hit, onward, accept = (rig.press, "tab", "enter") if device == "keys" else (rig.pad, "rb", "a")
    for _ in range(len(rig.targets) + 1):
        hit(onward)
        if rig.focused == target:
            hit(accept)
            return


def _is_ready(rig: Rig, target: str) -> bool:
    found = rig.app.compositor.targets.get(target)
    return bool(
        found and found.enabled and not (found.is_piece and rig.app.launcher.stack.top.busy)
    )


def _kind_name(kind: type[Scene]) -> str:
    return kind.__name__.removesuffix("Scene").lower()


def _kinds_of(kind: type[Scene]) -> Iterator[type[Scene]]:
    for each in kind.__subclasses__():
        if each.__module__.startswith("parlour"):
            yield each
            yield from _kinds_of(each)
