"""All four devices as one source of intents."""

from collections.abc import Callable, Iterator, Mapping

import pygame
from pygame.event import Event

from parlour.core.rect import Rect
from parlour.input import buttons, gamepads, pointers
from parlour.input.intents import Command, Intent
from parlour.input.layouts import KeyLayout
from parlour.input.typing import Typist
from parlour.ui.shortcuts import Controls, Hotkey
from parlour.ui.source import Source

PAD_LOST = "pad lost"
"""The command of a pad that has been unplugged, or whose battery has run out."""


class Devices:
    def __init__(self, tell: Callable[[str], None]) -> None:
        self.gamepads = gamepads.Gamepads(tell)
        self.layout = KeyLayout()
        self.buttons = buttons.Buttons(self.layout)
        self.pointers = pointers.Pointers()
        self.typist = Typist()
        self._bound: object = None

    @property
    def held(self) -> bool:
        return self.buttons.held or self.typist.held

    def controls(
        self, chosen: Mapping[str, str], hotkeys: tuple[Hotkey, ...], *, halved: bool
    ) -> Controls:
        """Put these keys in force, and return all that names the keys and buttons."""
        keys = self.layout.with_defaults(chosen)
        if self._bound != (keys, hotkeys, halved):
            self._bound = keys, hotkeys, halved
            self.buttons.bind(keys, hotkeys, halved=halved)
        return Controls(keys, self.layout.labels, self.gamepads.make, hotkeys)

    def key_of(self, event: Event) -> str:
        """Hear any event, and return the name of its key if it has one."""
        if event.type == pygame.KEYMAPCHANGED:
            self.layout.read()
        elif event.type == pygame.KEYDOWN:
            self.layout.hear(event)
        return self.layout.name(event) if event.type in (pygame.KEYDOWN, pygame.KEYUP) else ""

    def translate(self, event: Event, now: float, window: Rect, zoom: float) -> Iterator[Intent]:
        if event.type in pointers.EVENTS:
            yield from self.pointers.translate(event, now, window, zoom)
        elif event.type in buttons.EVENTS:
            for intent in self.buttons.translate(event, now):
                if isinstance(intent, Command) and intent.device == "pad":
                    self.gamepads.use(event.instance_id, now)
                yield intent
        elif event.type in gamepads.EVENTS:
            if event.type == pygame.CONTROLLERDEVICEREMOVED:
                yield Command(PAD_LOST, Source("pad", event.instance_id))
            self.gamepads.plug(event)
            self.buttons.release_all()  # A pad that is pulled out never lets go.

    def release_all(self) -> None:
        self.buttons.release_all()
        self.pointers.release_all()
        self.typist.release_all()
