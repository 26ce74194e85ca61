"""What keys, buttons and commands are called."""

from parlour.words import either, tr, voiced

COMMANDS = {
    "move": tr.context("arrows", "Move"),
    "left": tr("Left"),
    "right": tr("Right"),
    "up": tr("Up"),
    "down": tr("Down"),
    "accept": tr("Press"),
    "back": tr("Back"),
    "pause": tr("Pause"),
    "undo": tr("Undo"),
    "redo": tr("Redo"),
    "hint": tr("Hint or Show me"),
    "turn": tr("Turn or Shuffle"),
    "shuffle": tr("Shuffle"),
    "hold": tr("Hold"),
    "tilt-up": tr("Tilt up"),
    "tilt-left": tr("Tilt left"),
    "tilt-down": tr("Tilt down"),
    "tilt-right": tr("Tilt right"),
    "zoom-in": tr("Zoom in"),
    "zoom-out": tr("Zoom out"),
    "view": tr("Zoom or reset the view"),
    "help": tr("Rules and controls"),
    "mute": tr("Mute"),
    "read-row": tr("Read a row"),
    "read-column": tr("Read a column"),
    "read-board": tr("Read the board"),
    "read-move": tr("Read the last move"),
    "read-score": tr("Read the score"),
    "tilt": tr("Tilt or move the view"),
    "zoom": tr("Zoom in and out"),
}

_WAYS = {
    "left": tr.context("key", "Left"),
    "right": tr.context("key", "Right"),
    "up": tr.context("key", "Up"),
    "down": tr.context("key", "Down"),
}
_PLUS, _MINUS = tr.context("key", "Plus"), tr.context("key", "Minus")
_KEYS = {
    **_WAYS,
    "enter": tr.context("key", "Enter"),
    "space": tr.context("key", "Space"),
    "esc": voiced(tr.context("key", "Esc"), tr.context("key", "Escape")),
    "backspace": tr.context("key", "Backspace"),
    "tab": tr.context("key", "Tab"),
    "pause": tr.context("key", "Pause"),
    "insert": tr.context("key", "Insert"),
    "delete": tr.context("key", "Delete"),
    "home": tr.context("key", "Home"),
    "end": tr.context("key", "End"),
    "page up": tr.context("key", "Page Up"),
    "page down": tr.context("key", "Page Down"),
    "accent": tr.context("key", "Accent"),
    "ctrl": tr.context("key", "Ctrl"),
    "alt": tr.context("key", "Alt"),
    "shift": tr.context("key", "Shift"),
    # These signs are too slight to read alone.
    "+": _PLUS,
    "-": _MINUS,
    ",": tr.context("key", "Comma"),
    ".": tr.context("key", "Full stop"),
    ";": tr.context("key", "Semicolon"),
    "'": tr.context("key", "Apostrophe"),
    "`": tr.context("key", "Backtick"),
    ")": tr.context("key", "Bracket )"),
    # Their capitals are other letters.
    "ß": "ß",
    "ς": "ς",
}

# SDL's name for Select would be taken for the command.
_ANY_PAD = _WAYS | {"back": tr.context("button", "Select"), "start": tr.context("button", "Start")}
_FLICKS = {
    "flick right": either(tr("Right stick right"), tr("R stick right")),
    "flick down": either(tr("Right stick down"), tr("R stick down")),
    "flick up": either(tr("Right stick up"), tr("R stick up")),
    "flick left": either(tr("Right stick left"), tr("R stick left")),
    "flick left twice": either(tr("Right stick left twice"), tr("Left twice")),
}
_PLAYSTATION = {
    "a": tr.context("button", "Cross"),
    "b": tr.context("button", "Circle"),
    "x": tr.context("button", "Square"),
    "y": tr.context("button", "Triangle"),
    "lb": "L1",
    "rb": "R1",
    "lt": "L2",
    "rt": "R2",
    "ls": "L3",
    "rs": "R3",
}
_OPTIONS = {"start": tr.context("button", "Options")}
_PADS = {
    "xbox 360": {"back": tr.context("button", "Back")},
    "xbox": {"back": tr.context("button", "View"), "start": tr.context("button", "Menu")},
    "playstation 3": _PLAYSTATION,
    "playstation 4": _PLAYSTATION | _OPTIONS | {"back": tr.context("button", "Share")},
    "playstation 5": _PLAYSTATION | _OPTIONS | {"back": tr.context("button", "Create")},
    # SDL already gives a Nintendo pad's A, B, X and Y by their letters, and not by their places.
    "nintendo": {
        "lb": "L",
        "rb": "R",
        "lt": "ZL",
        "rt": "ZR",
        "ls": tr("L stick"),
        "rs": tr("R stick"),
        "back": _MINUS,
        "start": _PLUS,
    },
}


def key_name(key: str) -> str:
    """From one such as "z", "enter" or "ctrl+z"."""
    held, _, rest = key.partition("+")
    if held and rest:
        return tr("{held}+{key}", held=key_name(held), key=key_name(rest))
    return _KEYS.get(key) or key.title()


def button_name(button: str, make: str) -> str:
    return _PADS.get(make, {}).get(button) or (_ANY_PAD | _FLICKS).get(button) or button.upper()
