"""The files of the music and the effects, measured."""

import numpy as np
import pytest
import soundfile

import bench_audio as targets
from bench_audio import over_the_music, read
from music import score
from parlour.audio.effects import SAMPLE_RATE, effect_names
from parlour.audio.music import LEAD_IN_PEAK, PEAK
from parlour.audio.tuning import KEYS, TONAL
from parlour.plugin.registry import load_registry
from parlour.resources import asset
from parlour_games.dice.board.view import chain
from parlour_games.dice.jar.view import cheers as jar
from parlour_games.mahjong.view import view as mahjong
from sound import listening
from sound.synth import pitch_class

F = pitch_class("F")


def test_every_game_has_a_piece_and_a_key_of_its_own():
    pieces = {"menu", *(game.music for game in load_registry().games)}
    assert pieces == set(KEYS) == set(score.NAMES)
    assert len(set(KEYS.values())) == len(pieces)
    size = sum(path.stat().st_size for path in asset("music").rglob("*.ogg"))
    assert size < targets.MEGABYTES * 1e6


@pytest.mark.parametrize("name", score.NAMES)
def test_a_piece_is_level_in_key_and_without_a_seam(name):
    piece, written = read("music", f"{name}.ogg"), score.load(name)
    assert len(piece) == round(written.seconds * SAMPLE_RATE)
    assert targets.SHORTEST <= written.seconds <= targets.LONGEST
    assert listening.loudness(piece) == pytest.approx(targets.LOUDNESS, abs=targets.LOUDNESS_ERROR)
    assert np.abs(piece).max() < PEAK
    assert listening.click(piece, 0) < targets.CLICK and np.abs(piece[0]).max() < 0.005
    assert (F + KEYS[name]) % 12 == pitch_class(written.key)
    assert listening.share_in_key(piece[: 20 * SAMPLE_RATE], F + KEYS[name]) > 0.8
    lead_in = read("music", "lead-ins", f"{name}.ogg")
    assert np.abs(lead_in).max() < LEAD_IN_PEAK
    assert np.abs(lead_in[[0, -1]]).max() < targets.EFFECT_END


def test_the_measure_of_clicks_hears_a_loop_that_is_cut_short():
    piece = soundfile.read(asset("music", "mahjong.ogg"), frames=3 * SAMPLE_RATE)[0]
    cuts = range(len(piece) - 1000, len(piece), 100)
    assert np.median([listening.click(piece[:cut], 0) for cut in cuts]) > targets.CLICK


@pytest.mark.parametrize("name", sorted(effect_names()))
def test_an_effect_stands_out_decays_and_has_no_click_at_its_ends(name):
    samples, rate = soundfile.read(asset("sounds", f"{name}.wav"))
    assert (rate, samples.ndim) == (SAMPLE_RATE, 1)
    assert max(abs(samples[0]), abs(samples[-1])) < targets.EFFECT_END
    assert np.abs(samples[-len(samples) // 10 :]).max() < 0.1 * np.abs(samples).max() < 0.09
    assert over_the_music(samples) >= targets.EFFECT_MARGIN


@pytest.mark.parametrize("name", sorted(TONAL))
def test_a_chime_is_in_key_at_every_pitch_that_a_game_asks_for(name):
    climbs = {"chime": {*chain.SCALE, *jar.SCALE}, "sparkle": set(mahjong.PENTATONIC)}
    least = 0.8 if name == "blast" else 0.9  # A blast is partly noise.
    for semitones in climbs.get(name, {0}):
        assert listening.share_in_key(read("sounds", f"{name}.wav"), F - semitones) > least
