"""The mixer, mostly on recordings of what it really plays."""

import subprocess
import sys

import numpy as np
import pygame
import pytest

from bench_audio import CLICK, CLIPPED, HOLE, read
from four_play import RED_WINS, click_through
from parlour.audio import effects
from parlour.audio.effects import SAMPLE_RATE
from parlour.audio.mixer import FANFARES, Mixer
from parlour.audio.music import CROSS_FADE, DUCK_DOWN, DUCK_UP
from parlour.audio.tuning import KEYS
from parlour.driver import Driver
from sound import listening
from sound.recording import open_mixer, recording
from sound.synth import hertz


def record(effect=None, music=None, pitch=1, effects_volume=1, music_volume=1):
    with recording() as tape, open_mixer(music, music_volume, effects_volume) as mixer:
        if effect:
            mixer.play(effect, pitch)
        tape.run(0.4)
        return tape.samples()[:, 0]


def frequency(samples):
    return np.abs(np.fft.rfft(np.trim_zeros(samples), SAMPLE_RATE * 4)).argmax() / 4


def wait(mixer, piece, seconds):
    mixer.update(piece, music_volume=1, effects_volume=1, seconds=seconds)


def test_an_effect_plays_at_the_pitch_asked_for():
    assert frequency(record("press", pitch=1.5)) / frequency(record("press")) == pytest.approx(
        1.5, rel=0.02
    )


@pytest.mark.parametrize(("pan", "shares"), [(-1, (1, 0)), (0, (1, 1)), (0.5, (0.5, 1))])
def test_an_effect_comes_from_the_side_asked_for(pan, shares):
    with recording() as tape, open_mixer(None) as mixer:
        mixer.play("clack", pan=pan)
        tape.run(0.2)
        peaks = np.abs(tape.samples()).max(axis=0)
    assert peaks / peaks.max() == pytest.approx(shares, abs=0.01)


def test_music_and_effects_have_their_own_volumes():
    assert np.abs(record(music="menu", effects_volume=0)).max() > 0.05
    assert not record("clack", music="menu", music_volume=0, effects_volume=0.01).any()
    loud, soft = (np.abs(record("clack", effects_volume=v)).max() for v in (1, 0.5))
    assert soft / loud == pytest.approx(0.25, rel=0.1)


@pytest.mark.parametrize(("piece", "tonic"), [("dice", "Eb5"), ("four", "Ab5"), (None, "F5")])
def test_a_chime_is_in_the_key_of_the_piece_even_with_the_music_off(piece, tonic):
    octaves = np.log2(frequency(record("chime", piece, music_volume=0)) / hertz(tonic))
    assert octaves == pytest.approx(round(octaves), abs=0.01)


def test_a_knock_varies_a_little_and_a_chime_does_not(monkeypatch):
    played = []
    monkeypatch.setattr(effects.Effects, "play", lambda _, *asked: played.append(asked[:3]))
    with open_mixer("menu") as mixer:
        for name in ["clack"] * 20 + ["chime"] * 5:
            mixer.play(name)
    _, pitches, volumes = map(np.array, zip(*played[:20], strict=True))
    assert np.diff(pitches).all() and np.abs(pitches - 1).max() < 0.02
    assert 1.05 < volumes.max() / volumes.min() < 1.25
    assert len(set(played[20:])) == 1
    assert {pitch for _, pitch in mixer.recent} == {1}


def test_a_pile_of_loud_effects_over_the_music_does_not_clip(monkeypatch):
    monkeypatch.setattr(effects, "monotonic", lambda: 0.0)
    with recording() as tape, open_mixer("dice") as mixer:
        for name in ["blast", "win", "thud", "clack", "chime", "over"] * 5:
            mixer.play(name)
        tape.run(0.6)
        assert 0.2 < np.abs(tape.samples()).max() < CLIPPED


def test_an_effect_is_not_turned_down_for_one_that_has_died_away(monkeypatch):
    def volume_after(seconds):
        monkeypatch.setattr(effects, "monotonic", iter([0.0, seconds]).__next__)
        with open_mixer(None):
            channels = [pygame.mixer.Channel(number) for number in (2, 3)]
            player = effects.Effects(channels)
            player.play("fanfare", 0.25, 1, room=0.9, pan=0)
            player.play("thud", 1, 1, room=0.9, pan=0)
            return channels[1].get_volume()

    assert volume_after(0) < 0.65 and volume_after(12) == 1


