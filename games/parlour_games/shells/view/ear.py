"""The sounds of a step. They follow from the step alone, which anybody can see."""

import math
from collections.abc import Iterator
from typing import NamedTuple

from parlour_games.shells.shuffle import Step

SLIDES = {"slide-slow": 1.15, "slide": 0.5, "slide-fast": 0.22}  # each sound's seconds
SCALES = {3: (0, 4, 7), 4: (0, 4, 7, 12), 5: (0, 2, 4, 7, 12)}  # semitones, for each place
PAIR_GAP = 0.22  # of a step, from a note to the next
UNDER_NOTES = 0.35  # the volume of a slide
WIDEST_PAN = 0.9


class Noise(NamedTuple):
    delay: float
    name: str
    pitch: float = 1.0
    volume: float = 1.0
    pan: float = 0.0


def noises(step: Step, shells: int, seconds: float, *, notes: bool) -> Iterator[Noise]:
    """A slide that lasts as long as the move. With `notes`, those of the places that trade."""
    name = min(SLIDES, key=lambda each: abs(math.log(SLIDES[each] / seconds)))
    middle = sum(_pan(place, shells) for place in step.places) / max(len(step.places), 1)
    yield Noise(0, name, SLIDES[name] / seconds, UNDER_NOTES if notes else 1, middle)
    if notes and step.kind != "feint":
        for number, place in enumerate(step.places):
            pitch = 2 ** (SCALES[shells][place] / 12)
            yield Noise(number * PAIR_GAP * seconds, "pop", pitch, pan=_pan(place, shells))
    if step.spin:
        yield Noise(seconds / 2, "whoosh")


def _pan(place: int, shells: int) -> float:
    return WIDEST_PAN * (2 * place / (shells - 1) - 1)
