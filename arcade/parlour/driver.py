"""Runs the real app without a screen, on a fake clock, through real SDL events."""

import atexit
import os
import tempfile
from collections.abc import Sequence
from contextlib import ExitStack, nullcontext
from pathlib import Path
from typing import Any, NamedTuple, Self

import numpy as np
import pygame
from numpy.typing import NDArray
from pygame.event import Event

from parlour.core.options import UnknownChoice
from parlour.core.players import asks_for_duel
from parlour.core.progress import Progress
from parlour.core.rect import Point, Rect
from parlour.core.rules import Outcome
from parlour.core.session import Session
from parlour.input import pump, synthetic
from parlour.input.picking import pick
from parlour.input.pointers import MIRROR_TIME
from parlour.platform.logs import logging_to
from parlour.plugin.faults import raised_again
from parlour.plugin.game import Game
from parlour.plugin.registry import load_registry, registry_of
from parlour.runtime.probe import Probe
from parlour.runtime.startup import open_app
from parlour.runtime.window import Offscreen, at_least_smallest
from parlour.storage.settings import Settings
from parlour.words.language import Language

__all__ = ["Driver", "TargetInfo", "Unreachable"]

FRAME = 1 / 60  # seconds
SETTLE_LIMIT = 120.0  # seconds on the fake clock
DISK_TIME = 1.0  # the most seconds on the fake clock that the disk may take
DRAG_STEPS = 8
PINCHING_FINGER = 100  # and the next, apart from any that a test has put down
CENTRE = (0.5, 0.5)
QUALITIES = ("auto", "low", "high")

Place = str | Point
"""A target's id, or a point of the window."""


class Unreachable(LookupError):
    """The target is not on this screen, or something else lies over it."""


class _Sight(NamedTuple):
    label: str
    enabled: bool
    rect: Rect


class TargetInfo(_Sight):
    """A tuple of `label`, `enabled` and `rect`, in window points, with what is spoken besides."""

    role: str
    value: str | None
    state: str | None


class _SilentVoice:
    is_missing = is_speaking = False

    def __init__(self) -> None:
        self.said: list[str] = []

    def say(self, text: str, *, passing: bool = False) -> None:
        self.said.append(text)

    def hush(self) -> None: ...

    def close(self) -> None: ...


