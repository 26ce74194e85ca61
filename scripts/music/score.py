"""Reads the scores. Times are beats from the start, and pitches are MIDI numbers."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

import msgspec

from music.chords import Chord

FOLDER = Path(__file__).with_name("scores")
NAMES = sorted(path.stem for path in FOLDER.glob("*.toml"))
HOLD, REST = "-", "."


class Mark(NamedTuple):
    """A note, a chord symbol or a stroke, as it is written."""

    start: float
    end: float
    text: str


class Part(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    instrument: str
    level: float
    """LU while it plays, against the other parts."""
    pan: float = 0.0
    wet: float = 0.25
    late: float = 0.0
    """Seconds behind the beat."""
    tremolo: float = 0.0
    sway: float = 0.0
    """How far it swings between the speakers."""
    echo: float = 0.0


class Section(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    name: str
    melody: list[str]
    groove: str
    fill: str
    """A groove whose parts take over in the last bar."""
    bars: str
    force: float = 1.0

    def column(self, number: int) -> list[str]:
        return [line.split("|")[number] for line in self.bars.strip().splitlines()]


class Score(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    title: str
    style: str
    key: str
    tempo: float
    swing: float
    """Where the second half of a swung pair falls; 0.5 is straight."""
    room: float
    """Seconds of reverberation."""
    lead_in: str
    parts: dict[str, Part]
    grooves: dict[str, dict[str, list[str]]]
    sections: list[Section]
    beats: int = 4
    swung: float = 1.0
    """The beats in a swung pair."""
    spread: bool = False
    """Whether chords avoid seconds, as a guitar's do."""
    brightness: float = 11000.0
    """Hertz, where the treble rolls off."""
    wow: float = 0.0
    """Cents by which the tape wavers."""

    @property
    def length(self) -> int:
        return self.beats * len(self._column(0))

    @property
    def seconds(self) -> float:
        return self.length * 60 / self.tempo

    def section_at(self, beat: float) -> Section:
        bars = [section for section in self.sections for _ in section.column(0)]
        return bars[int(beat // self.beats)]

    def chords(self) -> list[tuple[Mark, Chord]]:
        """The chords of a bar share it equally."""
        marks = (
            Mark(self.beats * (bar + n / len(row)), self.beats * (bar + (n + 1) / len(row)), text)
            for bar, row in enumerate(map(str.split, self._column(0)))
            for n, text in enumerate(row)
        )
        return [(mark, Chord.named(mark.text)) for mark in marks]

    def melody(self) -> list[Mark]:
        return read(self._column(1), self.beats)

    def bass(self) -> list[Mark]:
        return read(self._column(2), self.beats)

    def strokes(self, part: str) -> list[Mark]:
        return read(list(self._patterns(part)), self.beats)

    def _column(self, number: int) -> list[str]:
        return [bar for section in self.sections for bar in section.column(number)]

    def _patterns(self, part: str) -> Iterator[str]:
        for section in self.sections:
            cycle = self.grooves[section.groove].get(part, [" ".join(REST * self.beats)])
            bars = [cycle[n % len(cycle)] for n in range(len(section.column(0)))]
            fill = self.grooves[section.fill].get(part, [])
            yield from bars[: len(bars) - len(fill)] + fill


def read(bars: Sequence[str], beats: int) -> list[Mark]:
    """Spaces separate beats, and commas divide a beat equally."""
    marks: list[Mark] = []
    for number, bar in enumerate(bars):
        if len(bar.split()) != beats:
            raise ValueError(f"bar {number + 1} does not have {beats} beats: {bar.strip()!r}")
        for beat, word in enumerate(bar.split(), number * beats):
            texts = word.split(",")
            for n, text in enumerate(texts):
                start, end = beat + n / len(texts), beat + (n + 1) / len(texts)
                if text == HOLD and marks:
                    marks[-1] = marks[-1]._replace(end=end)
                else:
                    marks.append(Mark(start, end, text))
    return [mark for mark in marks if mark.text not in (HOLD, REST)]


def load(name: str) -> Score:
    return msgspec.toml.decode((FOLDER / f"{name}.toml").read_bytes(), type=Score)
