"""Random input on every device, as SDL would report it."""

import ctypes
import random
from collections import Counter
from collections.abc import Callable, Sequence
from pathlib import Path

import numpy as np
import pygame
from pygame.event import Event

from parlour.core.rect import Point
from parlour.input import synthetic
from parlour.input.buttons import PAD_BUTTONS
from parlour.platform import sdl
from parlour.ui.layout import SMALLEST_WINDOW
from parlour.ui.shortcuts import SHORTCUTS
from soaking import player
from soaking.rig import Rig
from staging.virtual_pad import VirtualPad

FINGERS = 4
MOST_PADS = 2
LONGEST_STROKE, LONGEST_APPROACH = 16, 4  # motion events
LONGEST_WAIT = 0.8  # seconds
LARGEST_WINDOW = (1400, 1100)
STEPS = (0.0, 1 / 240, 1 / 60, 1 / 30, 0.1, 0.1, 0.4, 3.0)  # seconds that a tick may take
AT_A_PIECE, AT_ANY_TARGET = 0.65, 0.8  # the chance of each, where the one before was not taken
CUT_CHANCE = 0.2  # that a frame falls in the middle of a gesture
PHASES = ("down", "move", "up")
MOUSE_BUTTONS = (*[pygame.BUTTON_LEFT] * 6, *range(2, 6))
KEYS = (
    *(key for shortcut in SHORTCUTS.values() for key in shortcut.keys),
    *("left", "right", "up", "down", "enter", "tab") * 4,
    *("delete", "f5", "left shift", "ctrl+v"),
)
BUTTONS = (*PAD_BUTTONS, "lt", "rt", "a", "a", "a")
TEXTS = (
    "a",
    "Z",
    "7",
    " ",
    "-",
    "ë",
    "Юля",
    "字",
    "😀",
    "\u202e",
    "e\u0301",
    "ß",
    "%s{0}",
    "W" * 31,
)


