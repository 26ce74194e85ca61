"""The gamepads that are plugged in: their make, their rumble, and keeping the screen awake."""

import logging
import math
from collections.abc import Callable

import pygame
from pygame._sdl2 import controller
from pygame.event import Event

from parlour.platform import sdl
from parlour.words import tr

EVENTS = frozenset({pygame.CONTROLLERDEVICEADDED, pygame.CONTROLLERDEVICEREMOVED})
MAKES = {1: "xbox 360", 2: "xbox", 3: "playstation 3", 4: "playstation 4", 7: "playstation 5"}
MAKES |= dict.fromkeys((5, 11, 12, 13), "nintendo")
"""By SDL_GameControllerType."""
RUMBLE_HINTS = ("SDL_JOYSTICK_HIDAPI_PS4_RUMBLE", "SDL_JOYSTICK_HIDAPI_PS5_RUMBLE")
AWAKE_FOR = 300.0  # seconds after a pad's last press, which a desktop does not count as activity

log = logging.getLogger(__name__)


class Gamepads:
    def __init__(self, tell: Callable[[str], None]) -> None:
        self._tell = tell
        self._pads: dict[int, controller.Controller] = {}
        self.in_use: int | None = None
        """The id of the pad that was pressed last."""
        self.make = ""
        """Of that pad, or of the one that was plugged in last if none has been pressed."""
        self._used_at = -math.inf
        self._keeps_awake = self._may_rumble = False

    @property
    def names(self) -> list[str]:
        return [pad.name for pad in self._pads.values()]

    def start(self) -> None:
        """Open the pads that are there already. Without SDL's gamepad support there are none."""
        try:
            pygame.joystick.init()
            controller.init()
        except pygame.error as error:
            log.warning("No gamepads: %s", error)
            return
        for index in range(controller.get_count()):
            self._open(index)

    def use(self, instance: int, now: float) -> None:
        if instance != self.in_use:
            self.make = MAKES.get(sdl.pad_type(instance), "")
        self.in_use, self._used_at = instance, now

    def update(self, now: float, *, attended: bool, rumble: bool) -> None:
        if self._keeps_awake != (awake := attended and now - self._used_at < AWAKE_FOR):
            self._keeps_awake = awake
            pygame.display.set_allow_screensaver(not awake)
        if self._may_rumble != rumble:
            self._may_rumble = rumble
            # Over Bluetooth a PlayStation pad rumbles only in a mode that other programs may not
            # expect, and it stays in that mode until it is switched off.
            for hint in RUMBLE_HINTS:
                sdl.set_hint(hint, str(int(rumble)))

    def plug(self, event: Event) -> None:
        if event.type == pygame.CONTROLLERDEVICEADDED:
            if self._open(event.device_index):
                self._tell(tr("Gamepad connected."))
        elif pad := self._pads.pop(event.instance_id, None):
            pad.quit()
            self._tell(tr("Gamepad disconnected."))

    def rumble(self, instance: object, strength: float, seconds: float) -> None:
        if pad := next((pad for each, pad in self._pads.items() if each == instance), None):
            strength = min(max(strength, 0), 1)
            # The heavy motor comes in late, so that a light cue feels like a tick.
            pad.rumble(strength**2, strength, max(round(seconds * 1000), 1))

    def close(self) -> None:
        for pad in self._pads.values():
            pad.quit()
        self._pads.clear()
        if pygame.display.get_init():
            self.update(math.inf, attended=False, rumble=False)

    def _open(self, index: int) -> bool:
        """Whether this is a pad that was not open before."""
        try:
            pad = controller.Controller(index)
            instance = pad.as_joystick().get_instance_id()
        except pygame.error:  # It is no gamepad, or it is gone again.
            return False
        new = instance not in self._pads
        self._pads[instance] = pad
        if self.in_use not in self._pads:
            self.make = MAKES.get(sdl.pad_type(instance), "")
        return new
