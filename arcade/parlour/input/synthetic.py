"""SDL events as real devices would send them, for the driver to post."""

import pygame
from pygame.event import Event

from parlour.core.rect import Point
from parlour.input.buttons import MODIFIERS, PAD_BUTTONS

_MOUSE = {"down": pygame.MOUSEBUTTONDOWN, "move": pygame.MOUSEMOTION, "up": pygame.MOUSEBUTTONUP}
_FINGER = {"down": pygame.FINGERDOWN, "move": pygame.FINGERMOTION, "up": pygame.FINGERUP}
_KEY_ALIASES = {"enter": "return", "esc": "escape"}
_PAD_ALIASES = {"leftshoulder": "lb", "rightshoulder": "rb", "select": "back"}
_TRIGGERS = {"lt": pygame.CONTROLLER_AXIS_TRIGGERLEFT, "rt": pygame.CONTROLLER_AXIS_TRIGGERRIGHT}
_STICKS = {
    "left": (pygame.CONTROLLER_AXIS_LEFTX, pygame.CONTROLLER_AXIS_LEFTY),
    "right": (pygame.CONTROLLER_AXIS_RIGHTX, pygame.CONTROLLER_AXIS_RIGHTY),
}


def mouse(phase: str, at: Point, *, touch: bool = False, button: int = pygame.BUTTON_LEFT) -> Event:
    place = (round(at[0]), round(at[1]))
    return Event(_MOUSE[phase], pos=place, button=button, touch=touch)


def finger(phase: str, at: Point, window: tuple[int, int], number: int = 0) -> Event:
    x, y = at[0] / window[0], at[1] / window[1]
    return Event(_FINGER[phase], touch_id=1, finger_id=number, x=x, y=y, pressure=1.0)


def key(chord: str, *, down: bool) -> Event:
    """From a name such as "left", "3" or "ctrl+z"."""
    *held, name = chord.lower().split("+") if chord != "+" else [chord]
    try:
        code = pygame.key.key_code(_KEY_ALIASES.get(name, name))
        modifiers = sum(MODIFIERS[word] for word in set(held))
    except (ValueError, KeyError):
        raise ValueError(f"there is no key {chord!r}") from None
    return Event(
        pygame.KEYDOWN if down else pygame.KEYUP,
        key=code,
        mod=modifiers | pygame.KMOD_NUM,
        scancode=0,
    )


def pad_button(button: str, *, down: bool, pad: int = 0) -> Event:
    name = button.lower().replace("_", "").removeprefix("dpad").removeprefix("dp")
    name = _PAD_ALIASES.get(name, name)
    if name in _TRIGGERS:
        return _axis(_TRIGGERS[name], float(down), pad)
    if name not in PAD_BUTTONS:
        raise ValueError(
            f"there is no button {button!r}; there are {', '.join(PAD_BUTTONS | _TRIGGERS)}"
        )
    kind = pygame.CONTROLLERBUTTONDOWN if down else pygame.CONTROLLERBUTTONUP
    return Event(kind, instance_id=pad, button=PAD_BUTTONS[name])


def stick(side: str, x: float, y: float, pad: int = 0) -> list[Event]:
    return [_axis(axis, value, pad) for axis, value in zip(_STICKS[side], (x, y), strict=True)]


def _axis(axis: int, value: float, pad: int) -> Event:
    return Event(
        pygame.CONTROLLERAXISMOTION, instance_id=pad, axis=axis, value=round(value * 32767)
    )