class Hands:
    """Gestures may be left half done, so that they overlap with the ones that follow."""

    def __init__(self, rig: Rig, rng: random.Random, files: Sequence[Path]) -> None:
        self.rig = rig
        self._rng = rng
        self._files = files
        self._releases: dict[object, Event] = {}
        self._pads = 0
        self.made: Counter[str] = Counter()
        self._weights: dict[Callable[[], None], float] = {
            self.click: 16,
            self.tap: 12,
            self.drag: 6,
            self.mouse: 5,
            self.fingers: 5,
            self.pinch: 1,
            self.wheel: 2,
            self.key: 16,
            self.text: 2,
            self.pad_button: 10,
            self.stick: 2,
            self.wait: 1,
            self.legal_move: 2,
            self.let_go: 4,
            self.plug: 0.6,
            self.resize: 0.3,
            self.focus: 0.8,
            self.minimise: 0.4,
            self.drop_file: 0.2,
        }

    def act(self) -> None:
        (gesture,) = self._rng.choices(list(self._weights), list(self._weights.values()))
        self.made[gesture.__name__] += 1
        gesture()

    def click(self) -> None:
        at = self._place()
        approach = (self._place() for _ in range(self._rng.randint(0, LONGEST_APPROACH)))
        self._send(
            *(synthetic.mouse("move", place) for place in approach),
            *(synthetic.mouse(phase, at) for phase in ("move", "down", "up")),
        )

    def tap(self) -> None:
        at, flagged, events = self._place(), self._rng.random() < 0.7, []
        for phase in ("down", "up"):
            pair = [self._finger(phase, at, 0), synthetic.mouse(phase, at, touch=flagged)]
            events += self._rng.sample(pair, 2)
        self._send(*events)

    def drag(self) -> None:
        start, end = self._place(), self._place()
        stroke = np.linspace(start, end, self._rng.randint(2, LONGEST_STROKE)).tolist()
        way = [("down", start), *(("move", (x, y)) for x, y in stroke), ("up", end)]
        touch = self._rng.random() < 0.5
        self._send(*(self._finger(*step, 0) if touch else synthetic.mouse(*step) for step in way))

    def mouse(self) -> None:
        phase, button, at = self._rng.choice(PHASES), self._rng.choice(MOUSE_BUTTONS), self._place()
        self._releases["mouse", button] = synthetic.mouse("up", at, button=button)
        leaves = [Event(pygame.WINDOWLEAVE)] * (self._rng.random() < 0.1)
        self._send(synthetic.mouse(phase, at, button=button), *leaves)

    def fingers(self) -> None:
        events = []
        for _ in range(self._rng.randint(1, 2 * FINGERS)):
            number, at = self._rng.randrange(FINGERS), self._place()
            self._releases["finger", number] = self._finger("up", at, number)
            events.append(self._finger(self._rng.choice(PHASES), at, number))
        self._send(*events)
        if self._rng.random() < 0.7:  # A resting finger would shut the mouse out for long.
            self.let_go()

    def pinch(self) -> None:
        phases = ("down", *["move"] * self._rng.randint(1, LONGEST_STROKE // 2), "up")
        self._send(*(self._finger(phase, self._place(), n) for phase in phases for n in (0, 1)))

    def wheel(self) -> None:
        notches = self._rng.choice((-40, -1, -0.3, 0, 0.3, 1, 40))
        self._send(Event(pygame.MOUSEWHEEL, x=0, y=round(notches), precise_y=notches, touch=False))

    def key(self) -> None:
        name = self._rng.choice(KEYS)
        self._press(name, synthetic.key(name, down=True), synthetic.key(name, down=False))

    def text(self) -> None:
        self._send(Event(pygame.TEXTINPUT, text=self._rng.choice(TEXTS)))

    def pad_button(self) -> None:
        name = self._rng.choice(BUTTONS)
        down, up = (self._on_a_pad(synthetic.pad_button(name, down=d)) for d in (True, False))
        self._press(("pad", name), down, up)

    def stick(self) -> None:
        side = self._rng.choice(("left", "right"))
        for event in synthetic.stick(side, 0, 0):
            self._releases["stick", event.axis] = event
        self._send(*synthetic.stick(side, self._rng.uniform(-1, 1), self._rng.uniform(-1, 1)))

    def wait(self) -> None:
        self.rig.wait(self._rng.uniform(0, LONGEST_WAIT))

    def legal_move(self) -> None:
        """Chance alone seldom matches two tiles, or sits through a shuffle."""
        if self.rig.mode == "shells":
            self.let_go()  # Held directions can move the focus round for ever.
            if not self.rig.running:
                return
            self.rig.settle()
        if self.rig.sitting:
            player.move(self.rig, self._rng)

    def let_go(self) -> None:
        releases, self._releases = self._releases, {}
        if releases:
            self.rig.send(*releases.values())

    def plug(self) -> None:
        if self._pads == MOST_PADS or (self._pads and self._rng.random() < 0.6):
            self._unplug()
        elif library := sdl.library():
            library.SDL_JoystickAttachVirtualEx(ctypes.byref(VirtualPad(1, 1, 6, 15)))
            self._pads += 1
        self._send()

    def resize(self) -> None:
        # Mostly small, where room is short and frames are cheap.
        width, height = (
            least + round((most - least) * max(self._rng.uniform(-0.4, 1), 0) ** 2)
            for least, most in zip(SMALLEST_WINDOW, LARGEST_WINDOW, strict=True)
        )
        self.rig.resize((width, height))

    def focus(self) -> None:
        self._interrupt(pygame.WINDOWFOCUSLOST, pygame.WINDOWFOCUSGAINED)

    def minimise(self) -> None:
        self._interrupt(pygame.WINDOWMINIMIZED, pygame.WINDOWRESTORED)

    def drop_file(self) -> None:
        self.rig.drop_file(self._rng.choice(self._files))

    def unplug_all(self) -> None:
        while self._pads:
            self._unplug()

    def _unplug(self) -> None:
        if library := sdl.library():
            self._pads -= 1
            library.SDL_JoystickDetachVirtual(library.SDL_NumJoysticks() - 1)

    def _on_a_pad(self, event: Event) -> Event:
        """From the newest pad, so that the app rumbles it."""
        if self._pads and (library := sdl.library()):
            newest = library.SDL_NumJoysticks() - 1
            event.instance_id = library.SDL_JoystickGetDeviceInstanceID(newest)
        return event

    def _interrupt(self, away: int, back: int) -> None:
        self._press(away, Event(away), Event(back), held=0.5)

    def _press(self, control: object, down: Event, up: Event, held: float = 0.1) -> None:
        if self._rng.random() < held:
            self._releases[control] = up
            self._send(down)
        else:
            self._send(down, up)

    def _send(self, *events: Event) -> None:
        """In one tick, or cut in two."""
        cut = self._rng.randrange(len(events)) if events and self._rng.random() < CUT_CHANCE else 0
        if cut:
            self.rig.send(*events[:cut], seconds=self._rng.choice(STEPS))
        self.rig.send(*events[cut:], seconds=self._rng.choice(STEPS))

    def _finger(self, phase: str, at: Point, number: int) -> Event:
        return synthetic.finger(phase, at, self.rig.size, number)

    def _place(self) -> Point:
        rng, compositor = self._rng, self.rig.app.compositor
        targets = list(self.rig.probe.targets.values())
        pieces = [target for target in targets if target.is_piece and target.enabled]
        if pieces and rng.random() < AT_A_PIECE:
            targets = pieces
        elif not targets or rng.random() > AT_ANY_TARGET:
            width, height = self.rig.size  # A held pointer is reported outside the window too.
            return rng.uniform(-0.1, 1.1) * width, rng.uniform(-0.1, 1.1) * height
        x, y, w, h = rng.choice(targets).rect.scaled(compositor.zoom)
        return x + w * rng.triangular(), y + h * rng.triangular()
