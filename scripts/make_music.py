"""Render the music into assets/music, as loops without a seam."""

import environment

if __name__ == "__main__":
    environment.enter("dev")

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
import soundfile

from synth import (
    RATE,
    STRING,
    VIBRAPHONE,
    Signal,
    electric_piano,
    hertz,
    in_room,
    mix,
    noise,
    smooth_ends,
    strike,
    times,
)

FOLDER = environment.ROOT / "assets" / "music"
SWING = 0.62  # where in a beat its second half falls
LEVEL = 0.085  # RMS


class Piece(NamedTuple):
    beats_a_minute: int
    bars: tuple[str, ...]
    """Each is "bass | chord | melody". The melody is eight half-beats, with dots for rests."""
    guitar: bool = False
    """Plucked strings play the chords and the melody, in place of piano and vibraphone."""


PIECES = {
    "menu": Piece(
        84,
        (
            "F2 C2   | A3 C4 E4 G4   | A4 . . C5 . . G5 .",
            "D2 A2   | F3 A3 C4 E4   | F5 . . . E5 . . .",
            "G2 D2   | F3 A3 Bb3 D4  | D5 . . Bb4 . . A4 .",
            "C2 G2   | E3 A3 Bb3 D4  | G4 . . . . . . .",
            "A2 E2   | G3 A3 C4 E4   | C5 . . E5 . . A5 .",
            "D2 A2   | F3 A3 C4 E4   | G5 . F5 . . . . .",
            "Bb1 F2  | F3 A3 C4 D4   | D5 . . F5 . . C5 .",
            "C2 E2   | E3 G3 Bb3 D4  | . . . . . . . .",
            "Bb1 D2  | F3 A3 C4 D4   | . . D5 F5 A5 . . .",
            "A1 E2   | E3 G3 C4 E4   | G5 . . E5 . . C5 .",
            "G2 D2   | F3 A3 Bb3 D4  | D5 . . . . . Bb4 D5",
            "C2 G2   | E3 A3 Bb3 D4  | C5 . . . . . . .",
        ),
    ),
    "dice": Piece(
        78,
        (
            "Bb1 F2  | A3 C4 D4 F4   | . . F5 . D5 . . C5",
            "A1 E2   | G3 C4 E4 G4   | . . . . . . . .",
            "G2 D2   | F3 A3 Bb3 D4  | . . A4 C5 D5 . . .",
            "F2 A1   | E3 G3 A3 C4   | C5 . . . . . . .",
            "Bb1 F2  | A3 C4 D4 F4   | . . F5 . G5 . A5 .",
            "A1 C#2  | G3 C#4 F4 A4  | G5 . . . . . . .",
            "D2 A1   | F3 A3 C4 E4   | . . F5 . D5 . . .",
            "C2 F2   | Eb3 G3 Bb3 D4 | . . . . . . C5 .",
            "Bb1 D2  | F3 A3 C4 D4   | D5 . . . . . . .",
            "A1 D2   | E3 G3 A3 C4   | . . . C5 . . A4 .",
            "G2 D2   | F3 A3 Bb3 D4  | G4 . . . . . . .",
            "C2 C2   | F3 G3 Bb3 D4  | . . . . . . . .",
        ),
    ),
    "mahjong": Piece(
        68,
        (
            "F2 C2   | F3 C4 E4 A4   | . . . . C5 . . .",
            "A1 E2   | E3 A3 C4 G4   | E5 . . . . . . .",
            "Bb1 F2  | F3 A3 D4 F4   | . . D5 . C5 . A4 .",
            "F2 A1   | F3 A3 C4 G4   | . . . . . . . .",
            "D2 A1   | D3 A3 E4 F4   | . . . . A4 . C5 .",
            "Bb1 D2  | F3 Bb3 D4 A4  | D5 . . . . . . .",
            "G2 D2   | G3 Bb3 D4 F4  | . . F5 . D5 . . .",
            "C2 G2   | G3 Bb3 D4 F4  | C5 . . . . . . .",
            "Bb1 F2  | F3 A3 D4 F4   | . . . . D5 . F5 .",
            "C2 C2   | E3 G3 D4 G4   | G5 . . . . . . .",
        ),
        guitar=True,
    ),
    "shells": Piece(
        108,
        (
            "F2 C2   | A3 C4 D4 G4   | . . A4 C5 D5 . C5 .",
            "D2 A2   | F#3 A3 C4 E4  | . . . A4 . . . .",
            "G2 D2   | F3 A3 Bb3 D4  | . . Bb4 D5 F5 . D5 .",
            "C2 G2   | E3 A3 Bb3 D4  | . . . C5 . . . .",
            "F2 A1   | Eb3 A3 C4 G4  | A5 . G5 F5 . . D5 .",
            "Bb1 B1  | F3 Ab3 D4 F4  | F5 . . . . . . .",
            "C2 D2   | F3 A3 C4 D4   | . . C5 . A4 . G4 .",
            "G2 C2   | E3 G3 Bb3 D4  | . . . . . . . .",
            "A1 E2   | G3 C#4 E4 A4  | . . E5 . C#5 . A4 .",
            "D2 A1   | F#3 A3 C4 E4  | D5 . . . . . . .",
            "G2 D2   | F3 A3 B3 E4   | . . D5 . B4 . G4 .",
            "C2 G2   | E3 A3 Bb3 D4  | C5 . . . . . . .",
            "F2 C2   | A3 C4 D4 G4   | . . A4 C5 D5 . F5 .",
            "D2 F#2  | F#3 A3 C4 Eb4 | . . . D5 . . . .",
            "G2 C2   | F3 A3 Bb3 D4  | Bb4 . A4 . G4 . . .",
            "F2 C2   | F3 A3 C4 D4   | F4 . . . . . . .",
        ),
    ),
    "four": Piece(
        72,
        (
            "G2 D2   | F3 A3 Bb3 D4  | . . . D5 . . A4 .",
            "C2 G2   | E3 A3 Bb3 D4  | . . . . . . . .",
            "F2 C2   | E3 G3 A3 C4   | . . G4 A4 . . E5 .",
            "D2 A2   | F#3 A3 C4 Eb4 | D5 . . . . . . .",
            "G2 Bb1  | F3 A3 Bb3 D4  | . . . F5 . . D5 .",
            "C2 E2   | E3 A3 Bb3 D4  | . . A4 . G4 . . .",
            "F2 A1   | E3 G3 A3 D4   | . . . . . . . .",
            "F2 B1   | Eb3 G3 A3 D4  | . . . . C5 . D5 .",
            "Bb1 F2  | D3 F3 A3 C4   | F5 . . . . . . .",
            "Eb2 Bb1 | Db3 F3 G3 C4  | . . F5 . Db5 . . .",
            "A1 E2   | E3 G3 A3 C4   | C5 . . . . . . .",
            "D2 F#2  | F#3 A3 C4 E4  | . . . . . . . .",
        ),
    ),
}


