"""Short sounds, at any pitch, which together never take more than the room they are given."""

import math
import wave
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from time import monotonic

import numpy as np
import pygame
from numpy.typing import NDArray

from parlour.audio.tuning import Sound
from parlour.resources import locate

SAMPLE_RATE = 44100
PITCH_STEPS = 96  # to the octave; finer than the ear minds, and coarse enough to cache
PITCH_RANGE = 3  # octaves each way
KEPT = 8  # resampled sounds; a chime is 0.4 MB
OUTLINE_STEP = 512  # samples
LATENCY = 0.05  # seconds by which a sound may start later than it was asked to


@cache
def effect_names() -> frozenset[str]:
    return frozenset(path.stem for path in locate("assets", "sounds").glob("*.wav"))


@dataclass
class _Voice:
    outline: NDArray[np.float64]
    """At each step, the highest peak still to come."""
    started: float
    volume: float

    def peak(self, now: float) -> float:
        step = int(max(now - self.started - LATENCY, 0) * SAMPLE_RATE / OUTLINE_STEP)
        return self.volume * float(self.outline[min(step, len(self.outline) - 1)])


class Effects:
    """Needs an open mixer, and must not outlive it."""

    def __init__(self, channels: Sequence[pygame.mixer.Channel]) -> None:
        self._channels = channels
        self._sound = lru_cache(maxsize=KEPT)(_pitched)
        self._voices: dict[pygame.mixer.Channel, _Voice] = {}

    def play(self, name: Sound, pitch: float, volume: float, room: float, pan: float) -> None:
        """SDL clips what it adds up, so a pile of sounds is turned down to fit in `room`."""
        free = next((channel for channel in self._channels if not channel.get_busy()), None)
        if free is None:
            return  # With every channel busy, one more would not be heard.
        octaves = min(max(math.log2(pitch), -PITCH_RANGE), PITCH_RANGE)
        sound, outline = self._sound(name, round(octaves * PITCH_STEPS), min(max(pan, -1), 1))
        now = monotonic()
        self._voices = {each: voice for each, voice in self._voices.items() if each.get_busy()}
        self._voices[free] = _Voice(outline, now, volume)
        pile = sum(voice.peak(now) for voice in self._voices.values())
        for channel, voice in self._voices.items():
            voice.volume *= room / max(pile, room)
            channel.set_volume(voice.volume)
        free.play(sound)


def _pitched(name: Sound, steps: int, pan: float) -> tuple[pygame.mixer.Sound, NDArray[np.float64]]:
    stereo, outline = resampled(name, steps, pan)
    return pygame.mixer.Sound(buffer=stereo), outline


def resampled(name: Sound, steps: int, pan: float = 0.0) -> tuple[bytes, NDArray[np.float64]]:
    """Panning only turns the far side down, so the outline holds for both."""
    samples = _samples(name)
    places = np.arange(0, len(samples) - 1, 2 ** (steps / PITCH_STEPS))
    mono = np.interp(places, np.arange(len(samples), dtype=float), samples).astype(np.int16)
    peaks = np.maximum.reduceat(np.abs(mono), np.arange(0, len(mono), OUTLINE_STEP)) / 2**15
    outline = np.maximum.accumulate(peaks[::-1])[::-1]
    stereo = np.empty((len(mono), 2), np.int16)
    for side, gain in enumerate((1 - pan, 1 + pan)):
        stereo[:, side] = mono * gain if gain < 1 else mono
    return stereo.tobytes(), outline


@cache
def _samples(name: Sound) -> NDArray[np.int16]:
    if not isinstance(name, str):  # The mixer converts it from any rate and depth.
        stereo = np.frombuffer(pygame.mixer.Sound(name).get_raw(), np.int16).reshape(-1, 2)
        return stereo[:, 0] // 2 + stereo[:, 1] // 2
    with wave.open(str(locate("assets", "sounds", f"{name}.wav"))) as file:
        return np.frombuffer(file.readframes(file.getnframes()), "<i2")
