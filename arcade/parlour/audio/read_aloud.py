"""Chooses what the system's voice reads, and when new speech cuts off the old."""

import sys
from collections.abc import Callable
from typing import Protocol

from parlour.ui.announcer import Announcer, Speech
from parlour.words import tr
from parlour.words.customs import PSEUDO, SOURCE

FOR_A_CHILD = ("news", "piece")
"""The kinds of speech that are read in games. The others tell what the eye can see unread."""
HOW_TO_GET_A_VOICE = {
    "win32": tr(
        "No voice was found for your language. "
        "Add one in Windows’ Settings, under Time & language, Speech."
    ),
    "darwin": tr(
        "No voice was found for your language. "
        "Add one in System Settings, under Accessibility, Spoken Content."
    ),
}.get(
    sys.platform,
    tr("No voice was found. Install the packages speech-dispatcher and espeak-ng."),
)


class Speaker(Protocol):
    """What is needed of a `platform.voice.Voice`."""

    @property
    def is_missing(self) -> bool: ...
    @property
    def is_speaking(self) -> bool: ...
    def say(self, text: str, *, passing: bool = False) -> None: ...
    def hush(self) -> None: ...
    def close(self) -> None: ...


def system_voice(language: str) -> Speaker:
    from parlour.platform.voice import Voice

    return Voice(language)


class ReadAloud:
    def __init__(self, announcer: Announcer, tell: Callable[[str], None]) -> None:
        self.open_voice: Callable[[str], Speaker] = system_voice
        self._announcer, self._tell = announcer, tell
        self._voice: Speaker | None = None
        self._language: str | None = None
        """That of the voice, while there should be one."""
        self._reads_all = self._is_stale = self._has_told = False
        self._screen: object = None
        self._heard: list[Speech] = []

    @property
    def is_speaking(self) -> bool:
        return self._voice is not None and self._voice.is_speaking

    @property
    def lacks_voice(self) -> bool:
        return self._voice is not None and self._voice.is_missing

    def follow(self, level: str, *, muted: bool) -> None:
        """Mute leaves the voice to a player who has everything read, and who needs it to unmute."""
        self._reads_all = level == "all"
        is_on = self._reads_all or (level == "games" and not muted)
        code = self._announcer.language.code
        language = (SOURCE if code == PSEUDO else code) if is_on else None
        if language != self._language:
            self.close()
            self._language, self._has_told = language, False
            self._voice = self.open_voice(language) if language else None
        self._announcer.connect(self._heard.append, is_on)

    def try_out(self, words: str) -> None:
        """For the page that turns it on, which says itself if there is no voice."""
        self._heard.append(Speech(self._announcer.language.speak(words), "answer"))

    def hear_press(self) -> None:
        """What is being read may go on, but only until there is something newer."""
        self._is_stale = True

    def speak(self, screen: object, *, in_game: bool) -> None:
        """What this frame has brought."""
        heard = [
            speech
            for speech in self._heard
            if self._reads_all
            or speech.kind == "answer"
            or (in_game and speech.kind in FOR_A_CHILD)
        ]
        self._heard.clear()
        if (voice := self._voice) is None:
            return
        if screen != self._screen or (heard and self._is_stale):
            voice.hush()
            self._screen, self._is_stale = screen, False
        for is_news in (True, False):
            if part := [speech for speech in heard if speech.is_news == is_news]:
                voice.say(self._announcer.in_one_breath(part), passing=not is_news)
        if voice.is_missing and in_game and not self._has_told:
            self._has_told = True
            self._tell(HOW_TO_GET_A_VOICE)

    def close(self) -> None:
        if self._voice:
            self._voice.close()
