"""Finds in a score what a musician would hear as a mistake."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from music.score import Mark, Score
from music.voicing import Harmony, clashes, harmonise
from sound.synth import midi

RANGES = {
    "upright bass": ("E1", "G3"),
    "vibraphone": ("F3", "F6"),
    "electric piano": ("E2", "E6"),
    "flute": ("C4", "C6"),
    "clarinet": ("D3", "C6"),
    "steel guitar": ("E2", "A5"),
    "archtop guitar": ("E2", "A5"),
}
PASSING = 1.0  # beats; a longer note must fit its chord
STEP = 2  # semitones, by which a note that does not fit must move on
BREATH = 1.0  # beats of rest, after which a new phrase may start anywhere
MELODY_LEAP, BASS_LEAP, VOICE_LEAP = 12, 12, 5  # semitones


def mistakes(score: Score) -> list[str]:
    harmony = harmonise(score)
    found = [
        *_against_chords(score.melody(), harmony),
        *_against_chords(score.bass(), harmony),
        *_clashes(score.melody(), harmony),
        *_footing(score.bass(), harmony),
        *_leaps(score.melody(), MELODY_LEAP),
        *_leaps(score.bass(), BASS_LEAP),
        *_voice_leaps(harmony),
        *_out_of_range(score),
    ]
    return [f"bar {int(beat // score.beats) + 1}: {what}" for beat, what in sorted(found)]


Found = Iterator[tuple[float, str]]


def _shared(note: Mark, harmony: Harmony) -> float:
    return min(note.end, harmony.end) - max(note.start, harmony.start)


def _round(line: Sequence[Mark]) -> Iterator[tuple[Mark, Mark]]:
    return pairwise([*line, line[0]])


def _against_chords(line: Sequence[Mark], harmony: Sequence[Harmony]) -> Found:
    for note, after in _round(line):
        steps = abs(midi(after.text) - midi(note.text)) <= STEP
        for each in harmony:
            beats = _shared(note, each)
            fits = midi(note.text) % 12 in each.chord.fitting
            if beats > 0 and not fits and not (steps and beats <= PASSING):
                yield note.start, f"{note.text} does not fit {each.chord.symbol}"


def _clashes(melody: Sequence[Mark], harmony: Sequence[Harmony]) -> Found:
    for note in melody:
        for each in harmony:
            if _shared(note, each) > PASSING and clashes(midi(note.text), each.voicing):
                yield note.start, f"{note.text} grates on a voice of {each.chord.symbol}"


def _footing(bass: Sequence[Mark], harmony: Sequence[Harmony]) -> Found:
    notes = {note.start: midi(note.text) % 12 for note in bass}
    for each in harmony:
        if notes.get(each.start) not in {each.chord.root, *each.chord.played}:
            yield each.start, f"the bass does not support {each.chord.symbol}"


def _leaps(line: Sequence[Mark], widest: int) -> Found:
    for note, after in pairwise(line):
        joined = after.start - note.end < BREATH
        if joined and abs(midi(after.text) - midi(note.text)) > widest:
            yield after.start, f"{note.text} leaps to {after.text}"


def _voice_leaps(harmony: Sequence[Harmony]) -> Found:
    for old, new in pairwise([*harmony, harmony[0]]):
        if max(abs(a - b) for a, b in zip(old.voicing, new.voicing, strict=True)) > VOICE_LEAP:
            yield new.start, f"a voice leaps from {old.chord.symbol} to {new.chord.symbol}"


def _out_of_range(score: Score) -> Found:
    sung = [(note, part) for note in score.melody() for part in score.section_at(note.start).melody]
    for note, part in [*sung, *((note, "bass") for note in score.bass())]:
        lowest, highest = map(midi, RANGES[score.parts[part].instrument])
        if not lowest <= midi(note.text) <= highest:
            yield note.start, f"{note.text} is out of range for {part}"
