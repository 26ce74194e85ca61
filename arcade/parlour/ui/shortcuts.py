"""The commands that keys and gamepad buttons stand for."""

from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

from parlour.ui.key_names import COMMANDS, button_name, key_name
from parlour.ui.source import Device
from parlour.words import listed, tr


class Shortcut(NamedTuple):
    """The first key and the first button are the ones that hints name."""

    keys: tuple[str, ...]
    buttons: tuple[str, ...] = ()


class Hotkey(NamedTuple):
    """A command of a game's own. Its id is a `shortcut` for a target, and `{id}` in a prompt."""

    id: str
    description: str
    key: str
    """Such as "k". It must be one that Parlour does not use, and it gives way to the player's."""
    button: str | None = None
    """On a pad: "x", "back" or "rs"."""


class Controls(NamedTuple):
    """What decides the names of the keys and buttons that the player has in hand."""

    keys: Mapping[str, str] = {}
    """By command, those that the player or the keyboard's layout has moved."""
    labels: Mapping[str, str] = {}
    """What is printed on the keys that go by another name."""
    pad: str = ""
    """Its make, if that is known."""
    hotkeys: tuple[Hotkey, ...] = ()
    """Those of the game on the table."""

    def hotkey(self, command: str) -> Hotkey | None:
        return next((each for each in self.hotkeys if each.id == command), None)


class Group(NamedTuple):
    """Commands that are held to steer, and that hints name together."""

    commands: tuple[str, ...]
    on_pad: str | None = None


SHORTCUTS = {
    "left": Shortcut(("left",), ("left",)),
    "right": Shortcut(("right",), ("right",)),
    "up": Shortcut(("up",), ("up",)),
    "down": Shortcut(("down",), ("down",)),
    "next": Shortcut(("tab",), ("rb",)),
    "previous": Shortcut(("shift+tab",), ("lb",)),
    "accept": Shortcut(("enter", "space"), ("a",)),
    "back": Shortcut(("esc", "backspace"), ("b",)),
    "pause": Shortcut(("p", "pause"), ("start",)),
    "undo": Shortcut(("z", "ctrl+z"), ("lt",)),
    "redo": Shortcut(("y", "ctrl+y", "ctrl+shift+z"), ("rt",)),
    "hint": Shortcut(("h",), ("y",)),
    "turn": Shortcut(("r",), ("x",)),
    "hold": Shortcut(("c",), ("back",)),
    "view": Shortcut(("v",), ("rs",)),
    "tilt-up": Shortcut(("w",)),
    "tilt-left": Shortcut(("a",)),
    "tilt-down": Shortcut(("s",)),
    "tilt-right": Shortcut(("d",)),
    "zoom-in": Shortcut(("+",)),
    "zoom-out": Shortcut(("-",)),
    "help": Shortcut(("f1",), ("ls",)),
    "mute": Shortcut(("m",)),
    "read-row": Shortcut(("f2",), ("flick right",)),
    "read-column": Shortcut(("f3",), ("flick down",)),
    "read-board": Shortcut(("f4",), ("flick up",)),
    "read-move": Shortcut(("f5",), ("flick left",)),
    "read-score": Shortcut(("f6",), ("flick left twice",)),
    "fullscreen": Shortcut(("f11", "alt+enter")),
    "quit": Shortcut(("ctrl+q",)),
    **{str(digit): Shortcut((str(digit),)) for digit in range(10)},
}
ALIASES = {"shuffle": "turn"}
"""Commands that borrow the key and the button of another, which their games do not use."""
GROUPS = {
    "tilt": Group(("tilt-up", "tilt-left", "tilt-down", "tilt-right"), tr("Right stick")),
    "zoom": Group(("zoom-in", "zoom-out")),
}
WAYS = ("up", "left", "down", "right")
READING = ("read-row", "read-column", "read-board", "read-move", "read-score")
STEERING = tuple(command for group in GROUPS.values() for command in group.commands)


def canonical(command: str) -> str:
    """The name in `SHORTCUTS` that a command goes by. Raises `ValueError`."""
    name = ALIASES.get(command, command)
    if name not in SHORTCUTS:
        raise ValueError(f"there is no shortcut {command!r}")
    return name


