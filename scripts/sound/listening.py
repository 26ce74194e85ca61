"""Measures of sound, in place of ears. Samples run down the rows, with a column a channel."""

import numpy as np
import pyloudnorm

from sound.synth import RATE, Signal

MOMENT = 0.05  # seconds, about as long as a knock
CLICK_REACH = 32  # samples either side
CLICK_CONTEXT = 660  # samples either side; any more, and a drum would hide a click
BANDS = {"bass": (20, 120), "low": (120, 350), "middle": (350, 2000), "treble": (2000, 20000)}


def loudness(samples: Signal) -> float:
    """Integrated LUFS, by ITU-R BS.1770."""
    return float(pyloudnorm.Meter(RATE).integrated_loudness(samples))


def loudest_moment(samples: Signal) -> float:
    """LUFS over the loudest 50 ms of a mono sound that plays in both speakers."""
    weighted = np.pad(samples, (0, RATE // 10))
    for stage in pyloudnorm.Meter(RATE)._filters.values():
        weighted = stage.apply_filter(weighted)
    energy, count = np.cumsum(np.append(0, weighted**2)), round(MOMENT * RATE)
    return float(-0.691 + 10 * np.log10(2 * (energy[count:] - energy[:-count]).max() / count))


def click(samples: Signal, at: int) -> float:
    """The sharpest edge at a sample, over the sharpest in the 30 ms around it.

    An edge is the fourth difference, which a step makes large and a tone does not. Unbroken
    music is under 1.1 at 99 places in 100.
    """
    around = samples.take(np.arange(-CLICK_CONTEXT, CLICK_CONTEXT) + at, axis=0, mode="wrap")
    edges = np.abs(np.diff(around, 4, axis=0)).max(axis=1)
    joint = np.abs(np.arange(len(edges)) - CLICK_CONTEXT) <= CLICK_REACH
    return float(edges[joint].max() / edges[~joint].max())


def find(excerpt: Signal, samples: Signal) -> tuple[int, float]:
    """The sample at which an excerpt matches best, and the correlation there."""
    short, long = excerpt.sum(axis=1), samples.sum(axis=1)
    size = 2 ** (len(long) + len(short)).bit_length()
    match = np.fft.irfft(np.fft.rfft(long, size) * np.fft.rfft(short, size).conj())
    energy = np.cumsum(np.append(0, long**2))
    under = energy[len(short) :] - energy[: -len(short)]
    match = match[: len(under)] / np.sqrt((under + 1e-6) * (short**2).sum())
    return int(match.argmax()), float(match.max())


def levels(samples: Signal, seconds: float) -> Signal:
    """The RMS of each stretch in turn, in decibels."""
    count = round(seconds * RATE)
    stretches = samples[: len(samples) // count * count].reshape(len(samples) // count, -1)
    return np.asarray(10 * np.log10((stretches**2).mean(axis=1) + 1e-12))


def band_shares(samples: Signal) -> dict[str, float]:
    power, hertz = _spectrum(samples)
    return {
        name: float(power[(hertz >= low) & (hertz < high)].sum() / power.sum())
        for name, (low, high) in BANDS.items()
    }


def share_in_key(samples: Signal, tonic: int) -> float:
    """Of the power from 130 Hz to 5 kHz, the share that is nearest a note of the major scale."""
    power, hertz = _spectrum(samples)
    heard = (hertz > 130) & (hertz < 5000)
    steps = (np.round(69 + 12 * np.log2(hertz[heard] / 440)) - tonic) % 12
    return float(power[heard][np.isin(steps, (0, 2, 4, 5, 7, 9, 11))].sum() / power[heard].sum())


def _spectrum(samples: Signal) -> tuple[Signal, Signal]:
    mono, size = samples.reshape(len(samples), -1).mean(axis=1), 2**15
    blocks = np.pad(mono, (size // 2, -len(mono) % size + size)).reshape(-1, size // 2)
    frames = np.hstack([blocks[:-1], blocks[1:]]) * np.hanning(size)
    power = (np.abs(np.fft.rfft(frames)) ** 2).sum(axis=0)
    return power, np.asarray(np.fft.rfftfreq(size, 1 / RATE), np.float64)