class Driver:
    """The real app with no screen, on a fake clock. It opens on the menu.

    Each event takes one frame of 1/60 s. `density` is 2 for a HiDPI screen.
    With no `data_dir` it uses a temporary one. `games` stands in for the installed games.
    A game's exception is raised by the call in which it happened, unless `raises` is False.
    It is then only logged, and the menu comes back as it does for a player.
    """

    def __init__(
        self,
        data_dir: str | os.PathLike[str] | None = None,
        size: tuple[int, int] = (1280, 720),
        quality: str = "low",
        *,
        density: float = 1.0,
        games: Sequence[Game] | None = None,
        raises: bool = True,
        language: str | None = None,
    ) -> None:
        if quality not in QUALITIES:
            raise UnknownChoice.among(f"quality {quality!r}", QUALITIES)
        os.environ.setdefault("SDL_AUDIODRIVER", "dummy")
        self._screen = Offscreen(at_least_smallest(size), density)
        self._watched = raised_again if raises else nullcontext
        self._last_pointer: bool | None = None
        self._ahead_of_disk = 0.0
        self._spoken: list[str] = []
        self._voice = _SilentVoice()
        with ExitStack() as stack:
            folder = Path(data_dir or stack.enter_context(tempfile.TemporaryDirectory()))
            stack.enter_context(logging_to(folder))
            registry = load_registry() if games is None else registry_of(games)
            code = None if language is None else registry.language_code(language)
            overrides = {"quality": quality, "language": code}
            opening = open_app(folder, registry, overrides, lambda _: self._screen)
            self._app = stack.enter_context(opening)
            self._app.room.announcer.connect(lambda speech: self._spoken.append(speech.words))
            self._app.room.read_aloud.open_voice = lambda _: self._voice
            self.probe = Probe(self._app)
            """For Parlour's own tests. It may change from release to release."""
            self._app.start_devices()
            pump.events()
            self._tick()
            atexit.register(self.close)  # Any later, and SDL would be gone before the app.
            stack.callback(atexit.unregister, self.close)
            self._cleanup = stack.pop_all()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        with self._watched():
            self._cleanup.close()

    # What there is to see

    @property
    def targets(self) -> dict[str, TargetInfo]:
        """Those on the screen, by id."""
        zoom, write, found = self._app.compositor.zoom, self._language.write, {}
        for name, target in self.probe.targets.items():
            info = found[name] = TargetInfo(
                write(target.label), target.enabled, target.rect.scaled(zoom)
            )
            info.role, info.state = target.role, target.state
            info.value = target.value and write(target.value)
        return found

    @property
    def language(self) -> str:
        """The code of the one in use. It is "en" until it is given, or a player chooses."""
        return self._language.code

    @property
    def _language(self) -> Language:
        return self._app.household.language

    @property
    def focused(self) -> str | None:
        return self._app.launcher.stack.top.attention.focused

    @property
    def texts(self) -> list[str]:
        """Each line of text on the screen."""
        return list(self._app.compositor.frame.texts)

    @property
    def clipped(self) -> list[str]:
        """The texts on the screen that had no room."""
        return list(self._app.compositor.frame.clipped)

    @property
    def spoken(self) -> list[str]:
        """All that the announcer has said, oldest first."""
        return list(self._spoken)

    @property
    def read_aloud(self) -> list[str]:
        """What the setting `read_aloud` has given the voice, which is silent here."""
        return list(self._voice.said)

    @property
    def notices(self) -> list[str]:
        """Those that are showing or waiting."""
        return [*map(self._language.write, self._app.room.notices.waiting)]

    @property
    def trophies(self) -> list[str]:
        """The titles of those that wait for their toast."""
        return [self._language.write(prize.title) for prize in self._app.room.toasts.waiting]

    @property
    def sounds(self) -> list[tuple[str, float]]:
        """The latest, each as its name and its pitch."""
        return list(self._app.mixer.recent)

    @property
    def rumbles(self) -> list[tuple[float, float]]:
        """The latest that games asked for, each as its strength and its seconds."""
        return list(self._app.rumbles)

    @property
    def busy(self) -> bool:
        """Whether the player has anything to wait for."""
        return self._app.busy

    @property
    def resting(self) -> bool:
        """Whether the app would sleep until the next event."""
        return self._app.can_sleep

    @property
    def settings(self) -> Settings:
        return self._app.household.preferences.now

    def change_setting(self, name: str, value: object) -> None:
        """Such as `change_setting("reduced_motion", True)`, without the way through Settings."""
        self._app.household.preferences.change(name, value)

    def progress(self, game: str) -> Progress:
        """What a game, by its id, remembers of the player."""
        return self._app.household.store.progress(game)

    @property
    def running(self) -> bool:
        """False once the player has quit."""
        return not self._app.launcher.quitting

    @property
    def mode(self) -> str | None:
        return session.mode.id if (session := self._session()) else None

    @property
    def state(self) -> Any:
        return session.state if (session := self._session()) else None

    @property
    def history(self) -> Sequence[Any]:
        return session.history if (session := self._session()) else ()

    @property
    def outcome(self) -> Outcome | None:
        """At a split table it is the duel's, with the winner's `seat`."""
        if match := self.probe.split_match:
            return match.outcome
        return session.outcome if (session := self._session()) else None

    @property
    def states(self) -> list[Any]:
        """At a split table, that of each side. `state` and `history` are the first side's."""
        return [sitting.state for sitting in self.probe.sittings]

    @property
    def assisted(self) -> bool:
        return (session := self._session()) is not None and session.assisted

    @property
    def code(self) -> str | None:
        """That of the game on the table. Reading it here is no assistance."""
        return session.code if (session := self._session()) else None

    def screenshot(self, path: str | os.PathLike[str] | None = None) -> NDArray[np.uint8]:
        """An array of height x width x 3, which is also saved if there is a path."""
        self._app.draw(always=True, whole=True)
        picture = self._screen.read()
        if path is not None:
            surface = pygame.image.frombuffer(picture.tobytes(), self._screen.pixels, "RGB")
            pygame.image.save(surface, Path(path))
        return picture

    # Time

    def play(self, mode: str, seed: int | None = None, **options: object) -> None:
        """As `parlour play` does."""
        given = {key: str(value) for key, value in options.items()}
        asks_for_duel(self._app.household.registry.find(mode)[1], given)
        with self._watched():
            self._app.play(mode, given, seed)
        self._tick()

    def step(self, seconds: float) -> None:
        """Let time pass, frame by frame."""
        frames, rest = divmod(seconds + 1e-9, FRAME)
        for _ in range(int(frames)):
            self._tick()
        if rest > 1e-6:
            self._tick(seconds=rest)

    def tick(self, seconds: float, *, unseen: bool = False) -> None:
        """One frame of any length, as on a slow computer. An `unseen` one describes no picture."""
        self._tick(seconds=seconds, unseen=unseen)

    def settle(self) -> None:
        """Until the player has nothing to wait for. What was played is then on the disk."""
        self._wait_for_disk()
        for _ in range(round(SETTLE_LIMIT / FRAME)):
            self._tick()
            if not self._app.busy:
                return
        raise TimeoutError(f"the app is still busy after {SETTLE_LIMIT:.0f} s")

    def frame(self) -> None:
        """One frame that is always drawn and finished."""
        self._tick()
        self._app.draw(always=True)

    # Mouse and touch

    def point(self, place: Place, at: Point = CENTRE) -> Point:
        """Where a press on it would land. Raises `Unreachable`."""
        if not isinstance(place, str):
            return place
        targets, zoom = self.probe.targets, self._app.compositor.zoom
        if place not in targets:
            raise Unreachable(f"there is no target {place!r} here; there are {', '.join(targets)}")
        x, y, w, h = targets[place].rect
        # The far edges lie just outside a rectangle, and events carry whole points.
        point = x + min(max(w * at[0], 1), w - 1), y + min(max(h * at[1], 1), h - 1)
        seat = place[: len("seat/0/")] if place in self.probe.scene.side_targets() else None
        rivals = [t for name, t in targets.items() if seat is None or name.startswith(seat)]
        top = pick(rivals, point)
        if top is None or not Rect(0, 0, *self._screen.size).scaled(1 / zoom).contains(point):
            raise Unreachable(f"{place!r} cannot be pressed at {at}")
        if top is not targets[place]:
            raise Unreachable(f"{place!r} is covered by {top.id!r}")
        return point[0] * zoom, point[1] * zoom

    def click(self, target: str, at: Point = CENTRE) -> None:
        """`at` is a place inside the target, from (0, 0) to (1, 1).

        Two clicks in one place are a double-click, unless `settle` or `step` comes between them.
        """
        self._change_hands(touch=False)
        point = self.point(target, at)
        self.pointer_move(point)
        self.pointer_down(point)
        self.pointer_up(point)

    def tap(
        self, target: str, at: Point = CENTRE, *, mirrored: bool = False, finger: int = 0
    ) -> None:
        """Each `finger` number is a finger of its own.

        `mirrored` repeats the touch as a click, as some drivers do.
        """
        self._change_hands(touch=True)
        point = self.point(target, at)
        for phase in ("down", "up"):
            copy = synthetic.mouse(phase, point, touch=not mirrored)
            self._tick(synthetic.finger(phase, point, self._screen.size, finger), copy)

    def drag(self, source: Place, goal: Place, touch: bool = False) -> None:
        """A place is a target's id or a point.

        A piece that rides above a finger is what is brought to the goal.
        """
        start, end = (np.array(self.point(place), float) for place in (source, goal))
        targets = self.probe.targets
        if touch and isinstance(source, str) and isinstance(goal, str) and targets[goal].slides:
            # It is the piece that should arrive, and that rides above the finger.
            end[1] += targets[source].lift * self._app.compositor.zoom
        self.pointer_down(source, touch=touch)
        for x, y in np.linspace(start, end, DRAG_STEPS + 1)[1:].tolist():
            self.pointer_move((x, y), touch=touch)
        self.pointer_up((x, y), touch=touch)

    def pointer_down(self, place: Place, *, touch: bool = False, finger: int = 0) -> None:
        self._change_hands(touch or finger > 0)
        self._pointer("down", place, touch, finger)

    def pointer_move(self, place: Place, *, touch: bool = False, finger: int = 0) -> None:
        self._pointer("move", place, touch, finger)

    def pointer_up(self, place: Place, *, touch: bool = False, finger: int = 0) -> None:
        self._pointer("up", place, touch, finger)

    def right_click(self, place: Place) -> None:
        point = self.point(place)
        for phase in ("down", "up"):
            self._tick(synthetic.mouse(phase, point, button=pygame.BUTTON_RIGHT))

    def wheel(self, notches: float) -> None:
        self._tick(Event(pygame.MOUSEWHEEL, x=0, y=round(notches), precise_y=notches, touch=False))

    def pinch(self, place: Place, factor: float) -> None:
        self._change_hands(touch=True)
        (x, y), size = self.point(place), self._screen.size
        first = max(40, 12 / max(abs(factor - 1), 0.06))  # A slight pinch must be more than a slip.
        reaches = np.linspace(first, first * factor, DRAG_STEPS).tolist()
        for phase, reach in [("down", first), *(("move", r) for r in reaches), ("up", reaches[-1])]:
            fingers = enumerate(((x - reach, y), (x + reach, y)), start=PINCHING_FINGER)
            self._tick(*(synthetic.finger(phase, at, size, number) for number, at in fingers))

    # Keys and gamepad

    def press(self, key: str) -> None:
        """A key, by a name such as "left", "enter" or "ctrl+z"."""
        self.key_down(key)
        self.key_up(key)

    def key_down(self, key: str) -> None:
        self._tick(synthetic.key(key, down=True))

    def key_up(self, key: str) -> None:
        self._tick(synthetic.key(key, down=False))

    def type(self, text: str) -> None:
        for char in text:
            self._tick(Event(pygame.TEXTINPUT, text=char))

    def pad(self, button: str, *, pad: int = 0) -> None:
        """Press a button on the pad of that number.

        They are a b x y lb rb lt rt ls rs back start left right up down.
        """
        for down in (True, False):
            self._tick(synthetic.pad_button(button, down=down, pad=pad))

    def stick(self, side: str, x: float, y: float, *, pad: int = 0) -> None:
        """Hold the "left" or the "right" one at a lean, from -1 to 1."""
        self._tick(*synthetic.stick(side, x, y, pad))

    # The window

    def drop_file(self, path: str | os.PathLike[str]) -> None:
        self._tick(Event(pygame.DROPFILE, file=os.fspath(path)))

    def resize(self, size: tuple[int, int]) -> None:
        self._screen.resize(at_least_smallest(size))
        self._tick(Event(pygame.WINDOWSIZECHANGED, x=size[0], y=size[1]))

    def lose_focus(self) -> None:
        self._tick(Event(pygame.WINDOWFOCUSLOST))

    def gain_focus(self) -> None:
        self._tick(Event(pygame.WINDOWFOCUSGAINED))

    def _session(self) -> Session[Any, Any] | None:
        return sitting.session if (sitting := self.probe.sitting) else None

    def _pointer(self, phase: str, place: Place, touch: bool, finger: int) -> None:
        point, size = self.point(place), self._screen.size
        if touch or finger:
            self._tick(synthetic.finger(phase, point, size, finger))
        else:
            self._tick(synthetic.mouse(phase, point))

    def _change_hands(self, touch: bool) -> None:
        """A hand takes a moment between mouse and glass. With none, it would be one gesture."""
        if self._last_pointer not in (None, touch):
            self.step(MIRROR_TIME)
        self._last_pointer = touch

    def _tick(self, *events: Event, seconds: float = FRAME, unseen: bool = False) -> None:
        for event in events:
            pygame.event.post(event)
        with self._watched():
            self._app.tick(seconds, pump.events(), unseen=unseen)
        self._ahead_of_disk += seconds
        if self._app.household.store.database.is_awaited:
            self._wait_for_disk()
            with self._watched():
                self._app.tick(0, ())
        elif self._ahead_of_disk >= DISK_TIME:
            self._wait_for_disk()

    def _wait_for_disk(self) -> None:
        """The fake clock runs faster than the thread that saves, and must not leave it behind."""
        self._ahead_of_disk = 0.0
        self._app.household.store.database.catch_up()
