"""Records each part of a performance, and mixes them. Stereo is two rows."""

from collections.abc import Iterable, Iterator
from functools import lru_cache

import numpy as np

from music import effects
from music.drums import DRUMS
from music.instruments import INSTRUMENTS
from music.performance import Note, perform
from music.score import Part, Score
from music.voicing import harmonise
from parlour.audio.music import CROSS_FADE, LEAD_IN_PEAK, PEAK
from sound.listening import loudness
from sound.synth import RATE, Signal, hertz, noise, smooth_ends, times

LOUDNESS = -20.0  # LUFS
SAFE = 0.92  # of a peak, since Vorbis overshoots a little
LAYERS, TAKES = 12, 5  # timbres from soft to hard, and different strokes of each
TREMOLO_RATE, SWAY_RATE = 4.6, 2.7  # hertz
ECHO_BEATS, ECHOES = 0.75, 3
OPENINGS = 30
RUN_UP = (0.12, 0.02)  # seconds before the downbeat, between which the file starts
LEAD_IN_SECONDS = 2.4
LEAD_IN_LOUDNESS = -23.0  # LUFS; it has no bass under it
LEAD_IN_CYMBAL = 0.14  # of the chord's peak; it covers the change of stream
CYMBAL_SWELL = 0.25  # seconds


def loop(score: Score) -> Signal:
    length = round(score.seconds * RATE)
    dry, send = np.zeros((2, length)), np.zeros(length)
    for name, notes in perform(score).items():
        part = score.parts[name]
        track = _at(_track(part, notes, length), LOUDNESS + part.level)
        if score.wow and part.instrument not in DRUMS:
            track = effects.wavering(track, score.wow)
        dry += _placed(track, part, 60 / score.tempo)
        send += part.wet * track
    whole = effects.toned(dry + effects.reverberation(send, score.room), score.brightness)
    return effects.limited(_at(whole, LOUDNESS), SAFE * PEAK)


def openings(stereo: Signal) -> Iterator[Signal]:
    """The loop, turned to start on one sample after another of its run-up, the quietest first.

    The last bar rings on at the start, so a stream that began on a loud sample would click.
    """
    earliest, latest = (round(seconds * RATE) for seconds in RUN_UP)
    for start in np.abs(stereo[:, -earliest:-latest]).max(axis=0).argsort()[:OPENINGS]:
        yield np.roll(stereo, earliest - start, axis=1)


def lead_in(score: Score) -> Signal:
    """The opening chord, spread out of time over a swelling cymbal, so no beat has to be met."""
    part, voicing = score.parts[score.lead_in], harmonise(score)[0].voicing
    pitches = sorted({*voicing, voicing[-2] + 12, voicing[-1] + 12})
    starts = np.linspace(0.1, 0.75, len(pitches)) * CROSS_FADE
    notes = [
        Note(start, 1.5 * CROSS_FADE - start, pitch, 0.38 + 0.25 * start)
        for start, pitch in zip(starts, pitches, strict=True)
    ]
    track = _track(part, notes, round((LEAD_IN_SECONDS + score.room) * RATE))
    after = times(LEAD_IN_SECONDS) - CROSS_FADE - RUN_UP[0]
    swell = noise(LEAD_IN_SECONDS, 6500, 0.8) * np.exp(-np.hypot(after, 0.1) / CYMBAL_SWELL)
    track[: len(swell)] += swell * LEAD_IN_CYMBAL * np.abs(track).max() / np.abs(swell).max()
    whole = effects.panned(track, part.pan / 2) + part.wet * effects.reverberation(
        track, score.room
    )
    whole = effects.toned(whole, score.brightness)[:, : round(LEAD_IN_SECONDS * RATE)]
    ended = np.stack([smooth_ends(side, attack=0.05, release=0.8) for side in whole])
    return effects.limited(_at(ended, LEAD_IN_LOUDNESS), SAFE * LEAD_IN_PEAK)


def _track(part: Part, notes: Iterable[Note], length: int) -> Signal:
    track = np.zeros(2 * length)
    for number, note in enumerate(notes):
        layer = round(note.velocity * LAYERS) / LAYERS
        sound = _sound(part.instrument, note.pitch, round(note.seconds, 2), layer, number % TAKES)
        start = round(note.start * RATE) % length
        track[start : start + len(sound)] += note.velocity**1.5 * sound
    track = effects.fold(track, length)
    return (
        track * (1 + part.tremolo * effects.wave(length, TREMOLO_RATE)) if part.tremolo else track
    )


@lru_cache(maxsize=128)
def _sound(instrument: str, pitch: int, seconds: float, velocity: float, take: int) -> Signal:
    if instrument in DRUMS:
        return DRUMS[instrument](seconds, velocity, take)
    return INSTRUMENTS[instrument](hertz(pitch), seconds, velocity, TAKES * pitch + take)


def _placed(track: Signal, part: Part, beat: float) -> Signal:
    sway = part.sway * effects.wave(len(track), SWAY_RATE) if part.sway else 0
    stereo = effects.panned(track, part.pan + sway)
    for n in range(1, ECHOES + 1 if part.echo else 0):
        echo = part.echo**n * np.roll(track, round(n * ECHO_BEATS * beat * RATE))
        stereo += effects.panned(echo, 0.7 * (-1) ** n)
    return stereo


def _at(signal: Signal, lufs: float) -> Signal:
    return np.asarray(signal * 10 ** ((lufs - loudness(signal.T)) / 20))
