"""Instruments with a pitch. Each makes a note from hertz, seconds held, velocity and a seed."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np

from sound.synth import RATE, Signal, noise, smooth_ends, times

TOP = 9000  # hertz; no partial is made above this
MIDDLE_C = 261.6  # hertz
BORE = 2000  # hertz above the note, where a pipe stops resonating

Instrument = Callable[[float, float, float, int], Signal]


def electric_piano(pitch: float, seconds: float, velocity: float, seed: int) -> Signal:
    """A tine, by frequency modulation. A hard or low note barks, and mellows as it rings."""
    t = times(seconds + 0.12)
    phase, low = 2 * np.pi * pitch * t, (MIDDLE_C / pitch) ** 0.5
    bark = 2.6 * velocity**2 * low * np.exp(-t / 0.28) + (0.6 + 0.9 * velocity) * np.exp(-t / 2.5)
    tone = np.sin(phase + bark * np.sin(phase)) + 0.25 * np.sin(1.0012 * phase + seed)
    tine = 0.13 * velocity * np.sin(7.02 * phase) * np.exp(-t / 0.09)
    ping = 0.05 * velocity * np.sin(min(17.6, TOP / pitch) * phase) * np.exp(-t / 0.02)
    fall = 0.4 * np.exp(-t / 0.35) + 0.6 * np.exp(-t / (2.4 * low))
    note = (tone + tine + ping) * fall
    return _damped(_with_knock(note, 0.03, 500, 0.008, seed), seconds, 0.002)


def vibraphone(pitch: float, seconds: float, velocity: float, seed: int) -> Signal:
    """A bar whose overtones are tuned two octaves up, and a tenth above that. Yarn mallets."""
    t, ring = times(seconds + 0.45), 2.2 * (MIDDLE_C / pitch) ** 0.4
    modes = (
        (1, 1, ring),
        (2, 0.025, ring / 3),
        (4, 0.55 * velocity**1.5, ring / 4),
        (10.05, 0.14 * velocity**2, ring / 24),
    )
    bar = _ringing([(pitch * ratio, level, decay) for ratio, level, decay in modes], len(t))
    note = _with_knock(bar, 0.05 * velocity, 900, 0.005, seed) * (MIDDLE_C / pitch) ** 0.35
    return _damped(note, seconds, 0.0015)


@dataclass(frozen=True)
class Plucked:
    """A string on a wooden body."""

    place: float
    """Where it is plucked, as a share of its length."""
    edge: float
    """Hertz above which a finger or pick no longer excites it."""
    ring: float
    """Seconds for its lowest partials to fall to 1/e."""
    loss: float
    """Hertz at which partials die twice as fast."""
    body: Sequence[tuple[float, float]]
    """Resonances, as hertz and gain."""
    knock: float
    attack: float = 0.0015
    stiffness: float = 3e-5

    def __call__(self, pitch: float, seconds: float, velocity: float, seed: int) -> Signal:
        hand, count = np.random.default_rng(seed), len(times(seconds + 0.09))
        edge = self.edge * (0.4 + velocity)
        n = np.arange(1, max(min(TOP, 3.5 * edge) // pitch, 3) + 1)
        partials = pitch * n * np.sqrt(1 + self.stiffness * (n**2 - 1))
        shape = np.sin(np.pi * n * self.place * hand.uniform(0.88, 1.12)) / n**1.15
        levels = shape / (1 + (partials / edge) ** 2) * self._response(partials)
        levels /= np.linalg.norm(levels)
        decays = self.ring / (1 + (partials / self.loss) ** 1.4)
        # It swings in two planes: one feeds the body and dies fast, and the other sings on.
        loud = zip(partials, 0.6 * levels, decays * 0.25, strict=True)
        singing = zip(partials[:14] * 1.0005, 0.5 * levels[:14], decays[:14], strict=True)
        wood = [(hertz, self.knock * gain / 2, 5 / hertz) for hertz, gain in self.body]
        note = _ringing([*loud, *singing, *wood], count)
        return _damped(_with_knock(note, self.knock / 4, edge, 0.005, seed), seconds, self.attack)

    def _response(self, partials: Signal) -> Signal:
        peaks = [gain / (1 + (5 * np.log2(partials / hertz)) ** 2) for hertz, gain in self.body]
        return np.asarray(1 + np.sum(peaks, axis=0))


@dataclass(frozen=True)
class Blown:
    """A pipe. It scoops up to its note, brightens as it swells, and gains vibrato when held."""

    harmonics: Sequence[float]
    breath: float
    attack: float
    vibrato: float
    """Cents."""
    scoop: float
    """Cents."""

    def __call__(self, pitch: float, seconds: float, velocity: float, seed: int) -> Signal:
        t, hand = times(seconds + 0.07), np.random.default_rng(seed)
        shake = np.sin(2 * np.pi * hand.uniform(4.7, 5.4) * t) * np.clip((t - 0.22) / 0.5, 0, 1)
        knots = np.arange(0, t[-1] + 0.1, 0.06)
        wander = np.interp(t, knots, hand.normal(size=len(knots)))
        cents = self.vibrato * shake - self.scoop * np.exp(-t / 0.035) + 1.5 * wander
        phase = 2 * np.pi * np.cumsum(pitch * 2 ** (cents / 1200)) / RATE
        arch = 0.72 + 0.28 * np.sin(np.pi * (t / t[-1]) ** 0.6) - 0.2 * (t / t[-1]) ** 2
        wind = (1 - np.exp(-t / self.attack)) ** 2 * arch * (1 + 0.07 * shake + 0.02 * wander)
        bright = wind * (0.55 + 0.6 * velocity)
        tone = np.sum(
            [
                level
                * bright ** (0.3 * n)
                * np.sin((n + 1) * phase)
                / np.hypot(1, (n * pitch / BORE) ** 2)
                for n, level in enumerate(self.harmonics)
                if pitch * (n + 1) < TOP
            ],
            axis=0,
        )
        air = _hiss(len(t), 2200, seed) * (1 + 0.6 * np.sin(phase)) * (1 + 3 * np.exp(-t / 0.04))
        return _damped((tone + self.breath * air) * wind, seconds - 0.03, 0.004)


def strings(pitch: float, seconds: float, velocity: float, seed: int) -> Signal:
    """A few muted players an octave up, each a little out of tune with the others."""
    t, hand = times(seconds + 0.4), np.random.default_rng(seed)
    turn = np.linspace(0, 1, 2049)
    partials = np.arange(1, TOP // (4 * pitch))[:, None]
    wave = np.sin(2 * np.pi * partials * turn) / partials / (1 + (partials * pitch / 900) ** 2)
    section = np.zeros(len(t))
    for tuning in (-6, -2, 1, 7):
        cents = tuning + 7 * np.sin(2 * np.pi * hand.uniform(4.4, 5.8) * t + hand.uniform(0, 6))
        turns = np.cumsum(2 * pitch * 2 ** (cents / 1200)) / RATE + hand.random()
        section += np.interp(turns % 1, turn, wave.sum(axis=0))
    return smooth_ends(section, attack=0.4, release=0.5)


def _ringing(modes: Sequence[tuple[float, float, float]], count: int) -> Signal:
    """From the hertz, level and seconds of each. A mode is followed until it is 70 dB down."""
    total, t = np.zeros(count), np.arange(count) / RATE
    for hertz, level, decay in modes:
        if hertz < TOP and abs(level) > 1e-3:
            heard = t[: round(decay * np.log(abs(level) / 3e-4) * RATE)]
            total[: len(heard)] += (
                level * np.sin(2 * np.pi * hertz * heard) * np.exp(-heard / decay)
            )
    return total


def _hiss(count: int, centre: float, seed: int) -> Signal:
    return np.resize(noise(2**15 / RATE, centre, 1.3, seed), count)


def _with_knock(note: Signal, level: float, centre: float, decay: float, seed: int) -> Signal:
    knock = level * noise(0.05, centre, 1.2, seed) * np.exp(-times(0.05) / decay)
    return note + np.pad(knock, (0, len(note) - len(knock)))


def _damped(note: Signal, held: float, attack: float) -> Signal:
    t = np.arange(len(note)) / RATE
    return smooth_ends(note * np.exp(-3.5 * np.maximum(t - held, 0) / (t[-1] - held)), attack)


GUITAR_BODY = ((102, 0.9), (204, 1.2), (390, 0.8), (560, 0.5), (980, 0.6), (2400, 0.8))
BASS_BODY = ((64, 0.2), (112, 0.7), (175, 0.9), (410, 0.8), (760, 1.0))

INSTRUMENTS: dict[str, Instrument] = {
    "electric piano": electric_piano,
    "vibraphone": vibraphone,
    "strings": strings,
    "nylon guitar": Plucked(0.17, 2000, 2.4, 850, GUITAR_BODY, knock=0.07, attack=0.0025),
    "steel guitar": Plucked(0.14, 2800, 2.6, 1400, GUITAR_BODY, knock=0.07),
    "archtop guitar": Plucked(0.21, 1500, 2.4, 1100, ((220, 0.5), (1300, 0.9)), knock=0.04),
    "upright bass": Plucked(0.19, 520, 1.5, 260, BASS_BODY, 0.12, attack=0.006, stiffness=1e-4),
    "flute": Blown((1, 0.36, 0.17, 0.06, 0.03, 0.012), 0.016, attack=0.035, vibrato=11, scoop=12),
    "clarinet": Blown(
        (1, 0.06, 0.62, 0.13, 0.34, 0.11, 0.13, 0.04, 0.04, 0.015, 0.012),
        0.012,
        attack=0.014,
        vibrato=10,
        scoop=32,
    ),
}
