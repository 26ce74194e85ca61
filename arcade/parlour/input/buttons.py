"""Keys, gamepad buttons and sticks become commands and axes."""

from collections.abc import Iterator, Mapping, Sequence

import pygame
from pygame.event import Event

from parlour.input import halves
from parlour.input.intents import Command, Intent
from parlour.input.layouts import KeyLayout
from parlour.ui.focus import DIRECTIONS
from parlour.ui.shortcuts import SHORTCUTS, Hotkey, key_commands
from parlour.ui.source import KEYS, Source
from parlour.ui.steer import Steer

REPEAT_DELAY = 0.38  # seconds that a key is held before it repeats
REPEATS = dict.fromkeys(DIRECTIONS, 0.11) | {"undo": 0.2, "redo": 0.2}  # seconds between two
PUSHED, RELEASED = 0.6, 0.35  # of a stick's travel; the gap stops a wobble from pressing twice
DEAD_ZONE = 0.2
STEER_SPEED = 420  # logical pixels a second
AIM_DELAY = 0.14  # seconds before a held direction glides, so that a tap is one small step
ZOOM_SPEED = 2.2  # factor a second
SECOND_FLICK = 0.6  # seconds within which a flick of the right stick is the second of two

EVENTS = frozenset(
    {
        pygame.KEYDOWN,
        pygame.KEYUP,
        pygame.CONTROLLERBUTTONDOWN,
        pygame.CONTROLLERBUTTONUP,
        pygame.CONTROLLERAXISMOTION,
    }
)
PAD_BUTTONS = {
    "a": pygame.CONTROLLER_BUTTON_A,
    "b": pygame.CONTROLLER_BUTTON_B,
    "x": pygame.CONTROLLER_BUTTON_X,
    "y": pygame.CONTROLLER_BUTTON_Y,
    "back": pygame.CONTROLLER_BUTTON_BACK,
    "start": pygame.CONTROLLER_BUTTON_START,
    "lb": pygame.CONTROLLER_BUTTON_LEFTSHOULDER,
    "rb": pygame.CONTROLLER_BUTTON_RIGHTSHOULDER,
    "ls": pygame.CONTROLLER_BUTTON_LEFTSTICK,
    "rs": pygame.CONTROLLER_BUTTON_RIGHTSTICK,
    "left": pygame.CONTROLLER_BUTTON_DPAD_LEFT,
    "right": pygame.CONTROLLER_BUTTON_DPAD_RIGHT,
    "up": pygame.CONTROLLER_BUTTON_DPAD_UP,
    "down": pygame.CONTROLLER_BUTTON_DPAD_DOWN,
}
MODIFIERS = {
    "ctrl": pygame.KMOD_CTRL | pygame.KMOD_GUI,  # Command, on a Mac
    "alt": pygame.KMOD_ALT,
    "shift": pygame.KMOD_SHIFT,
}

_BUTTON_NAMES = {code: name for name, code in PAD_BUTTONS.items()}
_AXIS_BUTTONS: dict[int, dict[int, str]] = {
    pygame.CONTROLLER_AXIS_LEFTX: {-1: "left", 1: "right"},
    pygame.CONTROLLER_AXIS_LEFTY: {-1: "up", 1: "down"},
    pygame.CONTROLLER_AXIS_TRIGGERLEFT: {1: "lt"},
    pygame.CONTROLLER_AXIS_TRIGGERRIGHT: {1: "rt"},
}
_STICK = (pygame.CONTROLLER_AXIS_LEFTX, pygame.CONTROLLER_AXIS_LEFTY)
_STEERING_AXES = {
    pygame.CONTROLLER_AXIS_RIGHTX: ("tilt-left", "tilt-right"),
    pygame.CONTROLLER_AXIS_RIGHTY: ("tilt-up", "tilt-down"),
}
_STEERING_COMMANDS = {
    "tilt-left": (-1, 0, 0),
    "tilt-right": (1, 0, 0),
    "tilt-up": (0, -1, 0),
    "tilt-down": (0, 1, 0),
    "zoom-in": (0, 0, 1),
    "zoom-out": (0, 0, -1),
}
_SIDES: dict[str | None, int] = {"left": -1, "right": 1}
_PAD_COMMANDS = {
    button: name for name, shortcut in SHORTCUTS.items() for button in shortcut.buttons
}


