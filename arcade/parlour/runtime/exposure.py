"""Keeps a screen reader up to date, and turns its wishes into intents."""

from collections import deque
from collections.abc import Hashable, Iterator, Mapping

from parlour.gfx.frame import Frame
from parlour.input.intents import Request
from parlour.platform.screen_reader import Node, ScreenReader
from parlour.runtime.outline import Key, outline
from parlour.scenes.scene import Scene
from parlour.ui.announcer import Announcer, Speech
from parlour.ui.targets import Target

AFTER_FOCUS = 0.15  # seconds; to tell of its focus, a screen reader cuts off what it was saying
KEPT = 4  # announcements, since a screen reader may fetch one's words later
STEPS = {"INCREMENT": 1, "DECREMENT": -1}


class Exposure:
    def __init__(self, reader: ScreenReader, announcer: Announcer) -> None:
        self._reader, self._announcer = reader, announcer
        self._heard: list[Speech] = []
        self._unsaid: list[Speech] = []
        self._said: deque[tuple[Hashable, Node]] = deque(maxlen=KEPT)
        self._focus: tuple[Key, object] | None = None
        self._quiet_until = 0.0

    @property
    def is_active(self) -> bool:
        return self._reader.is_active

    @property
    def has_more_to_say(self) -> bool:
        return bool(self._unsaid) and self.is_active

    def requests(self) -> Iterator[tuple[Scene, int | None, Request]]:
        """Each with the screen that it is for, and its side at a split table."""
        self._announcer.connect(self._heard.append, self.is_active)
        for key, action, percent in self._reader.wishes():
            if isinstance(key, Key):
                amount = None if percent is None else percent / 100
                request = Request(key.target, action == "CLICK", STEPS.get(action, 0), amount)
                yield key.scene, key.side, request

    def show(self, frame: Frame, scene: Scene, targets: Mapping[str, Target], now: float) -> None:
        if not self.is_active:
            self._heard.clear()
            return
        nodes, focus = outline(frame, scene, targets)
        if self._focus and self._focus[0].scene is not scene:
            self._unsaid.clear()
            self._said.clear()
        if (told := (focus, focus in nodes and nodes[focus].label)) != self._focus:
            if not self._unsaid:  # A label that keeps changing must not hold them back for good.
                self._quiet_until = now + AFTER_FOCUS
            self._focus = told
        # The screen reader tells of its own focus. A split table has a second one.
        self._unsaid += (s for s in self._heard if s.side not in (None, focus.side) or s.is_news)
        self._heard.clear()
        if self._unsaid and now >= self._quiet_until:
            is_answer = any(speech.kind == "answer" for speech in self._unsaid)
            words = self._announcer.in_one_breath(self._unsaid)
            # The same words are said again only from a new node.
            self._said.append(
                (object(), Node("LABEL", words, live="ASSERTIVE" if is_answer else "POLITE"))
            )
            self._unsaid.clear()
        self._reader.show(nodes | dict(self._said), focus, self._announcer.language.code)
