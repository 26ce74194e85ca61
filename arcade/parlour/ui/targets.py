"""Everything that can be pressed is a target, whichever device presses it."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from parlour.core.rect import Point, Rect
from parlour.gfx.camera import Camera
from parlour.gfx.space import Box
from parlour.ui.shortcuts import Controls
from parlour.ui.source import Device

Action = Callable[[], object]
Role = Literal["button", "piece", "choice", "switch", "slider"]
Standing = Literal["on", "off", "chosen", "locked"]


@dataclass(slots=True)
class Target:
    """A button, with a rectangle of the screen, or a piece, with a box in the world as well."""

    id: str
    label: str
    rect: Rect
    on_press: Action | None = None
    enabled: bool = True
    on_refuse: Action | None = None
    """Hears a press while the target is disabled, and may explain why."""
    shortcut: str | None = None
    """The command that presses it, such as "undo" or "3"."""
    solid: tuple[Box, Camera] | None = None
    slides: bool = False
    """A held pointer may slide here from a sibling, and it can be aimed at while disabled."""
    on_drop: Callable[[str], object] | None = None
    """Makes it something to carry, and hears the id of the piece that it is put down on."""
    on_scrub: Callable[[float], object] | None = None
    """Hears where a held pointer is, from 0 at the left edge to 1 at the right."""
    on_step: Callable[[int], object] | None = None
    """Takes over left (-1) and right (1) while it has the focus."""
    leads: Mapping[str, str] | None = None
    """For "up", "down", "left" or "right", the id that it leads to instead of the nearest."""
    lift: float = 0.0
    """How far above a finger it rides while carried. On targets that slide, it lands there."""
    repeats: bool = True
    """Whether both halves of a double-click press it. False for anything that makes a move."""
    instant: bool = False
    """A pointer presses it on the way down, and not on letting go."""
    focusable: bool = True
    """False only where another target does the same for keys and pads."""
    role: Role = "button"
    """What kind of thing it is, for a player who cannot see it. One with a box is a piece."""
    value: str | None = None
    """What it shows or holds besides its label, such as a slider's "60%"."""
    state: Standing | None = None
    amount: float | None = None
    """Where a slider stands, from 0 to 1."""

    @property
    def is_piece(self) -> bool:
        return self.solid is not None

    def is_sibling(self, other: "Target") -> bool:
        """Whether the ids agree up to their last slash, as `column/0` and `column/6` do."""
        family = self.id.rpartition("/")[0]
        return bool(family) and family == other.id.rpartition("/")[0]


class Control(NamedTuple):
    """A button that the engine finds a place for."""

    id: str
    label: str
    icon: str
    on_press: Action
    enabled: bool = True
    shortcut: str | None = None


class Suggestion(NamedTuple):
    """Where the focus should be. It goes there whenever either part changes."""

    target: str | None = None
    occasion: object = None


@dataclass
class Attention:
    """Where the player's attention is on one screen, by target id."""

    device: Device = "mouse"
    pointer: Point | None = None
    hovered: str | None = None
    pressed: tuple[str, ...] = ()
    """One for each finger."""
    focused: str | None = None
    carried: str | None = None
    suggested: Suggestion | None = None
    last_piece: str | None = None
    """Where the focus was when it was last on the board."""
    way_back: tuple[str, str] | None = None
    """The button that an arrow has just left the board for, and the arrow that undoes that."""
    withheld: bool = False
    """While a result is on its way, a focus whose target has gone does not stray to another."""
    inputs: int = 0
    """How often anything has been pressed, also where it met no target."""
    presses: int = 0
    pressed_at: Point | None = None
    """Of the last press, unless a key or a pad made it."""
    controls: Controls = field(default_factory=Controls)

    @property
    def shows_focus(self) -> bool:
        return self.device in ("keys", "pad")