def accompany(piece: Piece, bar: int, chord: list[str]) -> Iterator[tuple[float, Signal]]:
    """One bar's chord: picked string by string, or played on the piano."""
    if piece.guitar:
        for half, voice in enumerate((0, 1, 2, 3, 1, 2, 3, 2)):
            at = half // 2 + half % 2 * SWING
            yield at, 0.16 * strike(STRING, hertz(chord[voice]), knock=0.06, seed=half)
        return
    beat = 60 / piece.beats_a_minute
    comping = ((0, 3.8, 0.13),) if bar % 2 else ((0, 1.4, 0.13), (1 + SWING, 2.2, 0.1))
    for at, length, level in comping:
        for voice, note in enumerate(chord):
            yield at + 0.02 * voice, level * electric_piano(hertz(note), length * beat)


def notes(piece: Piece) -> Iterator[tuple[float, Signal]]:
    """Every sound of the piece, with the beat that it falls on."""
    beat = 60 / piece.beats_a_minute
    for number, bar in enumerate(piece.bars):
        bass, chord, melody = (part.split() for part in bar.split("|"))
        start = 4 * number
        for at, note in zip((0.0, 2.0), bass, strict=True):
            pluck = strike(STRING, hertz(note), knock=0.03)[: round(2 * beat * RATE)]
            yield start + at, 0.5 * smooth_ends(pluck, attack=0.006, release=0.08)
        yield from ((start + at, sound) for at, sound in accompany(piece, number, chord))
        for half, note in enumerate(melody):
            if note != ".":
                bar_tone = strike(STRING if piece.guitar else VIBRAPHONE, hertz(note), knock=0.02)
                yield start + half // 2 + half % 2 * SWING, 0.2 * bar_tone
        for at, level, ring in (
            (1, 0.016, 0.09),
            (1 + SWING, 0.007, 0.04),
            (3, 0.016, 0.09),
            (3 + SWING, 0.007, 0.04),
        ):
            brush = noise(0.5, 5200, 0.9, seed=start + round(at * 2)) * np.exp(-times(0.5) / ring)
            yield start + at, level * smooth_ends(brush, attack=0.012)


def render(piece: Piece) -> Signal:
    beat, hand = 60 / piece.beats_a_minute, np.random.default_rng(1)
    played = mix(
        (at * beat + hand.uniform(0, 0.012), sound * hand.uniform(0.85, 1.1))
        for at, sound in notes(piece)
    )
    length = round(4 * len(piece.bars) * beat * RATE)
    # What rings on past the end is folded onto the start.
    loop = np.pad(played, (0, -len(played) % length)).reshape(-1, length).sum(axis=0)
    stereo = np.stack([in_room(loop, wet=0.22, seconds=1.8, seed=side) for side in (1, 2)], axis=1)
    return np.asarray(stereo * LEVEL / stereo.std())


def main() -> None:
    for name, piece in PIECES.items():
        with soundfile.SoundFile(FOLDER / f"{name}.ogg", "w", RATE, 2) as file:
            # The Vorbis encoder overflows its stack when it is given minutes at once.
            for block in np.array_split(render(piece), 64):
                file.write(block)


if __name__ == "__main__":
    main()