def test_a_cross_fade_has_no_hole_and_no_click():
    with recording() as tape, open_mixer("menu") as mixer:
        tape.run(0.3)
        start = round(tape.seconds * SAMPLE_RATE)
        tape.play(mixer, "four", CROSS_FADE / 2)
        assert 0.3 < pygame.mixer.music.get_volume() < 0.6 and mixer.changing
        tape.play(mixer, "four", CROSS_FADE / 2 + 0.05)
        assert not mixer.changing
        tape.run(2)
        heard = tape.samples()
    lead_in, likeness = listening.find(read("music", "lead-ins", "four.ogg")[:SAMPLE_RATE], heard)
    later = SAMPLE_RATE
    at, match = listening.find(read("music", "four.ogg")[later : later * 3 // 2], heard)
    assert start <= lead_in < at - later and likeness > 0.3 and match > 0.9
    assert listening.click(heard, at - later) < CLICK
    levels = listening.levels(heard[start : lead_in + round(CROSS_FADE * SAMPLE_RATE)], 0.1)
    assert np.median(levels) - levels.min() < HOLE


def test_a_cross_fade_decodes_only_a_lead_in(monkeypatch):
    decoded, sound = [], pygame.mixer.Sound
    monkeypatch.setattr(
        pygame.mixer, "Sound", lambda path: decoded.append(sound(path)) or decoded[-1]
    )
    with open_mixer("menu") as mixer:
        for piece in KEYS:
            wait(mixer, piece, CROSS_FADE)
        assert len(decoded) == len(KEYS) - 1
        assert max(each.get_length() for each in decoded) < 2.5


def test_turning_back_during_a_cross_fade_keeps_the_first_piece(monkeypatch):
    with open_mixer("menu") as mixer:
        full = pygame.mixer.music.get_volume()
        monkeypatch.setattr(pygame.mixer.music, "load", lambda _: pytest.fail("it started again"))
        wait(mixer, "four", CROSS_FADE / 2)
        wait(mixer, "menu", CROSS_FADE)
        assert pygame.mixer.music.get_volume() == full and not mixer.changing


def test_a_missing_piece_is_silence_and_the_next_one_plays():
    with open_mixer("menu") as mixer:
        for _ in range(3):
            wait(mixer, "no such piece", CROSS_FADE)
        assert not mixer.changing and not pygame.mixer.music.get_busy()
        wait(mixer, "menu", CROSS_FADE)
        assert pygame.mixer.music.get_busy()


@pytest.mark.parametrize("name", FANFARES)
def test_music_ducks_under_a_fanfare_and_comes_back(name):
    with open_mixer("menu") as mixer:
        full = pygame.mixer.music.get_volume()
        mixer.play("clack")
        assert not mixer.changing
        mixer.play(name)
        assert mixer.changing
        wait(mixer, "menu", DUCK_DOWN)
        assert pygame.mixer.music.get_volume() < 0.4 * full
        for seconds in (FANFARES[name], DUCK_UP):
            wait(mixer, "menu", seconds)
        assert pygame.mixer.music.get_volume() == full and not mixer.changing


def test_minimising_stops_the_music_and_the_app_sleeps(driver):
    driver.step(CROSS_FADE)
    full = pygame.mixer.music.get_volume()
    assert pygame.mixer.music.get_busy() and full > 0
    pygame.event.post(pygame.event.Event(pygame.WINDOWMINIMIZED))
    driver.step(CROSS_FADE / 2)
    assert not driver.resting
    driver.step(CROSS_FADE)
    assert not pygame.mixer.get_init() and driver.resting
    pygame.event.post(pygame.event.Event(pygame.WINDOWRESTORED))
    driver.step(CROSS_FADE + 0.1)
    assert pygame.mixer.music.get_busy() and pygame.mixer.music.get_volume() == full


STOPPING_AND_STARTING = """
import pygame
from parlour.audio import mixer

mixer.BUFFER = 64
sound = mixer.Mixer()
for piece, seconds in [("menu", 2), (None, 0.1), (None, 2)] * 100:
    sound.update(piece, music_volume=1, effects_volume=1, seconds=seconds)
    for channel in range(2, 10):
        pygame.mixer.Channel(channel).play(pygame.mixer.Sound(buffer=bytes(64 * channel)))
    sum(range(100_000))  # Python keeps its lock while the effects end.
sound.close()
"""


def test_music_that_stops_just_as_an_effect_ends_does_not_freeze_the_app():
    assert (
        subprocess.run([sys.executable, "-c", STOPPING_AND_STARTING], timeout=120).returncode == 0
    )


def test_with_no_audio_device_a_game_plays_silently(monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "no-such-driver")
    with Driver() as driver:
        driver.play("four", opponent="friend")
        click_through(driver, RED_WINS)
        assert driver.outcome and not pygame.mixer.get_init()


def test_mute_lets_go_of_the_device_and_unmute_takes_it_again(driver):
    driver.press("m")
    assert not pygame.mixer.get_init()
    driver.click("mute")
    assert pygame.mixer.get_init()


def test_an_unknown_sound_is_named():
    with pytest.raises(ValueError, match=r"'boing'.*clack"):
        Mixer().play("boing")
