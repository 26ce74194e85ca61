"""Plays a score as people would: with swing, phrasing, and never twice the same."""

import zlib
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from music.drums import DRUMS
from music.score import Mark, Score
from music.voicing import Harmony, harmonise
from sound.synth import midi

STROKES = {"x": 0.8, "o": 0.58, "i": 0.36, ">": 0.72}  # velocities
AHEAD = ">"  # a stroke that plays the chord to come
THUMB = "0"  # picks the root, under the voices 1 to 4
LOWEST_ROOT = midi("G2")
PICKED, THUMBED, MELODY, BASS = 0.58, 0.62, 0.68, 0.78  # velocities
RISE = 0.004  # velocity for each semitone that a melody climbs
OFF_BEAT, SHORT, DOUBLED = 0.9, 0.92, 0.8  # of the velocity
STRUM = 0.009  # seconds from one voice of a chord to the next
DRIFT, JITTER = 0.005, 0.004  # seconds: the band together from bar to bar, and each note alone
TOUCH = 0.06  # of the velocity


class Note(NamedTuple):
    start: float
    seconds: float
    pitch: int
    velocity: float


class _Written(NamedTuple):
    start: float
    end: float
    pitch: int
    velocity: float
    delay: float = 0.0
    """Seconds, where the others are beats."""


def perform(score: Score) -> dict[str, list[Note]]:
    """The notes of each part, in seconds."""
    harmony = harmonise(score)
    bars = np.arange(0, score.length, score.beats)
    drift = _chance(score.title).normal(0, DRIFT, len(bars))
    played: dict[str, list[Note]] = {}
    for name, part in score.parts.items():
        hand, played[name] = _chance(score.title + name), []
        for note in _written(score, name, harmony):
            start, end = seconds_at(score, note.start), seconds_at(score, note.end)
            late = np.interp(note.start, bars, drift, period=score.length) + hand.normal(0, JITTER)
            velocity = note.velocity * score.section_at(note.start).force * hand.normal(1, TOUCH)
            at = float(start + late + part.late + note.delay)
            played[name].append(Note(at, end - start, note.pitch, min(velocity, 1)))
    return played


def seconds_at(score: Score, beat: float) -> float:
    """Only the middle of a pair is swung, so that triplets stay even."""
    pairs, part = divmod(beat / score.swung, 1)
    return (pairs + (score.swing if part == 0.5 else part)) * score.swung * 60 / score.tempo


def _chance(name: str) -> np.random.Generator:
    return np.random.default_rng(zlib.crc32(name.encode()))


def _written(score: Score, part: str, harmony: Sequence[Harmony]) -> Iterator[_Written]:
    if part == "bass":
        yield from (_sung(mark, BASS) for mark in score.bass())
    melody = [mark for mark in score.melody() if part in score.section_at(mark.start).melody]
    for mark in melody:
        middle = np.mean([midi(each.text) for each in melody])
        share = DOUBLED if len(score.section_at(mark.start).melody) > 1 else 1
        yield _sung(mark, share * (MELODY + RISE * float(midi(mark.text) - middle)))
    strokes = score.strokes(part)
    for mark in strokes:
        if score.parts[part].instrument in DRUMS:
            yield _Written(mark.start, mark.end, 0, STROKES[mark.text])
        elif mark.text in STROKES:
            yield from _struck(mark, harmony)
        else:
            yield _picked(mark, harmony, strokes)


def _sung(mark: Mark, velocity: float) -> _Written:
    velocity *= (OFF_BEAT if mark.start % 1 else 1) * (SHORT if mark.end - mark.start < 1 else 1)
    return _Written(mark.start, mark.end, midi(mark.text), velocity)


def _struck(mark: Mark, harmony: Sequence[Harmony]) -> Iterator[_Written]:
    """A chord. Held over a change, it is struck again."""
    under = [each for each in harmony if each.start < mark.end and each.end > mark.start]
    if mark.text == AHEAD:
        under = under[1:] or under
    edges = [mark.start, *(each.start for each in under[1:]), mark.end]
    for each, (start, end) in zip(under, pairwise(edges), strict=True):
        for voice, pitch in enumerate(each.voicing):
            yield _Written(start, end, pitch, STROKES[mark.text], STRUM * (voice - 1))


def _picked(mark: Mark, harmony: Sequence[Harmony], strokes: Sequence[Mark]) -> _Written:
    """One voice. It rings until the chord changes, or it is played again."""
    now = next(each for each in harmony if each.end > mark.start)
    again = (s.start for s in strokes if s.start > mark.start and s.text in (mark.text, *STROKES))
    end = min(next(again, now.end), now.end)
    if mark.text == THUMB:
        return _Written(mark.start, end, LOWEST_ROOT + (now.chord.root - LOWEST_ROOT) % 12, THUMBED)
    velocity = PICKED * (OFF_BEAT if mark.start % 1 else 1)
    return _Written(mark.start, end, now.voicing[int(mark.text) - 1], velocity)
