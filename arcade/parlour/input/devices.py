"""All four devices as one source of intents."""

from collections.abc import Callable, Iterator

from pygame.event import Event

from parlour.core.rect import Rect
from parlour.input import buttons, gamepads, pointers
from parlour.input.intents import Command, Intent


class Devices:
    def __init__(self, tell: Callable[[str], None]) -> None:
        self.gamepads = gamepads.Gamepads(tell)
        self.buttons = buttons.Buttons()
        self.pointers = pointers.Pointers()

    def translate(self, event: Event, now: float, window: Rect, zoom: float) -> Iterator[Intent]:
        if event.type in pointers.EVENTS:
            yield from self.pointers.translate(event, now, window, zoom)
        elif event.type in buttons.EVENTS:
            for intent in self.buttons.translate(event, now):
                if isinstance(intent, Command) and intent.device == "pad":
                    self.gamepads.in_use = event.instance_id
                yield intent
        elif event.type in gamepads.EVENTS:
            self.gamepads.plug(event)
            self.buttons.release_all()  # A pad that is pulled out never lets go.

    def release_all(self) -> None:
        self.buttons.release_all()
        self.pointers.release_all()
