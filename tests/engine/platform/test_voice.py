"""The voice: its queue, and the two ways in which it reaches a system."""

import sys
import tempfile
from contextlib import closing
from pathlib import Path
from types import SimpleNamespace

import pytest

from parlour.platform.prism_voice import PrismVoice, best_voice
from parlour.platform.voice import Voice
from staging.listeners import speech_service
from staging.xvfb import wait_for

linux_only = pytest.mark.skipif(sys.platform != "linux", reason="needs speech-dispatcher")


class Held:
    """A synthesiser that speaks until it is let go."""

    def __init__(self):
        self.log, self.busy = [], False

    def speak(self, text):
        self.busy = True
        self.log.append(text)

    def is_speaking(self):
        return self.busy

    def stop(self):
        self.log.append("(cut off)")

    def close(self):
        self.log.append("(closed)")

    def reaches(self, *log):
        wait_for(lambda: len(self.log) >= len(log), str(log))
        assert self.log == list(log)


@pytest.fixture
def home():
    with tempfile.TemporaryDirectory() as short:  # pytest's own is too long a path for a socket
        yield Path(short)


def lines(home, count):
    wait_for(lambda: len((home / "spoken").read_text().splitlines()) >= count, "the voice")
    return (home / "spoken").read_text().splitlines()


def test_a_lesson_is_finished_before_the_latest_piece_which_gives_way_to_the_next():
    held = Held()
    with closing(Voice("en", lambda _: held)) as voice:
        voice.say("Lesson")
        held.reaches("Lesson")
        voice.say("one", passing=True)
        voice.say("two", passing=True)
        held.busy = False
        held.reaches("Lesson", "two")
        voice.say("three", passing=True)
        held.reaches("Lesson", "two", "(cut off)", "three")
        assert voice.is_speaking
    held.reaches("Lesson", "two", "(cut off)", "three", "(cut off)", "(closed)")


@linux_only
def test_a_players_text_stays_text_and_is_spoken_in_their_language(home, monkeypatch):
    names = [".", "..Ann", "Bo\r\n.\r\nQUIT", '<audio src="x"/> & Jürgen', "[[h@l]]\x00\ud800!"]
    with speech_service(home) as address:
        monkeypatch.setenv("SPEECHD_ADDRESS", address)
        with closing(Voice("de")) as voice:
            for name in names:
                voice.say(name)
            assert lines(home, len(names)) == [
                "de: .",
                "de: ..Ann",
                "de: Bo . QUIT",
                'de: <audio src="x"/> & Jürgen',
                "de: [ [h@l]] !",
            ]
            wait_for(lambda: not voice.is_speaking, "silence")


@linux_only
def test_a_voice_that_comes_later_is_found_and_can_be_cut_off(home, monkeypatch):
    monkeypatch.setenv("SPEECHD_ADDRESS", f"unix_socket:{home}/speechd.sock")
    with closing(Voice("en")) as voice:
        wait_for(lambda: voice.is_missing, "the lack to be found")
        with speech_service(home, seconds=100):
            voice.say("A long lesson")
            lines(home, 1)
            assert voice.is_speaking
            voice.hush()
            voice.say("A match")
            assert lines(home, 2) == ["en: A long lesson", "en: A match"]
            voice.hush()
        with speech_service(home):
            voice.say("After a restart")
            assert lines(home, 3)[2] == "en: After a restart"


@pytest.mark.parametrize(
    ("language", "chosen"), [("en", 1), ("pt-BR", 3), ("zh-Hans", 5), ("uk", None)]
)
def test_the_voice_is_of_the_language_then_of_the_region_then_the_usual_one(language, chosen):
    spoken = ["en-US", "en-GB", "pt-PT", "pt_BR", "zh-TW", "zh-CN"]
    assert best_voice(language, spoken, usual=1) == chosen


def test_prism_is_given_the_first_backend_that_has_the_language_and_no_markup(monkeypatch):
    said = []

    def create(name):
        if name == "ONE_CORE":
            raise ValueError("Invalid or unsupported backend")
        return SimpleNamespace(
            name=name,
            voice=0,
            voices_count=2,
            get_voice_language=["en-US", "de-DE"].__getitem__,
            get_voice_name=["Zira", "Hedda"].__getitem__,
            speak=lambda text, interrupt: said.append(text),
        )

    ids = {name: name for name in ("ONE_CORE", "SAPI", "AV_SPEECH")}
    prism = SimpleNamespace(Context=lambda: SimpleNamespace(create=create), BackendId=ids)
    monkeypatch.setitem(sys.modules, "prism", prism)
    voice = PrismVoice("de")
    voice.speak("<silence/>")
    assert (voice.name, said) == ("SAPI, as Hedda", [" silence/ "])
    with pytest.raises(OSError, match="no voice speaks"):
        PrismVoice("ja")
