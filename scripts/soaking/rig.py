"""The driver as the soak needs it: raw events, long steps, and few drawn frames."""

from pathlib import Path

from pygame.event import Event

from parlour.core.rect import Point
from parlour.driver import CENTRE, Driver
from parlour.input import synthetic
from parlour.runtime.app import LONGEST_STEP, App
from parlour.scenes.table.play import PlayScene
from parlour.scenes.table.sitting import Sitting
from parlour.storage import transfer
from parlour.storage.profiles import Profile
from parlour.ui.layout import SMALLEST_WINDOW
from soaking.findings import Fault
from soaking.watchdog import WATCHDOG
from staging import staged

JAR_STEP = 1 / 15  # seconds; the longest step at which the pile keeps its speed
DRAW_EVERY = 200  # ticks
BETWEEN_PRESSES = 0.6  # seconds, after which a press is no echo and no half of a double-click
LONGEST_WAIT = 60.0  # seconds


class Rig(Driver):
    def __init__(self, folder: Path, size: tuple[int, int] = SMALLEST_WINDOW) -> None:
        self.events = self.ticks = self.frames = 0
        self.draws_every: int | None = DRAW_EVERY
        self.seconds = 0.0
        """Of the games' time, which a long tick does not fast-forward."""
        super().__init__(folder, size, games=staged.games(), raises=False)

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

    def send(self, *events: Event, seconds: float | None = None) -> None:
        """Several events in one tick, as SDL hands them over after a slow frame."""
        longest = JAR_STEP if self.mode == "dice/jar" else LONGEST_STEP
        self._tick(*events, seconds=longest if seconds is None else seconds)

    def wait(self, seconds: float) -> None:
        end = self.seconds + seconds
        while self.seconds < end:
            self.send()

    def settle(self) -> None:
        for _ in range(round(LONGEST_WAIT / LONGEST_STEP)):
            self.send()
            if not self._app.busy:
                return
        raise Fault(f"The app is still busy after {LONGEST_WAIT:.0f} s.")

    def choose(self, target: str, at: Point = CENTRE, *, touch: bool = False) -> None:
        """A whole click or tap in one tick, well after the last. Raises `Unreachable`."""
        point = self.point(target, at)
        self.send(
            *(
                synthetic.finger(phase, point, self.size)
                if touch
                else synthetic.mouse(phase, point)
                for phase in ("down", "up")
            ),
            seconds=BETWEEN_PRESSES,
        )

    def export(self, player: Profile) -> bytes:
        database, made = self._app.household.store.database, list[bytes]()
        database.ask(transfer.exporting(database, player), made.append)
        database.catch_up()
        return made[0]

    def draw(self) -> None:
        self.frames += 1
        self._app.draw()
        if (error := self._screen.gpu.context.error) != "GL_NO_ERROR":
            raise Fault(f"OpenGL reports {error}.")

    def _tick(self, *events: Event, seconds: float = 1 / 60, unseen: bool = False) -> None:
        super()._tick(*events, seconds=seconds, unseen=unseen)
        WATCHDOG.feed()
        self._spoken.clear()  # The list would pass for a leak.
        self.events += len(events)
        self.ticks += 1
        self.seconds += min(seconds, LONGEST_STEP)
        if self.draws_every and self.ticks % self.draws_every == 0:
            self.draw()
