"""The gamepads that are plugged in, and their rumble."""

import logging
from collections.abc import Callable

import pygame
from pygame._sdl2 import controller
from pygame.event import Event

EVENTS = frozenset({pygame.CONTROLLERDEVICEADDED, pygame.CONTROLLERDEVICEREMOVED})

log = logging.getLogger(__name__)


class Gamepads:
    def __init__(self, tell: Callable[[str], None]) -> None:
        self._tell = tell
        self._pads: dict[int, controller.Controller] = {}
        self.in_use: int | None = None
        """The id of the pad that was pressed last."""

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

    def plug(self, event: Event) -> None:
        if event.type == pygame.CONTROLLERDEVICEADDED:
            if self._open(event.device_index):
                self._tell("Gamepad connected.")
        elif pad := self._pads.pop(event.instance_id, None):
            pad.quit()
            self._tell("Gamepad disconnected.")

    def rumble(self, strength: float, seconds: float) -> None:
        if self.in_use in self._pads:
            strength = min(max(strength, 0), 1)
            # The heavy motor comes in late, so that a light cue feels like a tick.
            self._pads[self.in_use].rumble(strength**2, strength, max(round(seconds * 1000), 1))

    def close(self) -> None:
        for pad in self._pads.values():
            pad.quit()
        self._pads.clear()

    def _open(self, index: int) -> bool:
        """Whether this is a pad that was not open before."""
        try:
            pad = controller.Controller(index)
            instance = pad.as_joystick().get_instance_id()
        except pygame.error:  # It is no gamepad, or it is gone again.
            return False
        new = instance not in self._pads
        self._pads[instance] = pad
        return new
