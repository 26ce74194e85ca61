"""Looping music that cross-fades, and gives way to fanfares.

SDL has one stream, and a piece decoded whole takes 10 MB a minute. So while the old piece fades,
the new one is heard as its lead-in: a short chord, out of time, that rings on over its first bar.
"""

import logging
import math

import pygame

from parlour.audio.tuning import Sound
from parlour.resources import locate

CROSS_FADE = 1.2  # seconds
PEAK, LEAD_IN_PEAK = 0.45, 0.22  # of full scale; no file goes above these
DUCKED = 0.35  # of the volume; 9 dB down
DUCK_DOWN, DUCK_UP = 0.12, 0.8  # seconds
LEAD_IN_CUT = 200  # milliseconds in which a lead-in fades when its piece is no longer wanted

log = logging.getLogger(__name__)


class Music:
    """Needs an open mixer, and must not outlive it. The two channels are for its lead-ins."""

    def __init__(self, channels: tuple[pygame.mixer.Channel, pygame.mixer.Channel]) -> None:
        self._channels = channels
        self._wanted: Sound | None = None
        self._streamed: Sound | None = None
        self._announced: Sound | None = None
        self._unplayable: set[Sound | None] = set()
        self._level = 0.0
        self._duck = self._duck_for = 0.0
        self._volume = 0.0

    @property
    def changing(self) -> bool:
        if self._wanted is None:
            return self._level > 0
        return self._streamed != self._wanted or self._level < 1 or self._duck + self._duck_for > 0

    @property
    def peak(self) -> float:
        """The most that it can reach at full volume."""
        return PEAK + LEAD_IN_PEAK * any(channel.get_busy() for channel in self._channels)

    def duck(self, seconds: float) -> None:
        self._duck_for = max(self._duck_for, seconds)

    def update(self, wanted: Sound | None, volume: float, seconds: float) -> None:
        self._wanted = None if wanted in self._unplayable else wanted
        change = seconds / DUCK_DOWN if self._duck_for else -seconds / DUCK_UP
        self._duck = min(max(self._duck + change, 0), 1)
        self._duck_for = max(self._duck_for - seconds, 0)
        self._volume = volume * DUCKED**self._duck
        try:
            self._announce()
            self._fade(seconds / CROSS_FADE)
        except (pygame.error, OSError) as error:
            log.warning("The music %r cannot be played: %s", wanted, error)
            self._unplayable.add(wanted)
        self._set_volumes()

    def _announce(self) -> None:
        if self._announced == self._wanted:
            return
        # Two channels take turns, so that a lead-in can fade while the next one begins.
        self._channels[0].fadeout(LEAD_IN_CUT)
        self._announced = self._wanted
        if isinstance(self._wanted, str) and self._wanted != self._streamed and self._level > 0:
            path = locate("assets", "music", "lead-ins", f"{self._wanted}.ogg")
            if path.exists():
                self._channels = self._channels[::-1]
                self._channels[0].stop()
                self._set_volumes()
                self._channels[0].play(pygame.mixer.Sound(path))

    def _fade(self, step: float) -> None:
        if self._wanted and self._wanted == self._streamed:
            self._level = min(self._level + step, 1)
        elif self._level > step:
            self._level -= step
        elif self._wanted:
            self._streamed, self._level = None, 0.0
            pygame.mixer.music.stop()
            ours = locate("assets", "music", f"{self._wanted}.ogg")
            pygame.mixer.music.load(ours if isinstance(self._wanted, str) else self._wanted)
            # A piece starts on a quiet sample just before its downbeat, and needs no fade.
            self._streamed, self._level = self._wanted, 1.0
            self._set_volumes()
            pygame.mixer.music.play(loops=-1)
        elif self._level > 0:
            # Never `pause`: it waits for the audio thread while holding Python's lock, for which
            # that thread waits whenever an effect ends.
            self._streamed, self._level = None, 0.0
            pygame.mixer.music.stop()

    def _set_volumes(self) -> None:
        pygame.mixer.music.set_volume(self._volume * math.sin(self._level * math.pi / 2))
        if self._wanted:
            self._channels[0].set_volume(self._volume)
