"""The building blocks of the sounds and the music. Times are seconds and pitches are hertz."""

from collections.abc import Iterable, Sequence

import numpy as np
from numpy.typing import NDArray

RATE = 44100

Signal = NDArray[np.float64]
Partial = tuple[float, float, float]
"""A mode of vibration: its ratio to the pitch, its level, and its seconds to fall to 1/e."""

WOOD: Sequence[Partial] = (
    (1, 1, 0.022),
    (2.57, 0.5, 0.012),
    (4.62, 0.25, 0.007),
    (7.1, 0.1, 0.004),
)
PLASTIC: Sequence[Partial] = (
    (0.31, 0.55, 0.034),
    (0.58, 0.5, 0.024),
    (1, 1, 0.015),
    (1.72, 0.75, 0.011),
    (2.48, 0.5, 0.008),
    (3.9, 0.3, 0.005),
)
BELL: Sequence[Partial] = (
    (1, 1, 0.42),
    (1.003, 0.35, 0.5),
    (2, 0.12, 0.22),
    (3, 0.18, 0.13),
    (5.4, 0.09, 0.03),
    (8.93, 0.03, 0.015),
)
COIN: Sequence[Partial] = ((1, 1, 0.09), (1.47, 0.6, 0.07), (2.31, 0.45, 0.05), (3.2, 0.2, 0.03))
HOLLOW: Sequence[Partial] = (
    (1, 1, 0.04),
    (1.83, 0.45, 0.02),
    (3.3, 0.3, 0.008),
    (5.9, 0.15, 0.004),
)
MARIMBA: Sequence[Partial] = ((1, 1, 0.2), (3.98, 0.22, 0.04), (9.9, 0.05, 0.012))
DRUM: Sequence[Partial] = ((1, 1, 0.11), (1.59, 0.55, 0.07), (2.14, 0.4, 0.05), (2.92, 0.25, 0.03))
STRING: Sequence[Partial] = tuple((n, n**-1.5, 0.7 / n**0.9) for n in range(1, 8))

_STEPS = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}


def pitch_class(name: str) -> int:
    """Semitones above C, from a name such as "Bb"."""
    return (_STEPS[name[0]] + name.count("#") - name.count("b")) % 12


def midi(note: str) -> int:
    """From a name such as "A4", "Bb2" or "F#5"."""
    return _STEPS[note[0]] + note.count("#") - note.count("b") + 12 * (int(note[-1]) + 1)


def hertz(note: str | int) -> float:
    """From a name or a MIDI number."""
    return 440 * 2 ** (((midi(note) if isinstance(note, str) else note) - 69) / 12)


def times(seconds: float) -> Signal:
    return np.arange(round(seconds * RATE)) / RATE


def noise(seconds: float, centre: float, octaves: float = 1.0, seed: int = 0) -> Signal:
    """A band of noise around a frequency, with an RMS of 1."""
    count = round(seconds * RATE)
    spectrum = np.fft.rfft(np.random.default_rng(seed).standard_normal(count))
    distance = np.log2(np.maximum(np.fft.rfftfreq(count, 1 / RATE), 1) / centre) / octaves
    band = np.fft.irfft(spectrum * np.exp(-(distance**2)), count)
    return np.asarray(band / band.std())


def strike(body: Sequence[Partial], pitch: float, *, knock: float = 0.3, seed: int = 0) -> Signal:
    """Something struck: its decaying modes, and a few milliseconds of noise from the contact."""
    t = times(6 * max(decay for *_, decay in body))
    modes = [
        level * np.sin(2 * np.pi * pitch * ratio * t) * np.exp(-t / decay)
        for ratio, level, decay in body
        if pitch * ratio < RATE / 2.5
    ]
    contact = noise(len(t) / RATE, min(pitch * 3, 6000), 1.3, seed) * np.exp(-t / 0.003)
    return smooth_ends(np.sum(modes, axis=0) + knock * contact)


def smooth_ends(signal: Signal, attack: float = 0.0006, release: float = 0.02) -> Signal:
    """Start and end at zero, so that nothing clicks."""
    t = np.arange(len(signal)) / RATE
    return np.asarray(signal * np.clip(t / attack, 0, 1) * np.clip((t[-1] - t) / release, 0, 1))


def mix(parts: Iterable[tuple[float, Signal]]) -> Signal:
    """Signals laid over each other, each from its own time."""
    placed = [(round(start * RATE), signal) for start, signal in parts]
    total = np.zeros(max(start + len(signal) for start, signal in placed))
    for start, signal in placed:
        total[start : start + len(signal)] += signal
    return total


def in_room(signal: Signal, wet: float, seconds: float = 0.9, seed: int = 0) -> Signal:
    """With reverberation. The tail wraps around, as a loop needs: pad what does not loop."""
    echo = noise(seconds, 1400, 2.4, seed) * np.exp(-7 * times(seconds) / seconds)
    echo = smooth_ends(echo, attack=0.02)
    spectrum = np.fft.rfft(signal) * np.fft.rfft(echo / np.linalg.norm(echo), len(signal))
    return signal + wet * np.fft.irfft(spectrum, len(signal))
