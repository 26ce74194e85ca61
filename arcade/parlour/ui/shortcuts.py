"""The commands that keys and gamepad buttons stand for."""

from collections.abc import Mapping
from typing import NamedTuple

from parlour.ui.source import Device


class Shortcut(NamedTuple):
    """The first key and the first button are the ones that hints name."""

    keys: tuple[str, ...]
    buttons: tuple[str, ...] = ()


class Controls(NamedTuple):
    """What decides the names of the keys and buttons that the player has in hand."""

    keys: Mapping[str, str] = {}
    """By command, those that the player or the keyboard's layout has moved."""
    labels: Mapping[str, str] = {}
    """What is printed on the keys that go by another name."""
    pad: str = ""
    """Its make, if that is in `PAD_NAMES`."""


class Group(NamedTuple):
    """Commands that are held to steer, and that hints name together."""

    description: str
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
    "fullscreen": Shortcut(("f11", "alt+enter")),
    "quit": Shortcut(("ctrl+q",)),
    **{str(digit): Shortcut((str(digit),)) for digit in range(10)},
}
ALIASES = {"shuffle": "turn"}
"""Commands that borrow the key and the button of another, which their games do not use."""
GROUPS = {
    "tilt": Group(
        "Tilt or move the view", ("tilt-up", "tilt-left", "tilt-down", "tilt-right"), "Right stick"
    ),
    "zoom": Group("Zoom in and out", ("zoom-in", "zoom-out")),
}
WAYS = ("up", "left", "down", "right")
STEERING = tuple(command for group in GROUPS.values() for command in group.commands)


def canonical(command: str) -> str:
    """The name in `SHORTCUTS` that a command goes by. Raises `ValueError`."""
    name = ALIASES.get(command, command)
    if name not in SHORTCUTS:
        raise ValueError(f"there is no shortcut {command!r}")
    return name


DESCRIPTIONS = {
    "move": "Move",
    **{way: way.title() for way in ("left", "right", "up", "down")},
    "accept": "Press",
    "back": "Back",
    "pause": "Pause",
    "undo": "Undo",
    "redo": "Redo",
    "hint": "Hint or Show me",
    "turn": "Turn or Shuffle",
    "shuffle": "Shuffle",
    "hold": "Hold",
    **{command: command.replace("-", " ").capitalize() for command in STEERING},
    "view": "Zoom or reset the view",
    "help": "Rules and controls",
    "mute": "Mute",
    **{name: group.description for name, group in GROUPS.items()},
}
REMAPPABLE = tuple(command for command in DESCRIPTIONS if command in SHORTCUTS)
"""Directions stay together on a page of the settings, whether that holds four or six."""
FIXED_KEYS = frozenset({"left", "right", "up", "down", "enter", "esc", "tab", "f11"})
"""They always work and cannot be given away, so that no one is locked out of the settings."""
_SIGNS = {
    "+": "Plus",
    "-": "Minus",
    ",": "Comma",
    ".": "Full stop",
    ";": "Semicolon",
    "'": "Apostrophe",
    "`": "Backtick",
    ")": "Bracket )",
}
"""Too slight to read alone."""
_PLAYSTATION = {
    "a": "Cross",
    "b": "Circle",
    "x": "Square",
    "y": "Triangle",
    "lb": "L1",
    "rb": "R1",
    "lt": "L2",
    "rt": "R2",
    "ls": "L3",
    "rs": "R3",
}
PAD_NAMES = {
    "xbox 360": {"back": "Back"},
    "xbox": {"back": "View", "start": "Menu"},
    "playstation 3": _PLAYSTATION,
    "playstation 4": _PLAYSTATION | {"back": "Share", "start": "Options"},
    "playstation 5": _PLAYSTATION | {"back": "Create", "start": "Options"},
    # SDL already gives a Nintendo pad's A, B, X and Y by their letters, and not by their places.
    "nintendo": {
        "lb": "L",
        "rb": "R",
        "lt": "ZL",
        "rt": "ZR",
        "ls": "L stick",
        "rs": "R stick",
        "back": "Minus",
        "start": "Plus",
    },
}


def can_bind(key: str) -> bool:
    return bool(key) and key not in FIXED_KEYS and not key.isdecimal() and not _is_modifier(key)


def _is_modifier(key: str) -> bool:
    return not {"ctrl", "alt", "shift", "meta", "super"}.isdisjoint(key.split())


def key_commands(chosen: Mapping[str, str]) -> dict[str, str]:
    """The command of each key, given the keys that the player has chosen."""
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
        raise ValueError("Choose a single key, without Ctrl, Alt or Shift.")
    if not can_bind(key) and key != SHORTCUTS[command].keys[0]:
        raise ValueError("That key always keeps its job.")
    rival = next((c for c in REMAPPABLE if c != command and _main_key(c, chosen) == key), None)
    keys = {each: its for each, its in chosen.items() if each not in (command, rival)}
    keys |= {command: key} if can_bind(key) else {}
    if rival and (old := _main_key(command, chosen)) and can_bind(old):
        keys[rival] = old
    if rival and rival not in STEERING and not _main_key(rival, keys):
        raise ValueError(f"“{DESCRIPTIONS[rival]}” has that key. Move it first.")
    return keys


def _main_key(command: str, chosen: Mapping[str, str]) -> str | None:
    key = chosen.get(command, SHORTCUTS[command].keys[0])
    return key if key_commands(chosen).get(key) == command else None


def _moving_keys(controls: Controls) -> str:
    """The arrows always work, so they are named until all four ways have other keys."""
    names = [shortcut_name(way, "keys", controls) or "" for way in WAYS]
    return "Arrows" if set(names) & set(map(str.title, WAYS)) else ", ".join(names)


def shortcut_name(command: str, device: Device, controls: Controls) -> str | None:
    """What to press for a command on a device, where that is a key or a button."""
    if command == "move":
        return "D-pad" if device == "pad" else _moving_keys(controls) if device == "keys" else None
    if group := GROUPS.get(command):
        keys = filter(None, (shortcut_name(each, device, controls) for each in group.commands))
        return group.on_pad if device == "pad" else ", ".join(keys) or None
    command, chosen = canonical(command), controls.keys
    names = SHORTCUTS[command].buttons if device == "pad" else ()
    if device == "keys":
        names, commands = SHORTCUTS[command].keys, key_commands(chosen) if chosen else None
        if commands:
            names = tuple(
                k for k in (chosen.get(command, ""), *names) if commands.get(k) == command
            )
    if not names:
        return None
    if device == "pad":
        # SDL's name for Select would be taken for the command.
        made = {"back": "Select"} | PAD_NAMES.get(controls.pad, {})
        is_initials = names[0] != "up" and len(names[0]) == 2
        return made.get(names[0], names[0].upper() if is_initials else names[0].title())
    printed = controls.labels.get(names[0], names[0])
    return _SIGNS.get(printed) or (printed if printed in ("ß", "ς") else printed.title())
