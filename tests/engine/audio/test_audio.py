import time

import numpy as np
import pygame
import pytest
import soundfile

from four_play import RED_WINS, click_through
from parlour.audio.effects import SAMPLE_RATE, effect_names
from parlour.audio.mixer import Mixer
from parlour.audio.music import CROSS_FADE, Music
from parlour.driver import Driver
from parlour.resources import locate
from xvfb import wait_for


@pytest.fixture
def record(tmp_path, monkeypatch):
    """Records what the real mixer plays for about half a second."""
    monkeypatch.setenv("SDL_AUDIODRIVER", "disk")

    def run(effect=None, music=None, pitch=1, effects_volume=1, music_volume=1):
        file = tmp_path / f"{time.monotonic_ns()}.raw"
        monkeypatch.setenv("SDL_DISKAUDIOFILE", str(file))
        mixer = Mixer()
        mixer.update(music, music_volume=music_volume, effects_volume=effects_volume, seconds=9)
        if effect:
            mixer.play(effect, pitch)
        start = file.stat().st_size
        wait_for(lambda: file.stat().st_size > start + 2 * SAMPLE_RATE, "the recording")
        mixer.close()
        return np.fromfile(file, np.int16)[::2] / 32768

    return run


def frequency(samples):
    return np.abs(np.fft.rfft(samples, SAMPLE_RATE * 4)).argmax() / 4


def test_an_effect_plays_at_the_pitch_asked_for(record):
    assert frequency(record("press", pitch=1.5)) / frequency(record("press")) == pytest.approx(
        1.5, rel=0.02
    )


def test_music_and_effects_have_their_own_volumes(record):
    assert np.abs(record(music="menu", effects_volume=0)).max() > 0.05
    assert not record("clack", music="menu", music_volume=0, effects_volume=0.01).any()
    loud, soft = (np.abs(record("clack", effects_volume=v)).max() for v in (1, 0.5))
    assert soft / loud == pytest.approx(0.25, rel=0.1)


def test_one_piece_fades_out_as_the_next_fades_in():
    pygame.mixer.init(SAMPLE_RATE)
    music = Music()
    music.update("menu", 1, CROSS_FADE)
    wait_for(lambda: music.update("four", 1, 1e-6) or music.levels["four"], "the decoder")
    music.update("four", 1, CROSS_FADE / 2)
    assert music.levels == pytest.approx({"menu": 0.5, "four": 0.5}, abs=0.01)
    assert pygame.mixer.music.get_busy() and pygame.mixer.Channel(0).get_busy()
    music.update("four", 1, CROSS_FADE)
    assert (music.levels, music.changing, pygame.mixer.music.get_busy()) == (
        {"four": 1},
        False,
        False,
    )
    for _ in range(3):
        music.update("no such piece", 1, CROSS_FADE)
    assert not music.changing
    music.close()
    pygame.mixer.quit()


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


@pytest.mark.parametrize("name", sorted(effect_names()))
def test_an_effect_decays_and_has_no_click_at_its_ends(name):
    samples, rate = soundfile.read(locate("assets", "sounds", f"{name}.wav"))
    assert (rate, samples.ndim) == (SAMPLE_RATE, 1)
    assert max(abs(samples[0]), abs(samples[-1])) < 0.001
    assert np.abs(samples[-len(samples) // 10 :]).max() < 0.1 * np.abs(samples).max() < 0.09


@pytest.mark.parametrize(
    "path", sorted(locate("assets", "music").iterdir()), ids=lambda path: path.stem
)
def test_music_loops_without_a_step(path):
    samples, _ = soundfile.read(path)
    assert np.abs(samples[0] - samples[-1]).max() < np.percentile(
        np.abs(np.diff(samples, axis=0)), 99.9
    )
    assert np.abs(samples).max() < 0.9
