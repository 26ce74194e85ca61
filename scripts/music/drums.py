"""A small kit, played with brushes. Each drum makes a stroke from seconds, velocity and a seed."""

from collections.abc import Callable
from functools import cache

import numpy as np

from sound.synth import DRUM, RATE, WOOD, Signal, mix, noise, smooth_ends, strike, times


def kick(seconds: float, velocity: float, seed: int) -> Signal:
    """A felt beater. The skin is tighter, and so higher, while it is pushed in."""
    t = times(0.35)
    phase = 2 * np.pi * np.cumsum(54 + 70 * velocity * np.exp(-t / 0.022)) / RATE
    skin = np.sin(phase) * np.exp(-t / 0.06) + 0.3 * np.sin(2.3 * phase) * np.exp(-t / 0.025)
    return smooth_ends(skin + 0.08 * noise(0.35, 900, 1.2, seed) * np.exp(-t / 0.007), 0.002)


def brush(seconds: float, velocity: float, seed: int) -> Signal:
    """A slap on the snare: the wires land over a few milliseconds, and the snares rattle on."""
    t = times(0.4)
    wires = noise(0.4, 2200 + 1600 * velocity, 1.3, seed) * np.exp(-t / 0.028)
    snares = 0.35 * noise(0.4, 4800, 0.9, seed + 1) * np.exp(-t / 0.085)
    skin = 1.1 * velocity * noise(0.4, 230, 0.5, seed + 2) * np.exp(-t / 0.03)
    return smooth_ends(wires + snares + skin, attack=0.005)


def swirl(seconds: float, velocity: float, seed: int) -> Signal:
    """A brush drawn round the snare. It is brightest where it moves fastest."""
    length = seconds + 0.1
    speed = np.sin(np.pi * (times(length) / length) ** 1.2) ** 2
    grain = noise(length, 2400, 1.2, seed) * (0.3 + 0.5 * speed)
    return smooth_ends(grain + 0.7 * noise(length, 5200, 0.8, seed + 1) * speed**2, 0.1, 0.1)


def hat(seconds: float, velocity: float, seed: int) -> Signal:
    t = times(0.2)
    chick = noise(0.2, 7000, 0.6, seed) + 0.6 * _metal(0.2, 3000, 60, ring=0.1)
    return smooth_ends(chick * np.exp(-t / (0.012 + 0.018 * velocity)), attack=0.0015)


def ride(seconds: float, velocity: float, seed: int) -> Signal:
    t = times(2.0)
    wash = noise(2.0, 6500, 0.8, seed) * (0.3 * np.exp(-t / 0.45) + np.exp(-t / 0.025))
    return smooth_ends(wash + 0.55 * _metal(2.0, 2300, 90, ring=0.4, seed=seed), 0.002, 0.4)


def shaker(seconds: float, velocity: float, seed: int) -> Signal:
    t = times(0.16)
    return smooth_ends(noise(0.16, 6000, 0.6, seed) * (t / 0.012) * np.exp(-t / 0.016))


def rim(seconds: float, velocity: float, seed: int) -> Signal:
    return mix([(0, strike(WOOD, 470, knock=0.5, seed=seed)), (0, 0.5 * strike(WOOD, 1240))])


def tom(seconds: float, velocity: float, seed: int) -> Signal:
    return smooth_ends(strike(DRUM, 90 + 50 * velocity, knock=0.25, seed=seed), attack=0.003)


@cache
def _metal(seconds: float, lowest: float, count: int, ring: float, seed: int = 0) -> Signal:
    """One cymbal's modes, which each stroke excites differently. The RMS starts near 1."""
    t = times(seconds)
    modes = lowest * np.random.default_rng(count).uniform(1, 4, (count, 1))
    stroke = np.random.default_rng(seed).normal(size=(count, 1))
    ringing = stroke * np.sin(2 * np.pi * modes * t) * np.exp(-t / ring * (modes / 5000) ** 0.5)
    return np.asarray(ringing.sum(axis=0) / np.sqrt(count / 2))


DRUMS: dict[str, Callable[[float, float, int], Signal]] = {
    drum.__name__: drum for drum in (kick, brush, swirl, hat, ride, shaker, rim, tom)
}
