"""Everything that is said aloud passes through here, in order and in the player's language."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Literal, NamedTuple

from parlour.core.rect import Point
from parlour.gfx.frame import Frame
from parlour.ui.split import Split
from parlour.ui.targets import Attention, Target
from parlour.words import dotted, listed, tr
from parlour.words.language import Language

ROLES = {
    "button": tr.context("role", "button"),
    "choice": tr.context("role", "choice"),
    "switch": tr.context("role", "switch"),
    "slider": tr.context("role", "slider"),
}
STATES = {
    "on": tr.context("state", "on"),
    "off": tr.context("state", "off"),
    "chosen": tr.context("state", "chosen"),
    "locked": tr.context("state", "locked"),
}
CARRIED = tr.context("state", "picked up")
DISABLED = tr.context("state", "not available")

Kind = Literal["news", "routine", "answer", "piece", "control"]
"""Words to read; what the eye takes in unread; a reply to a command; and what the player is on."""


class Speech(NamedTuple):
    words: str
    """In the player's language."""
    kind: Kind
    side: int | None = None
    """At a split table, that of a piece or a control."""

    @property
    def is_news(self) -> bool:
        """Whether it still holds once the player has moved on to another target."""
        return self.kind not in ("piece", "control")


Listener = Callable[[Speech], object]


class Announcer:
    """It reads from each frame what is new in it. With no listener it does no work."""

    def __init__(self, language: Language) -> None:
        self.language = language
        self.listeners: list[Listener] = []
        self._screen: Attention | None = None
        self._texts: Sequence[str] = ()
        self._loose: Sequence[str] = ()
        self._announced: Sequence[tuple[str, str]] = ()
        """Each message with its spoken form, which need not be made again for the same one."""
        self._attended: dict[int | None, dict[str, object]] = {}

    def connect(self, listener: Listener, is_listening: bool = True) -> None:
        if is_listening and listener not in self.listeners:
            self.listeners.append(listener)
        elif not is_listening and listener in self.listeners:
            self.listeners.remove(listener)

    def say(self, *messages: str, kind: Kind = "news", side: int | None = None) -> None:
        for words in filter(None, messages):
            for listener in self.listeners:
                listener(Speech(self.language.speak(words), kind, side))

    def in_one_breath(self, speeches: Iterable[Speech]) -> str:
        """With a pause after each."""
        return self.language.speak(dotted(*(speech.words for speech in speeches)))

    def read(
        self, frame: Frame, targets: Mapping[str, Target], attention: Attention, split: Split | None
    ) -> None:
        """Say the screen's own text, then its announcements, then what the player is on."""
        if not self.listeners:
            self._screen = None
            return
        if attention is not self._screen:
            self._screen, self._attended = attention, {}
            self._texts = self._loose = self._announced = ()
        self._read_text(frame.reading, targets)
        self._read_announcements(frame.announced, frame.routine)
        if split is None:
            self._read_attention(targets, attention, None)
        for number, side in enumerate(split.sides) if split else ():
            self._read_attention(side.targets, side.attention, number)

    def _read_text(
        self, reading: Sequence[tuple[str, Point]], targets: Mapping[str, Target]
    ) -> None:
        if (texts := [text for text, _ in reading]) == self._texts:
            return
        loose = loose_text(reading, targets)
        self.say(*_changed_part(self._loose, loose))
        self._texts, self._loose = texts, loose

    def _read_announcements(self, announced: Sequence[str], routine: Sequence[str]) -> None:
        """They are compared as spoken, which can change while the print stays, or stay still."""
        known = {id(words): spoken for words, spoken in self._announced}
        said = {*known.values()}
        self._announced = [(w, known.get(id(w)) or self.language.speak(w)) for w in announced]
        for words, spoken in self._announced:
            if spoken not in said:
                said.add(spoken)
                self.say(words, kind="routine" if words in routine else "news")

    def _read_attention(
        self, targets: Mapping[str, Target], attention: Attention, side: int | None
    ) -> None:
        before = self._attended.get(side, {})
        pointed = None if attention.shows_focus else attention.hovered
        under = [targets[name] for name in (attention.focused, pointed) if name and name in targets]
        attended = {target.id: _gist(target, attention) for target in under}
        if news := [t for t in under if attended[t.id] != before.get(t.id)]:
            target = news[-1]
            # With all its siblings barred too, it is only another's turn.
            is_open = any(other.enabled and other.is_sibling(target) for other in targets.values())
            whole = is_open or target.id not in before
            words = describe(target, carried=attention.carried == target.id, whole=whole)
            self.say(words, kind="piece" if target.role == "piece" else "control", side=side)
        self._attended[side] = attended


def loose_text(reading: Sequence[tuple[str, Point]], targets: Mapping[str, Target]) -> list[str]:
    """What lies on a target waits for the focus, and is then said by the target."""
    places = [target.rect for target in targets.values()]
    return [text for text, at in reading if not any(rect.contains(at) for rect in places)]


def _gist(target: Target, attention: Attention) -> object:
    """What is worth saying again when it changes. A button's value may be a running clock."""
    value = None if target.role == "button" else target.value
    return target.label, value, target.state, attention.carried == target.id


def describe(target: Target, *, carried: bool = False, whole: bool = True) -> str:
    """Such as "Music, slider, 60%"."""
    state = CARRIED if carried else STATES.get(target.state or "")
    is_barred = whole and target.focusable and not target.enabled and target.state != "locked"
    return listed(
        target.label,
        ROLES.get(target.role) if target.enabled or target.focusable else None,
        target.value,
        state,
        DISABLED if is_barred else None,
    )


def _changed_part(before: Sequence[str], after: Sequence[str]) -> Sequence[str]:
    """From the first difference to the last, so that no cell drops out of a table's new page."""
    start, end, shorter = 0, 0, min(len(before), len(after))
    while start < shorter and before[start] == after[start]:
        start += 1
    while start + end < shorter and before[-1 - end] == after[-1 - end]:
        end += 1
    return after[start : len(after) - end]
