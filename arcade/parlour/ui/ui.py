"""What a screen is drawn with: a canvas that also takes targets."""

from collections.abc import Callable
from typing import NamedTuple

from parlour.core.rect import Point, Rect
from parlour.core.timeline import Timeline
from parlour.gfx.camera import Camera
from parlour.gfx.canvas import Canvas
from parlour.gfx.frame import Frame
from parlour.gfx.particles import ParticleField
from parlour.gfx.space import Box
from parlour.gfx.text import Typesetter
from parlour.ui.key_names import COMMANDS
from parlour.ui.shortcuts import canonical, shortcut_name
from parlour.ui.source import Device
from parlour.ui.targets import Action, Attention, Standing, Suggestion, Target
from parlour.words.joining import completed


class Look(NamedTuple):
    """How a target should be drawn in this frame."""

    hovered: bool
    pressed: bool
    focused: bool
    """True only once a key or a pad is in use."""
    carried: bool

    @property
    def aimed(self) -> bool:
        """Whether the player is pointing at it, by any device."""
        return self.hovered or self.pressed or self.focused


_LEFT_ALONE = Look(False, False, False, False)


class Ui(Canvas):
    """Made anew for each screen in each frame. A target exists while it is being drawn."""

    def __init__(
        self,
        frame: Frame,
        typesetter: Typesetter,
        attention: Attention,
        timeline: Timeline,
        back: Action,
        reduced_motion: bool,
        window: Rect | None = None,
    ) -> None:
        super().__init__(frame, typesetter, window)
        self._attention = attention
        self._targets: dict[str, Target] = {}
        self._suggested = Suggestion()
        self._on_top: list[Action] = []
        self._sheltered: list[Rect] = []
        self.reduced_motion = reduced_motion
        self.timeline = timeline
        """For the interface's own motion. It starts with the screen, and never pauses."""
        self.back = back
        """Goes one step back, as Esc does. A page with steps of its own may put another here."""

    @property
    def portrait(self) -> bool:
        return self.window.w < 1.15 * self.window.h

    @property
    def device(self) -> Device:
        return self._attention.device

    @property
    def pointer(self) -> Point | None:
        """Where the mouse is, or a finger while it is down."""
        return self._attention.pointer

    @property
    def focus(self) -> str | None:
        """The target that Enter would press. It follows the pointer across pieces."""
        return self._attention.focused

    def key_name(self, command: str, device: Device | None = None) -> str | None:
        """The key or the button for a command, on the device in use unless one is given."""
        return shortcut_name(command, device or self.device, self._attention.controls)

    def with_keys(self, words: str) -> str:
        """With each such as "{accept}" or "{turn}" replaced by what to press for it.

        A message that names a command with no key is left out.
        """
        device: Device = "pad" if self.device == "pad" else "keys"

        def name_of(name: str) -> str | None:
            is_command = name in COMMANDS or self._attention.controls.hotkey(name)
            return self.key_name(name, device) if is_command else f"{{{name}}}"

        return completed(words, name_of)

    def suggest(self, target_id: str, occasion: object = None) -> None:
        """Where the focus starts. It jumps there again whenever target or occasion changes."""
        self._suggested = Suggestion(target_id, occasion)

    def target(self, target: Target) -> Look:
        """Register something that can be pressed. Later targets lie over earlier ones."""
        if target.id in self._targets:
            raise ValueError(f"two targets have the id {target.id!r}")
        if target.shortcut is not None and not self._attention.controls.hotkey(target.shortcut):
            canonical(target.shortcut)
        if target.solid:
            target.role = "piece"
        self._targets[target.id] = target
        now, name = self._attention, target.id
        if name not in (now.hovered, now.focused, now.carried) and name not in now.pressed:
            return _LEFT_ALONE
        focused = now.focused == name and now.shows_focus
        return Look(now.hovered == name, name in now.pressed, focused, now.carried == name)

    def piece(
        self,
        target_id: str,
        label: str,
        box: Box,
        camera: Camera,
        on_press: Action | None = None,
        *,
        enabled: bool = True,
        on_refuse: Action | None = None,
        shortcut: str | None = None,
        slides: bool = False,
        on_drop: Callable[[str], object] | None = None,
        lift: float = 0.0,
        repeats: bool = False,
        instant: bool = False,
        value: str | None = None,
        state: Standing | None = None,
    ) -> Look:
        """Register a box in the world as a target. `Target` explains the arguments."""
        target = Target(
            target_id, label, camera.bounds(box), on_press, enabled, on_refuse, shortcut
        )
        target.solid, target.slides, target.repeats = (box, camera), slides, repeats
        target.on_drop, target.lift, target.instant = on_drop, lift, instant
        target.value, target.state = value, state
        return self.target(target)

    def on_top(self, draw: Action) -> None:
        """Draw something after the rest of the screen, as a tooltip needs."""
        self._on_top.append(draw)

    def shelter(self, rect: Rect) -> None:
        """Keep confetti off this place, as `widgets.panel` and `widgets.remark` do."""
        self._sheltered.append(rect)

    def sliding_in(self, rect: Rect, shown: float, start: float) -> Rect:
        """Where a panel is as `shown` runs from 0 to 1, if it comes from `start` pixels below.

        Under reduced motion it is in its place at once.
        """
        return rect if self.reduced_motion else rect.moved(0, start * (1 - shown))

    def within_window(self, rect: Rect, margin: float = 8) -> Rect:
        room = self.window.inset(margin)
        x, y = min(rect.x, room.right - rect.w), min(rect.y, room.bottom - rect.h)
        return Rect(max(x, room.x), max(y, room.y), rect.w, rect.h)


class ScreenUi(Ui):
    """A `Ui` with the controls that only the app needs."""

    def part(
        self, window: Rect, attention: Attention, timeline: Timeline, back: Action
    ) -> "ScreenUi":
        """A screen within this one, with targets and a focus of its own."""
        return ScreenUi(
            self._frame, self._typesetter, attention, timeline, back, self.reduced_motion, window
        )

    def rect_of(self, target_id: str, *, enabled: bool = False) -> Rect | None:
        """With `enabled`, only if it can be pressed."""
        target = self._targets.get(target_id)
        return target.rect if target and (target.enabled or not enabled) else None

    def is_clear(self, rect: Rect) -> bool:
        """Whether no target so far lies there, so that bare words could be read."""
        return not any(rect.overlaps(target.rect) for target in self._targets.values())

    def buttons_under(self, rect: Rect) -> int:
        """How many buttons it would hide, wholly or in part."""
        buttons = (t for t in self._targets.values() if t.focusable and not t.is_piece)
        return sum(rect.overlaps(button.rect) for button in buttons)

    def spotlight(self, at: Point, strength: float) -> None:
        """Close in on a place of the stages, and dim the rest of them."""
        self._frame.spot = (at[0] / self.window.w, 1 - at[1] / self.window.h, strength)

    def add_particles(self, particles: ParticleField) -> None:
        self._quads.extend(particles.quads(self._density, self._sheltered))

    def finish(self) -> tuple[dict[str, Target], Suggestion]:
        """End the screen, and return its targets and its suggestion."""
        with self.quiet():
            for draw in self._on_top:
                draw()
        return self._targets, self._suggested
