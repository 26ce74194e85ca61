"""The driver as the soak needs it: raw events, long steps, and few drawn frames."""

import math
from pathlib import Path

from pygame.event import Event

import staged
from parlour.app import App
from parlour.driver import Driver
from parlour.scenes.play import PlayScene
from parlour.scenes.sitting import Sitting
from parlour.ui.layout import SMALLEST_WINDOW
from soak_findings import Fault

STRIDE = 1 / 15  # seconds; the longest step at which the jar's pile keeps its speed
DRAW_EVERY = 50  # ticks
BETWEEN_PRESSES = 0.6  # seconds, after which a press is no half of a double-click
LONGEST_WAIT = 60.0  # seconds


class Rig(Driver):
    def __init__(self, folder: Path, size: tuple[int, int] = SMALLEST_WINDOW) -> None:
        self.events = self.ticks = self.frames = 0
        self.seconds = 0.0
        super().__init__(folder, size, games=staged.games())

    @property
    def app(self) -> App:
        return self._app

    @property
    def size(self) -> tuple[int, int]:
        return self._screen.size

    @property
    def sitting(self) -> Sitting[object, object] | None:
        base = self._app.launcher.stack.base
        return base.sitting if isinstance(base, PlayScene) else None

    def send(self, *events: Event, seconds: float = STRIDE) -> None:
        """Several events in one tick, as SDL hands them over after a slow frame."""
        self._tick(*events, seconds=seconds)

    def wait(self, seconds: float = BETWEEN_PRESSES) -> None:
        for _ in range(math.ceil(seconds / STRIDE)):
            self.send()

    def settle(self) -> None:
        for _ in range(round(LONGEST_WAIT / STRIDE)):
            self.send()
            if not self._app.busy:
                return
        raise Fault(f"The app is still busy after {LONGEST_WAIT:.0f} s.")

    def choose(self, target: str) -> None:
        """A click that does not wait for a double-click's time to run out."""
        self._app.router.forget_click()
        self.click(target)

    def draw(self) -> None:
        self.frames += 1
        self._app.draw()
        if (error := self._screen.gpu.context.error) != "GL_NO_ERROR":
            raise Fault(f"OpenGL reports {error}.")

    def _tick(self, *events: Event, seconds: float = 1 / 60) -> None:
        super()._tick(*events, seconds=seconds)
        self.events += len(events)
        self.ticks += 1
        self.seconds += seconds
        if self.ticks % DRAW_EVERY == 0:
            self.draw()
