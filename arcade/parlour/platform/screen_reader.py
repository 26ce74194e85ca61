"""The window as screen readers see it, through accesskit."""

import logging
import math
import sys
import threading
import time
from collections import deque
from collections.abc import Hashable, Iterator, Mapping
from contextlib import contextmanager
from itertools import count
from typing import Any, NamedTuple

import accesskit
import pygame

from parlour.core.rect import Rect
from parlour.platform import sdl

# The thread that activates the adapter holds its lock and wants Python's, so a call would hang.
LEFT_ALONE = 0.1  # seconds
PROTOCOL = {"win32": "UI Automation", "darwin": "NSAccessibility"}.get(sys.platform, "AT-SPI")
IS_UNIX = PROTOCOL == "AT-SPI"
ROOT = 0
PERCENT_STEP = 5

log = logging.getLogger(__name__)


class Node(NamedTuple):
    role: str
    """One of accesskit's, such as "BUTTON"."""
    label: str
    id: str = ""
    description: str = ""
    rect: Rect | None = None
    """In device pixels."""
    actions: tuple[str, ...] = ()
    """accesskit's, such as "CLICK"."""
    enabled: bool = True
    toggled: bool | None = None
    percent: float | None = None
    live: str | None = None
    """For words that are said as the node appears: "POLITE" or "ASSERTIVE"."""
    parent: Hashable = None
    """The key of an earlier node, or None for the window."""


class Wish(NamedTuple):
    """What a screen reader wants done to a node."""

    key: Hashable
    action: str
    percent: float | None


class ScreenReader:
    """It does nothing until a screen reader asks. On Windows, make it before the window shows."""

    def __init__(self, window: pygame.Window) -> None:
        self._window = window
        self._asked_at = math.inf
        self._requests: deque[Any] = deque()
        self._numbers: dict[Hashable, int] = {}
        self._unused = count(ROOT + 1)
        self._sent: dict[int, tuple[Node, list[int]]] = {}
        self._sent_for = math.inf
        """The activation that has had them."""
        self._focus = ROOT
        self._place: object = None
        self._adapter: Any = None
        with self._guarded():
            self._adapter = self._attached()

    @property
    def is_active(self) -> bool:
        return self._adapter is not None and time.monotonic() >= self._asked_at + LEFT_ALONE

    def wishes(self) -> Iterator[Wish]:
        """Those for nodes that have gone are dropped."""
        while self._requests:
            request = self._requests.popleft()
            action = str(request.action).rpartition(".")[2]
            kind, value = request.data or (None, 0)
            is_number = kind == accesskit.ActionDataKind.NUMERIC_VALUE and math.isfinite(value)
            for key, number in self._numbers.items():
                if number == request.target and action in self._sent[number][0].actions:
                    yield Wish(key, action, value if is_number else None)
                    break

    def show(self, nodes: Mapping[Hashable, Node], focus: Hashable, language: str) -> None:
        """Send what has changed. A node keeps its identity for as long as its key is shown.

        Each node gets exactly one parent and the focus is always on a node, or accesskit would end.
        """
        if is_new := self._sent_for != self._asked_at:
            self._sent, self._sent_for, self._place = {}, self._asked_at, None
        numbers: dict[Hashable, int] = {}
        tree = {ROOT: (Node("WINDOW", self._window.title), list[int]())}
        for key, node in nodes.items():
            number = self._numbers.get(key) or next(self._unused)
            tree[numbers.get(node.parent, ROOT)][1].append(number)
            numbers[key], tree[number] = number, (node, [])
        changed = [number for number in tree if tree[number] != self._sent.get(number)]
        was_focused, self._focus = self._focus, numbers.get(focus, ROOT)
        self._numbers, self._sent = numbers, tree

        def update() -> Any:
            made = accesskit.TreeUpdate(self._focus)
            if is_new:
                made.tree = accesskit.Tree(ROOT)
            made.nodes.extend((number, _made(*tree[number], language)) for number in changed)
            return made

        with self._guarded():
            if changed or self._focus != was_focused:
                _raise(self._adapter.update_if_active(update))
            self._follow_window()

    def _attached(self) -> Any:
        if sys.platform == "win32":
            return accesskit.windows.SubclassingAdapter(
                self._window.handle, self._activate, self._hear
            )
        if sys.platform == "darwin":
            accesskit.macos.add_focus_forwarder_to_window_class("SDLWindow")
            return accesskit.macos.SubclassingAdapter.for_window(
                self._window.handle, self._activate, self._hear
            )
        return accesskit.unix.Adapter(self._activate, self._hear, self._deactivate)

    def _follow_window(self) -> None:
        """Only on Windows does the adapter find these out for itself."""
        window = self._window
        if self._place == (place := (window.position, window.size, window.focused)):
            return
        self._place = (x, y), (width, height), is_focused = place
        if IS_UNIX:
            box = accesskit.Rect(x, y, x + width, y + height)
            self._adapter.set_root_window_bounds(box, box)
            self._adapter.update_window_focus_state(is_focused)
        elif sys.platform == "darwin":
            _raise(self._adapter.update_view_focus_state(is_focused))

    # These three are called from accesskit's thread.

    def _activate(self) -> None:
        self._asked_at = time.monotonic()
        threading.Timer(1.1 * LEFT_ALONE, sdl.wake).start()

    def _deactivate(self) -> None:
        self._asked_at = math.inf

    def _hear(self, request: Any) -> None:
        self._requests.append(request)
        sdl.wake()

    @contextmanager
    def _guarded(self) -> Iterator[None]:
        """The game goes on without the adapter. A panic in it is no `Exception`."""
        try:
            yield
        except (KeyboardInterrupt, SystemExit):
            raise
        except BaseException:
            log.exception("The adapter for screen readers failed")
            self._adapter = None


def _made(node: Node, children: list[int], language: str) -> Any:
    made = accesskit.Node(getattr(accesskit.Role, node.role))
    (made.set_value if node.role == "LABEL" else made.set_label)(_sendable(node.label))
    made.set_children(children)
    made.set_language(language)
    for action in node.actions:
        made.add_action(getattr(accesskit.Action, action))
    if node.id:
        made.set_author_id(node.id)
    if node.description:
        made.set_description(_sendable(node.description))
    if rect := node.rect:
        made.set_bounds(accesskit.Rect(rect.x, rect.y, rect.right, rect.bottom))
    if not node.enabled:
        made.set_disabled()
    if node.toggled is not None:
        made.set_toggled(accesskit.Toggled.TRUE if node.toggled else accesskit.Toggled.FALSE)
    if node.percent is not None:
        made.set_min_numeric_value(0)
        made.set_max_numeric_value(100)
        made.set_numeric_value_step(PERCENT_STEP)
        made.set_numeric_value(node.percent)
    if node.live:
        made.set_live(getattr(accesskit.Live, node.live))
    return made


def _sendable(text: str) -> str:
    """A file's name may hold bytes that are no UTF-8, and the bus takes no NUL."""
    return text.encode(errors="replace").decode().replace("\0", " ")


def _raise(events: Any) -> None:
    if events:
        events.raise_events()
