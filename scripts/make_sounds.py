"""Synthesise the sound effects into assets/sounds."""

import environment

if __name__ == "__main__":
    environment.enter("dev")

from collections.abc import Sequence

import numpy as np
import soundfile

from synth import (
    BELL,
    DRUM,
    MARIMBA,
    PLASTIC,
    RATE,
    STRING,
    WOOD,
    Partial,
    Signal,
    hertz,
    in_room,
    mix,
    noise,
    smooth_ends,
    strike,
    times,
)

FOLDER = environment.ROOT / "assets" / "sounds"


def phrase(body: Sequence[Partial], notes: str, spacing: float) -> Signal:
    """Notes one after another in a small room. Those joined by "+" sound together; "." rests."""
    dry = mix(
        (step * spacing + voice * 0.012, strike(body, hertz(note), knock=0.08, seed=step))
        for step, chord in enumerate(notes.split())
        for voice, note in enumerate(chord.split("+"))
        if note != "."
    )
    return in_room(np.pad(dry, (0, RATE // 2)), wet=0.12, seconds=0.5)


def pop() -> Signal:
    """A small cavity whose pitch rises as it opens."""
    t = times(0.12)
    cavity = np.sin(2 * np.pi * np.cumsum(330 + 380 * (1 - np.exp(-t / 0.025))) / RATE)
    return np.asarray(cavity * np.exp(-t / 0.022) + 0.12 * noise(0.12, 1500) * np.exp(-t / 0.003))


def sweep() -> Signal:
    """Plastic sliding out, with a light rattle."""
    slide = 0.1 * noise(0.28, 1900, 0.8) * np.hanning(len(times(0.28)))
    rattle = ((0.02, 1650, 0.5), (0.075, 1420, 0.36), (0.14, 1830, 0.24), (0.2, 1550, 0.13))
    return mix([(0, slide), *((at, level * strike(PLASTIC, pitch)) for at, pitch, level in rattle)])


def whoosh() -> Signal:
    """Air past a turning piece: a low band of noise that gives way to a higher one."""
    swell = np.hanning(len(times(0.2)))
    rise = np.linspace(0, 1, len(swell))
    return np.asarray(
        (noise(0.2, 700, 0.6) * (1 - rise) + noise(0.2, 2200, 0.6, 1) * rise) * swell**2
    )


def blast() -> Signal:
    """A deep drum under a rush of air, with glass ringing down after it."""
    rush = noise(0.9, 500, 2) * np.exp(-times(0.9) / 0.13)
    shards = phrase(BELL, "F7 C7 A6 D7 G6 C7 F6", 0.06)
    return mix(
        [(0, 1.6 * strike(DRUM, hertz("C2"))), (0, 0.7 * smooth_ends(rush)), (0.08, 0.3 * shards)]
    )


def sparkle() -> Signal:
    """A warm chime, with a quick run of small bells above it."""
    return mix([(0, phrase(BELL, "A5+F5", 0)), (0.05, 0.22 * phrase(BELL, "C7 F7 A7 G7", 0.045))])


def fanfare() -> Signal:
    """A short call on plucked strings, which bells answer."""
    call = phrase(STRING, "C4 F4 A4 C5+F4 . A4 C5+F4+A4+F3", 0.13)
    return mix([(0, call), (0.78, 0.6 * phrase(BELL, "F6+C6+A5", 0))])


def effects() -> dict[str, tuple[Signal, float]]:
    """Each effect with its peak level. The chimes are in F major, as the music is."""
    return {
        "press": (strike(WOOD, 760), 0.42),
        "back": (strike(WOOD, 540), 0.4),
        "tick": (strike(WOOD, 1500, knock=0.2), 0.13),
        "pop": (pop(), 0.36),
        "clack": (strike(PLASTIC, 1350, knock=0.7), 0.8),
        "sweep": (sweep(), 0.36),
        "refuse": (mix([(0, strike(WOOD, 280)), (0.1, 0.7 * strike(WOOD, 235))]), 0.42),
        "thud": (strike(DRUM, hertz("F2"), knock=0.25), 0.8),
        "die": (mix([(0, strike(PLASTIC, 980, knock=0.5)), (0, 0.9 * strike(WOOD, 310))]), 0.68),
        "whoosh": (whoosh(), 0.22),
        "chime": (phrase(BELL, "F5+F4", 0), 0.48),
        "charge": (phrase(MARIMBA, "F4 G4 A4 C5 D5 F5 G5 A5 C6", 0.045), 0.45),
        "blast": (blast(), 0.85),
        "over": (
            mix([(0, phrase(MARIMBA, "A3 F3 D3+D2", 0.2)), (0.4, strike(DRUM, hertz("D2")))]),
            0.65,
        ),
        "tile": (mix([(0, strike(WOOD, 1180, knock=0.6)), (0, 0.5 * strike(PLASTIC, 2100))]), 0.55),
        "sparkle": (sparkle(), 0.5),
        "bump": (smooth_ends(strike(DRUM, hertz("A2"), knock=0.03), attack=0.008), 0.5),
        "fanfare": (fanfare(), 0.75),
        "hint": (phrase(BELL, "C6 F6", 0.09), 0.3),
        "win": (phrase(BELL, "F5 A5 C6 F6 A6+F6+C6+F5", 0.105), 0.75),
        "lose": (phrase(MARIMBA, "C5 A4 G4 F4+A3", 0.17), 0.5),
    }


def main() -> None:
    for name, (signal, peak) in effects().items():
        audible = np.flatnonzero(np.abs(signal) > 0.004 * np.abs(signal).max())
        signal = smooth_ends(signal[: audible[-1]])
        soundfile.write(
            FOLDER / f"{name}.wav", signal * peak / np.abs(signal).max(), RATE, "PCM_16"
        )


if __name__ == "__main__":
    main()
