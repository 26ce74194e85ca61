"""Chooses where each chord's notes lie, so that the voices move little and suit the melody."""

from collections.abc import Sequence
from itertools import combinations, pairwise
from typing import NamedTuple

import numpy as np

from music.chords import Chord
from music.score import Mark, Score
from sound.synth import midi

LOWEST, HIGHEST, CENTRE = midi("D3"), midi("Bb4"), midi("C#4")
WIDEST = 17  # semitones from the lowest voice to the highest
NO_SECONDS_BELOW = midi("G3")  # lower down they are mud
# What each fault costs, in semitones of movement.
OFF_CENTRE, SEMITONE, SECOND, OVER_MELODY, CLASH = 0.5, 2.5, 3.0, 1.5, 14.0

Voicing = tuple[int, ...]


class Harmony(NamedTuple):
    start: float
    end: float
    chord: Chord
    voicing: Voicing


def harmonise(score: Score) -> list[Harmony]:
    """The cheapest way through the chords. The last leads back to the first, as it will sound."""
    chords, melody = score.chords(), score.melody()
    choices = [_voicings(chord) for _, chord in chords]
    first = np.array(choices[0])
    # A row for each voicing that the piece might open with, and a column for the latest voicing.
    costs = np.where(np.eye(len(first)), 0.0, np.inf)
    ways = []
    for now in [*range(1, len(chords)), 0]:
        moves = np.abs(np.array(choices[now - 1])[:, None] - np.array(choices[now])).sum(axis=2)
        faults = [
            _faults(voicing, chords[now][0], melody, score.spread) for voicing in choices[now]
        ]
        totals = costs[:, :, None] + moves + faults
        ways.append(totals.argmin(axis=1))
        costs = totals.min(axis=1)
    opening = chosen = int(costs.diagonal().argmin())
    path = [chosen := int(way[opening, chosen]) for way in reversed(ways)][::-1]
    return [
        Harmony(mark.start, mark.end, chord, voicings[n])
        for (mark, chord), voicings, n in zip(chords, choices, path, strict=True)
    ]


def clashes(pitch: int, voicing: Voicing) -> bool:
    """A minor second or a minor ninth against any voice."""
    return any(abs(pitch - voice) in (1, 13) for voice in voicing)


def _voicings(chord: Chord) -> list[Voicing]:
    pitches = [pitch for pitch in range(LOWEST, HIGHEST + 1) if pitch % 12 in chord.played]
    return [
        voicing
        for voicing in combinations(pitches, len(chord.played))
        if {pitch % 12 for pitch in voicing} == chord.played
        and voicing[-1] - voicing[0] <= WIDEST
        and voicing[-1] - voicing[-2] > 1
        and all(high - low > 2 or low >= NO_SECONDS_BELOW for low, high in pairwise(voicing))
        and all(high - low != 13 for low, high in combinations(voicing, 2))
    ]


def _faults(voicing: Voicing, span: Mark, melody: Sequence[Mark], spread: bool) -> float:
    cost = OFF_CENTRE * abs(sum(voicing) / len(voicing) - CENTRE)
    cost += SEMITONE * sum(high - low == 1 for low, high in pairwise(voicing))
    cost += SECOND * spread * sum(high - low <= 2 for low, high in pairwise(voicing))
    for note in melody:
        if (beats := min(note.end, span.end) - max(note.start, span.start)) > 0:
            pitch = midi(note.text)
            cost += beats * (CLASH * clashes(pitch, voicing) + OVER_MELODY * (voicing[-1] > pitch))
    return cost
