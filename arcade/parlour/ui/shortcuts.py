"""The commands that keys and gamepad buttons stand for."""

from collections.abc import Mapping
from typing import Literal, NamedTuple

Device = Literal["mouse", "touch", "keys", "pad"]


class Shortcut(NamedTuple):
    """The first key and the first button are the ones that hints name."""

    keys: tuple[str, ...]
    buttons: tuple[str, ...] = ()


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
    "help": Shortcut(("f1",), ("ls",)),
    "mute": Shortcut(("m",)),
    "fullscreen": Shortcut(("f11", "alt+enter")),
    "quit": Shortcut(("ctrl+q",)),
    **{str(digit): Shortcut((str(digit),)) for digit in range(10)},
}
ALIASES = {"shuffle": "turn"}
"""Commands that borrow the key and the button of another, which their games do not use."""


def canonical(command: str) -> str:
    """The name in `SHORTCUTS` that a command goes by. Raises `ValueError`."""
    name = ALIASES.get(command, command)
    if name not in SHORTCUTS:
        raise ValueError(f"there is no shortcut {command!r}")
    return name


DESCRIPTIONS = {
    "accept": "Press",
    "back": "Back",
    "pause": "Pause",
    "undo": "Undo",
    "redo": "Redo",
    "hint": "Hint or Show me",
    "turn": "Turn",
    "shuffle": "Shuffle",
    "hold": "Hold",
    "view": "Zoom or reset the view",
    "help": "Rules and controls",
    "mute": "Mute",
    **{way: way.title() for way in ("left", "right", "up", "down")},
}
REMAPPABLE = tuple(command for command in DESCRIPTIONS if command not in ALIASES)
FIXED_KEYS = frozenset({"left", "right", "up", "down", "enter", "esc", "tab", "f11"})
"""They always work and cannot be given away, so that no one is locked out of the settings."""


def can_bind(key: str) -> bool:
    return bool(key) and key not in FIXED_KEYS and not key.isdecimal()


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

    Raises `ValueError`, in a player's words.
    """
    if not can_bind(key):
        raise ValueError("That key always keeps its job.")
    old, rival = chosen.get(command, SHORTCUTS[command].keys[0]), key_commands(chosen).get(key)
    keys = {each: its for each, its in chosen.items() if its != key} | {command: key}
    if rival and rival != command and chosen.get(rival, SHORTCUTS[rival].keys[0]) == key:
        if not can_bind(old):
            raise ValueError(f"“{DESCRIPTIONS.get(rival, rival)}” has that key. Move it first.")
        keys[rival] = old
    return keys


def shortcut_name(command: str, device: Device, chosen: Mapping[str, str]) -> str | None:
    """What to press for a command on a device, where that is a key or a button."""
    command = canonical(command)
    names = SHORTCUTS[command].buttons if device == "pad" else ()
    if device == "keys":
        names, commands = SHORTCUTS[command].keys, key_commands(chosen) if chosen else None
        if commands:
            names = tuple(
                k for k in (chosen.get(command, ""), *names) if commands.get(k) == command
            )
    if not names:
        return None
    if names[0] == "back":  # SDL's name for the button would be taken for the command.
        return "Select"
    return names[0].upper() if len(names[0]) <= 2 else names[0].title()
