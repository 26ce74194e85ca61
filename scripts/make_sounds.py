"""Synthesise the sound effects into assets/sounds."""

import environment

if __name__ == "__main__":
    environment.enter("dev")

from collections.abc import Sequence

import numpy as np
import soundfile

from sound.synth import (
    BELL,
    COIN,
    DRUM,
    HOLLOW,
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
    """A warm chime, with a quick run of small bells above it.

    It has only roots and fifths, which stay in key from every step of the pentatonic scale.
    """
    return mix([(0, phrase(BELL, "F5+C5", 0)), (0.05, 0.22 * phrase(BELL, "F6 C7 F7 C7", 0.045))])


def fanfare() -> Signal:
    """A short call on plucked strings, which bells answer."""
    call = phrase(STRING, "C4 F4 A4 C5+F4 . A4 C5+F4+A4+F3", 0.13)
    return mix([(0, call), (0.78, 0.6 * phrase(BELL, "F6+C6+A5", 0))])


def slide(seconds: float) -> Signal:
    """Wood over wood. It swells with the speed of an eased move, and the grain roughens it."""
    part = times(seconds) / seconds
    speed = 4 * part * (1 - part)
    grain = 1 + 0.45 * noise(seconds, 38, 1.2, 3)
    body = noise(seconds, 420, 0.5, 4) + 0.6 * noise(seconds, 1100, 0.7, 5) * speed
    return np.asarray(
        (body + 0.3 * noise(seconds, 2800, 0.8, 6) * speed) * grain * speed * (1 - part**2)
    )


def coins() -> Signal:
    """A handful, landing on one another."""
    falls = (
        (0, 4100),
        (0.07, 4950),
        (0.12, 3700),
        (0.21, 5400),
        (0.26, 4400),
        (0.37, 4800),
        (0.5, 3950),
    )
    return mix((at, (1 - at) * strike(COIN, pitch, seed=pitch)) for at, pitch in falls)


def till() -> Signal:
    """The keys and the drawer, and then the bell."""
    drawer = [(0, strike(PLASTIC, 700, knock=0.9)), (0.07, 0.8 * strike(PLASTIC, 950, knock=0.9))]
    return mix([*drawer, (0.14, 1.1 * phrase(BELL, "C7+F7", 0))])


def womp() -> Signal:
    """Two low notes on a muted horn, of which the second sags."""

    def note(name: str, seconds: float, sag: float) -> Signal:
        part = times(seconds) / seconds
        phase = 2 * np.pi * np.cumsum(hertz(name) * 2 ** (-sag * part**2 / 12)) / RATE
        mute = 0.25 + 0.5 * np.sin(np.pi * part**0.6)
        tone = np.sum([mute**n * np.sin(n * phase) for n in range(1, 9)], axis=0)
        return smooth_ends(tone, attack=0.04, release=0.2) * (1 - part**2)

    return mix([(0, note("D3", 0.32, 0.5)), (0.36, note("Bb2", 0.7, 1.6))])


def effects() -> dict[str, tuple[Signal, float]]:
    """Each effect with its peak level. Chimes are in F major, and the mixer transposes them."""
    return {
        "press": (strike(WOOD, 760), 0.42),
        "back": (strike(WOOD, 540), 0.4),
        "tick": (strike(WOOD, 1500, knock=0.2), 0.27),
        "pop": (pop(), 0.36),
        "clack": (strike(PLASTIC, 1350, knock=0.7), 0.8),
        "sweep": (sweep(), 0.44),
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
        "slide-slow": (slide(1.15), 0.34),
        "slide": (slide(0.5), 0.34),
        "slide-fast": (slide(0.22), 0.38),
        "hollow": (mix([(0, strike(HOLLOW, 610, knock=0.5)), (0, 0.6 * strike(WOOD, 240))]), 0.6),
        "coins": (coins(), 0.4),
        "till": (till(), 0.6),
        "womp": (womp(), 0.45),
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