REMAPPABLE = tuple(command for command in COMMANDS if command in SHORTCUTS)
"""Directions stay together on a page of the settings, whether that holds four or six."""
FIXED_KEYS = frozenset({"left", "right", "up", "down", "enter", "esc", "tab", "f11"})
"""They always work and cannot be given away, so that no one is locked out of the settings."""
SPARE_BUTTONS = ("x", "back", "rs")
"""Those of a pad that only games use."""


def can_bind(key: str) -> bool:
    return bool(key) and key not in FIXED_KEYS and not key.isdecimal() and not _is_modifier(key)


def _is_modifier(key: str) -> bool:
    return not {"ctrl", "alt", "shift", "meta", "super"}.isdisjoint(key.split())


def key_commands(chosen: Mapping[str, str]) -> dict[str, str]:
    """The command of each key, given the keys that the player has chosen."""
    return dict(_key_commands(tuple(chosen.items())))


@lru_cache(maxsize=4)  # Each key cap asks, in every frame.
def _key_commands(pairs: tuple[tuple[str, str], ...]) -> Mapping[str, str]:
    chosen = dict(pairs)
    commands = {
        key: command
        for command, (keys, _) in SHORTCUTS.items()
        for key in keys
        if key in FIXED_KEYS or not (command in chosen and key == keys[0])
    }
    return commands | {key: c for c, key in chosen.items() if c in REMAPPABLE and can_bind(key)}


def rebound(chosen: Mapping[str, str], command: str, key: str) -> dict[str, str]:
    """With a new key for a command. One that is left without gets the old key in exchange.

    Steering alone may be left with no key, so that W, A, S and D can stand in for the arrows.
    Raises `ValueError`, in a player's words.
    """
    if _is_modifier(key):
        raise ValueError(tr("Choose a single key, without Ctrl, Alt or Shift."))
    if not can_bind(key) and key != SHORTCUTS[command].keys[0]:
        raise ValueError(tr("That key always keeps its job."))
    rival = next((c for c in REMAPPABLE if c != command and _main_key(c, chosen) == key), None)
    keys = {each: its for each, its in chosen.items() if each not in (command, rival)}
    keys |= {command: key} if can_bind(key) else {}
    if rival and (old := _main_key(command, chosen)) and can_bind(old):
        keys[rival] = old
    if rival and rival not in STEERING and not _main_key(rival, keys):
        raise ValueError(tr("“{command}” has that key. Move it first.", command=COMMANDS[rival]))
    return keys


def _main_key(command: str, chosen: Mapping[str, str]) -> str | None:
    key = chosen.get(command, SHORTCUTS[command].keys[0])
    return key if key_commands(chosen).get(key) == command else None


def _moving_keys(controls: Controls) -> str:
    """The arrows always work, so they are named until all four ways have other keys."""
    keys = [_keys_of(way, controls)[0] for way in WAYS]
    return tr("Arrows") if set(keys) & set(WAYS) else listed(*(_printed(k, controls) for k in keys))


def shortcut_name(command: str, device: Device, controls: Controls) -> str | None:
    """What to press for a command on a device, where that is a key or a button."""
    if device not in ("keys", "pad"):
        return None
    if command == "move":
        return tr("D-pad") if device == "pad" else _moving_keys(controls)
    if group := GROUPS.get(command):
        names = (shortcut_name(each, device, controls) for each in group.commands)
        return group.on_pad if device == "pad" else listed(*names) or None
    if device == "keys":
        return next((_printed(key, controls) for key in _keys_of(command, controls)), None)
    own = controls.hotkey(command)
    buttons = (own.button,) if own else SHORTCUTS[canonical(command)].buttons
    return next((button_name(button, controls.pad) for button in buttons if button), None)


def _keys_of(command: str, controls: Controls) -> tuple[str, ...]:
    """Those that it still has, the player's own first."""
    chosen = controls.keys
    if own := controls.hotkey(command):
        return () if own.key in key_commands(chosen) else (own.key,)
    command = canonical(command)
    if not chosen:
        return SHORTCUTS[command].keys
    keys, commands = (chosen.get(command, ""), *SHORTCUTS[command].keys), key_commands(chosen)
    return tuple(key for key in keys if commands.get(key) == command)


def _printed(key: str, controls: Controls) -> str:
    return key_name(controls.labels.get(key, key))
