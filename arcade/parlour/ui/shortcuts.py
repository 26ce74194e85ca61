"""The commands that keys and gamepad buttons stand for."""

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


def shortcut_name(command: str, device: Device) -> str | None:
    """What to press for a command on the device in use, where that is a key or a button."""
    shortcut = SHORTCUTS[canonical(command)]
    names = {"keys": shortcut.keys, "pad": shortcut.buttons}.get(device)
    if not names:
        return None
    return names[0].upper() if len(names[0]) <= 2 else names[0].title()