Control = tuple[Source, object]
"""A key, a button or an axis, and whose it is."""


class Buttons:
    """Knows what is held from events alone, and repeats what is held on its own clock."""

    def __init__(self, layout: KeyLayout) -> None:
        self._layout = layout
        self.bind({}, ())
        self.flicks_read = False
        """Whether a push of the right stick is also a reading command."""
        self._flicked: dict[Source, tuple[str, float]] = {}
        self._keys_down: dict[int, tuple[Source, str | None]] = {}
        """The command that each began. Ctrl or Num Lock may have changed by its release."""
        self._travel: dict[Control, float] = {}
        self._pushed: dict[Control, str | None] = {}
        self._steering: dict[Control, tuple[float, float, float]] = {}
        self._aiming: dict[Control, tuple[float, float]] = {}
        """For each control that leans left or right: how far, and from when it counts."""
        self._repeating: dict[Source, tuple[Command, float]] = {}

    def bind(
        self, chosen: Mapping[str, str], hotkeys: Sequence[Hotkey], *, halved: bool = False
    ) -> None:
        """Put the player's keys in force, with those of the game on the table."""
        self._key_commands = {each.key: each.id for each in hotkeys} | key_commands(chosen)
        self._halves = halves.commands_of(self._layout.defaults) if halved else {}
        if halved:  # Any other key would be one player's, with nothing like it for the other.
            usual = key_commands({}).items()
            self._key_commands = {
                k: c for k, c in usual if c in ("fullscreen", "quit")
            } | halves.SHARED
        self._pad_commands = _PAD_COMMANDS | {h.button: h.id for h in hotkeys if h.button}

    @property
    def held(self) -> bool:
        return bool(self._repeating or self._steering or self._aiming)

    def translate(self, event: Event, now: float) -> Iterator[Intent]:
        if event.type == pygame.CONTROLLERAXISMOTION:
            yield from self._axis(event, now)
        elif event.type in (pygame.KEYDOWN, pygame.KEYUP):
            yield from self._key(event, event.type == pygame.KEYDOWN, now)
        else:
            command = self._pad_commands.get(_BUTTON_NAMES.get(event.button, ""))
            down = event.type == pygame.CONTROLLERBUTTONDOWN
            pad = Source("pad", event.instance_id)
            self._aim((pad, command), _SIDES.get(command, 0) * down, now + AIM_DELAY)
            yield from self._change(command, pad, down, now)

    def while_held(self, now: float, seconds: float) -> Iterator[Intent]:
        for source, (command, due) in list(self._repeating.items()):
            if now >= due:
                self._repeating[source] = command, now + REPEATS[command.name]
                yield command
        for source in dict.fromkeys(source for source, _ in (*self._aiming, *self._steering)):
            leans = (aim for (own, _), aim in self._aiming.items() if own == source)
            if lean := sum(lean for lean, since in leans if now >= since):
                yield Steer(aim=min(max(lean, -1), 1) * seconds, source=source)
            if ways := [way for (own, _), way in self._steering.items() if own == source]:
                x, y, zoom = (sum(axis) * seconds for axis in zip(*ways, strict=True))
                drag = x * STEER_SPEED, y * STEER_SPEED
                yield Steer(drag=drag, zoom=ZOOM_SPEED**zoom, source=source)

    def release_all(self) -> None:
        self._keys_down.clear()
        self._travel.clear()
        self._pushed.clear()
        self._steering.clear()
        self._aiming.clear()
        self._repeating.clear()

    def _key(self, event: Event, down: bool, now: float) -> Iterator[Intent]:
        key = getattr(event, "scancode", 0) or -event.key
        if not down:
            source, command = self._keys_down.pop(key, (KEYS, None))
            self._aim((source, key), 0, now)
            self._steering.pop((source, key), None)
            yield from self._change(command, source, False, now)
            return
        name, commands = self._layout.name(event), self._key_commands
        held = [word for word, mask in MODIFIERS.items() if getattr(event, "mod", 0) & mask]
        if name in self._halves and "alt" not in held and "ctrl" not in held:
            source, command = self._keys_down[key] = self._halves[name]
            self._aim((source, key), _SIDES.get(command, 0), now + AIM_DELAY)
            yield from self._change(command, source, True, now)
            return
        self._aim((KEYS, key), _SIDES.get(commands.get(name), 0), now + AIM_DELAY)
        command = commands.get("+".join([*held, name]))
        if command is None and held == ["shift"]:
            command = commands.get(name)
        self._keys_down[key] = KEYS, command
        for each in (command, commands.get(self._layout.zoom_under_digit(event) or "")):
            if each in _STEERING_COMMANDS:
                self._steering[KEYS, key] = _STEERING_COMMANDS[each]
        yield from self._change(command, KEYS, True, now)

    def _axis(self, event: Event, now: float) -> Iterator[Intent]:
        pad = Source("pad", event.instance_id)
        axis, value = (pad, event.axis), event.value / 32767
        before, self._travel[axis] = self._travel.get(axis, 0), value
        if event.axis in _STEERING_AXES:
            command = _STEERING_AXES[event.axis][value > 0]
            x, y, _ = _STEERING_COMMANDS[command]
            self._steering[axis] = (x * abs(value), y * abs(value), 0)
            if abs(value) < DEAD_ZONE:
                del self._steering[axis]
            if abs(before) <= PUSHED < abs(value):  # A stick that only drifts is not in use.
                yield Command(command, pad)
                if self.flicks_read:
                    yield self._flick(command.replace("tilt-", "flick "), pad, now)
            return
        if event.axis == pygame.CONTROLLER_AXIS_LEFTX:
            self._aim(axis, value * (abs(value) >= DEAD_ZONE), now)
        axes = _STICK if event.axis in _STICK else (event.axis,)
        control = (pad, axes[0])
        travels = {
            name: sign * self._travel.get((pad, each), 0)
            for each in axes
            for sign, name in _AXIS_BUTTONS.get(each, {}).items()
        }
        was = self._pushed.get(control)
        if was and travels[was] > RELEASED:
            return
        # A slanted stick means the one direction that it leans to most.
        pushed = max(
            (name for name in travels if travels[name] > PUSHED),
            key=travels.__getitem__,
            default=None,
        )
        self._pushed[control] = pushed
        yield from self._change(self._pad_commands.get(was or ""), pad, False, now)
        yield from self._change(self._pad_commands.get(pushed or ""), pad, True, now, leaning=True)

    def _flick(self, flick: str, pad: Source, now: float) -> Command:
        before, when = self._flicked.get(pad, ("", now))
        self._flicked[pad] = flick, now
        is_second = before == flick and now - when < SECOND_FLICK
        twice = _PAD_COMMANDS.get(f"{flick} twice") if is_second else None
        return Command(twice or _PAD_COMMANDS[flick], pad)

    def _aim(self, control: Control, lean: float, since: float) -> None:
        if lean:
            self._aiming[control] = lean, since
        else:
            self._aiming.pop(control, None)

    def _change(
        self, name: str | None, source: Source, down: bool, now: float, *, leaning: bool = False
    ) -> Iterator[Intent]:
        if name is None:
            return
        again = Command(name, source, repeated=True, leaning=leaning)
        if down and name in REPEATS:
            self._repeating[source] = again, now + REPEAT_DELAY
        elif source in self._repeating:
            # A direction that is held goes on repeating while the view is steered.
            ends = name not in _STEERING_COMMANDS if down else self._repeating[source][0] == again
            if ends:
                del self._repeating[source]
        if down:
            yield Command(name, source, leaning=leaning)
