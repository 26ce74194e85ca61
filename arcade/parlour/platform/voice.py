"""The system's voice. It speaks from a thread of its own, so that no frame waits for it."""

import logging
import re
import sys
import threading
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple, Protocol

LOOK_EVERY = 0.04  # seconds, while it speaks
MOST_WAITING = 6  # utterances; older ones have gone stale
LONGEST_CLOSE = 0.5  # seconds that quitting waits for silence

# Control characters end a line of a protocol or begin a command, and so does "[[" for some voices.
_NOT_TEXT = re.compile(r"[\s\x00-\x1f\x7f-\x9f\ud800-\udfff]+|(?<=\[)(?=\[)")

log = logging.getLogger(__name__)


class Synthesiser(Protocol):
    """Each member raises `OSError` if there is no voice, or none any more."""

    name: str

    def speak(self, text: str) -> None:
        """Begin on one line, in place of whatever is being spoken."""

    def is_speaking(self) -> bool: ...

    def stop(self) -> None: ...

    def close(self) -> None: ...


def open_synthesiser(language: str) -> Synthesiser:
    """For a code such as "pt-BR". It may take seconds. Raises `OSError`."""
    if sys.platform in ("win32", "darwin"):
        from parlour.platform.prism_voice import PrismVoice

        return PrismVoice(language)
    from parlour.platform.speech_dispatcher import SpeechDispatcher

    return SpeechDispatcher(language)


class _Utterance(NamedTuple):
    text: str
    passing: bool


class Voice:
    def __init__(
        self, language: str, connect: Callable[[str], Synthesiser] = open_synthesiser
    ) -> None:
        self.is_missing = False
        """Set while the latest try found no voice. Each utterance is another try."""
        self._language, self._connect = language, connect
        self._changed = threading.Condition()
        self._waiting: deque[_Utterance] = deque(maxlen=MOST_WAITING)
        self._speaking: _Utterance | None = None
        self._is_closed = False
        self._synthesiser: Synthesiser | None = None
        self._thread = threading.Thread(target=self._run, name="voice", daemon=True)
        self._thread.start()

    @property
    def is_speaking(self) -> bool:
        return not self.is_missing and bool(self._speaking or self._waiting)

    def say(self, text: str, *, passing: bool = False) -> None:
        """After what was said before. A `passing` remark gives way to whatever comes next."""
        if not (line := _NOT_TEXT.sub(" ", text).strip()):
            return
        with self._changed:
            if self._waiting and self._waiting[-1].passing:
                self._waiting.pop()
            if self._speaking and self._speaking.passing:
                self._speaking = None
            self._waiting.append(_Utterance(line, passing))
            self._changed.notify()

    def hush(self) -> None:
        with self._changed:
            self._waiting.clear()
            self._speaking = None
            self._changed.notify()

    def close(self) -> None:
        self._is_closed = True
        self.hush()
        self._thread.join(LONGEST_CLOSE)

    def _run(self) -> None:
        self._try(lambda _: None)
        while not self._is_closed:
            with self._changed:
                self._changed.wait_for(lambda: self._waiting or self._is_closed)
                self._speaking = self._waiting.popleft() if self._waiting else None
            was_open = self._synthesiser is not None
            if self._speaking and not self._try(self._utter) and was_open:
                self._try(self._utter)  # The system's service may only have been restarted.
            self._speaking = None
        self._disconnect()

    def _utter(self, synthesiser: Synthesiser) -> None:
        if (utterance := self._speaking) is None:
            return
        synthesiser.speak(utterance.text)
        while True:
            with self._changed:
                is_cut_off = self._changed.wait_for(lambda: not self._speaking, LOOK_EVERY)
            if is_cut_off:
                synthesiser.stop()
            if is_cut_off or not synthesiser.is_speaking():
                return

    def _try(self, act: Callable[[Synthesiser], None]) -> bool:
        try:
            self._synthesiser = self._synthesiser or self._connect(self._language)
            self.is_missing = False
            act(self._synthesiser)
        except OSError as error:
            if not self.is_missing:
                log.info("There is no voice: %s", error)
            self.is_missing = self._synthesiser is None
            self._disconnect()
            return False
        return True

    def _disconnect(self) -> None:
        if synthesiser := self._synthesiser:
            self._synthesiser = None
            with suppress(OSError):
                synthesiser.close()
