"""What a studio does to a loop. Everything here wraps round, so the loop point stays unheard."""

import numpy as np

from sound.synth import RATE, Signal, noise, smooth_ends, times

PRE_DELAY = 0.018  # seconds
BANDS = ((320, 0.35, 1.0), (800, 0.75, 1.0), (2000, 1.2, 0.8), (5000, 1.6, 0.45))
"""The room's hertz, level and share of its reverberation time: air soaks up the treble first."""
MELODIES = (300, 1200)  # hertz, over which the room's gain is 1
REFLECTIONS = 8
RUMBLE = 42  # hertz
PRESENCE, PRESENCE_GAIN = 1500, 0.5  # hertz, and the lift above it that small speakers need
FILTER_LENGTH = 8192  # samples
BLOCK = 2**18  # samples
LIMITER_STEP = 256  # samples
LIMITER_REACH = 6  # steps either side of a peak
WOW_RATE = 0.55  # hertz


def fold(signal: Signal, length: int) -> Signal:
    """What rings on past the end is laid over the start."""
    return np.asarray(np.pad(signal, (0, -len(signal) % length)).reshape(-1, length).sum(axis=0))


def wave(length: int, hertz: float) -> Signal:
    """A sine near that rate, with a whole number of cycles in the loop."""
    return np.sin(2 * np.pi * round(hertz * length / RATE) * np.arange(length) / length)


def panned(signal: Signal, pan: float | Signal) -> Signal:
    """Left and right, as two rows, at the same power wherever it is from -1 to 1."""
    angle = (pan + 1) * np.pi / 4
    return np.stack([signal * np.cos(angle), signal * np.sin(angle)])


def reverberation(signal: Signal, seconds: float) -> Signal:
    return np.stack([_convolved(signal, _room(seconds, side)) for side in range(2)])


def toned(stereo: Signal, brightness: float) -> Signal:
    """Without rumble, and with the treble rolled off."""
    hertz = np.fft.rfftfreq(FILTER_LENGTH, 1 / RATE)
    gain = (hertz / RUMBLE) ** 3 / np.hypot(1, (hertz / RUMBLE) ** 3)
    gain *= 1 + PRESENCE_GAIN * hertz**2 / (hertz**2 + PRESENCE**2)
    gain /= np.hypot(1, (hertz / brightness) ** 2)
    middle = FILTER_LENGTH // 2
    response = np.roll(np.fft.irfft(gain), middle) * np.hanning(FILTER_LENGTH)
    return np.stack([np.roll(_convolved(side, response), -middle) for side in stereo])


def wavering(signal: Signal, cents: float) -> Signal:
    """As from a tape that runs a little unevenly."""
    places = np.arange(len(signal))
    reach = (2 ** (cents / 1200) - 1) * RATE / (2 * np.pi * WOW_RATE)
    wanted = (places + reach * wave(len(signal), WOW_RATE)) % len(signal)
    return np.asarray(np.interp(wanted, np.arange(len(signal) + 1), np.append(signal, signal[0])))


def limited(stereo: Signal, ceiling: float) -> Signal:
    """Turned down smoothly around each peak that is over the ceiling."""
    length = stereo.shape[1]
    starts = np.arange(0, length, LIMITER_STEP)
    needed = ceiling / np.maximum(np.maximum.reduceat(np.abs(stereo).max(axis=0), starts), ceiling)
    around = range(-LIMITER_REACH, LIMITER_REACH + 1)
    held = np.min([np.roll(needed, shift) for shift in around], axis=0)
    smooth = np.mean([np.roll(held, shift) for shift in around[1:-1]], axis=0)
    gain = np.interp(np.arange(length), np.append(starts, length), np.append(smooth, smooth[0]))
    return np.asarray(stereo * gain)


def _room(seconds: float, side: int) -> Signal:
    t = times(seconds)
    bands = [
        level * noise(seconds, hertz, 0.9, 10 * hertz + side) * np.exp(-6.9 * t / (seconds * share))
        for hertz, level, share in BANDS
    ]
    tail = smooth_ends(np.sum(bands, axis=0), attack=0.03)
    hertz = np.fft.rfftfreq(len(tail), 1 / RATE)
    gains = np.abs(np.fft.rfft(tail))[(hertz > MELODIES[0]) & (hertz < MELODIES[1])]
    tail /= np.sqrt(np.mean(gains**2))
    walls = np.random.default_rng(side)
    tail[walls.integers(0, RATE // 25, REFLECTIONS)] += walls.normal(0, 0.1, REFLECTIONS)
    return np.pad(tail, (round(PRE_DELAY * RATE), 0))


def _convolved(signal: Signal, response: Signal) -> Signal:
    step, spectrum = BLOCK - len(response), np.fft.rfft(response, BLOCK)
    total = np.zeros(len(signal) + BLOCK)
    for at in range(0, len(signal), step):
        total[at : at + BLOCK] += np.fft.irfft(
            np.fft.rfft(signal[at : at + step], BLOCK) * spectrum
        )
    return fold(total, len(signal))
