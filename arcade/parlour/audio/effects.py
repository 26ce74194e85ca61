"""Short sounds, at any pitch."""

import math
import wave
from functools import cache, lru_cache

import numpy as np
import pygame
from numpy.typing import NDArray

from parlour.resources import locate

SAMPLE_RATE = 44100
PITCH_STEPS = 48  # to the octave; finer than the ear minds, and coarse enough to cache
PITCH_RANGE = 3  # octaves each way


@cache
def effect_names() -> frozenset[str]:
    return frozenset(path.stem for path in locate("assets", "sounds").glob("*.wav"))


class Effects:
    """Needs an open mixer, and must not outlive it."""

    def __init__(self) -> None:
        self._sound = lru_cache(maxsize=96)(_pitched)

    def play(self, name: str, pitch: float, volume: float) -> None:
        octaves = min(max(math.log2(pitch), -PITCH_RANGE), PITCH_RANGE)
        sound = self._sound(name, round(octaves * PITCH_STEPS))
        if channel := sound.play():  # With every channel busy, one more would not be heard.
            channel.set_volume(min(volume, 1))


def _pitched(name: str, steps: int) -> pygame.mixer.Sound:
    samples = _samples(name)
    places = np.arange(0, len(samples) - 1, 2 ** (steps / PITCH_STEPS))
    mono = np.interp(places, np.arange(len(samples)), samples).astype(np.int16)
    return pygame.mixer.Sound(buffer=np.repeat(mono, 2).tobytes())


@cache
def _samples(name: str) -> NDArray[np.int16]:
    with wave.open(str(locate("assets", "sounds", f"{name}.wav"))) as file:
        return np.frombuffer(file.readframes(file.getnframes()), "<i2")
