"""A screen, and the stack of them."""

import math
from collections.abc import Callable

from parlour.audio.tuning import Sound
from parlour.core.rect import Rect
from parlour.core.timeline import Clock, RunningTimeline
from parlour.plugin.faults import excused
from parlour.ui.keyboard import Keyboard
from parlour.ui.shortcuts import Hotkey
from parlour.ui.source import Source
from parlour.ui.split import Split
from parlour.ui.steer import Steer
from parlour.ui.targets import Attention, Target
from parlour.ui.ui import ScreenUi


class Scene:
    is_overlay = False
    """An overlay is drawn over the nearest scene beneath it that is not one."""
    music: Sound | None = None
    music_level = 1.0
    """Below 1 while the music should make way."""
    hotkeys: tuple[Hotkey, ...] = ()
    game_title: str | None = None
    """Set where the scene runs a game's code, so that a fault in it ends only that game."""

    lively = False
    """Set while idle motion runs that may hold still for a moment, so that the app stays awake."""

    notice_line: Rect | None = None
    """Where a notice should have its foot, on a screen that has a place for words."""

    split: Split | None = None
    """Set while two people each have a part of it."""
    least_size: tuple[int, int] = (0, 0)
    """Its long and short sides in logical pixels. In a smaller window, everything shrinks."""

    keyboard: Keyboard | None = None
    """Set on a screen that takes typed text."""
    on_key: Callable[[str], None] | None = None
    """Set while the next key is wanted by its name, and not as a command."""

    def __init__(self, stack: "Stack") -> None:
        self.stack = stack
        self.attention = Attention()
        self.interface_clock = Clock()
        self.interface_timeline = RunningTimeline(self.interface_clock)

    @property
    def busy(self) -> bool:
        """Whether something is under way that the player would wait for."""
        return False

    @property
    def has_room_for_toast(self) -> bool:
        """A trophy's toast waits until there is."""
        return not self.is_overlay

    @property
    def pace(self) -> float:
        """How fast its events play out, which a toast must not run ahead of."""
        return 1.0

    @property
    def arrangement(self) -> object:
        """When this changes, things have changed places, and the screen cross-fades."""
        return None

    @property
    def still_for(self) -> float:
        """Seconds for which the picture stays as it is, if nobody touches anything."""
        return math.inf

    def update(self, seconds: float, *, active: bool) -> None:
        """Time passes. The scene is `active` while it is on top, in a window that has the focus."""

    def spend(self, seconds: float) -> None:
        """Time as a clock on the wall tells it. `update` leaves out the app's sleeps."""

    def draw(self, ui: ScreenUi) -> None:
        raise NotImplementedError

    def back(self) -> None:
        self.stack.pop()

    def steer(self, steer: Steer) -> None:
        """Hears drags, pinches and sticks that no target took."""

    def answer(self, command: str, source: Source) -> str | None:
        """The words for a reading command, on a screen that has a game to read."""
        return None

    def side_targets(self) -> dict[str, Target]:
        """Those of a split screen's sides, as `seat/0/ID` and `seat/1/ID`."""
        sides = enumerate(self.split.sides) if self.split else ()
        return {
            f"seat/{number}/{name}": target
            for number, side in sides
            for name, target in side.targets.items()
        }

    def interrupt(self) -> None:
        """The player has lost their means of playing."""

    def revealed(self) -> None:
        """The scenes over this one have closed."""

    def refresh(self) -> None:
        """The stored data has changed, by another's hand or as older results came in."""

    def save(self) -> None:
        """Write whatever it would write on closing."""

    def close(self) -> None:
        """The scene leaves the stack."""


class Stack:
    def __init__(self) -> None:
        self.scenes: list[Scene] = []

    @property
    def top(self) -> Scene:
        return self.scenes[-1]

    @property
    def base(self) -> Scene:
        """The scene that fills the window."""
        return next(scene for scene in reversed(self.scenes) if not scene.is_overlay)

    def push(self, scene: Scene) -> None:
        self.scenes.append(scene)

    def pop(self) -> None:
        self.pop_to(self.scenes[-2])

    def pop_to(self, scene: Scene) -> None:
        while self.top is not scene:
            self._close_top()
        scene.revealed()

    def remove(self, scene: Scene) -> None:
        """Close it, if it is still there, and leave whatever has been opened over it."""
        if scene is self.top:
            self.pop()
        elif scene in self.scenes:
            self.scenes.remove(scene)
            scene.close()

    def close(self) -> None:
        while self.scenes:
            self._close_top()

    def _close_top(self) -> None:
        """A game that has failed may fail again in closing, and that must not take the app too."""
        scene = self.scenes.pop()
        with excused(f"Closing {scene.game_title or 'a screen'}"):
            scene.close()
