"""The sound of the app. With no audio device it stays silent."""

import logging
from collections import deque

import pygame

from parlour.audio.effects import SAMPLE_RATE, Effects, effect_names
from parlour.audio.music import Music

BUFFER = 1024  # samples; 23 ms
CHANNELS = 24

log = logging.getLogger(__name__)


class Mixer:
    """Holds the audio device only while it is not muted, so that silence costs nothing."""

    def __init__(self) -> None:
        self._output: tuple[Effects, Music] | None = None
        self._effects_volume = 0.0
        self.problem: str | None = None
        """Why there is no audio device, once opening it has failed."""
        self.recent: deque[tuple[str, float]] = deque(maxlen=256)
        """The name and pitch of the latest effects that were asked for."""

    @property
    def changing(self) -> bool:
        return self._output is not None and self._output[1].changing

    def update(
        self, music: str | None, *, music_volume: float, effects_volume: float, seconds: float
    ) -> None:
        """Volumes run from 0 to 1, and are squared on the way to suit the ear."""
        self._effects_volume = effects_volume**2
        if not (music_volume or effects_volume):
            self.close()
            self.problem = None  # Unmuting tries again: a device may have been plugged in.
        elif output := self._open():
            output[1].update(music if music_volume else None, music_volume**2, seconds)

    def play(self, name: str, pitch: float = 1.0, volume: float = 1.0) -> None:
        if name not in effect_names():
            raise ValueError(
                f"there is no sound {name!r}; there are {', '.join(sorted(effect_names()))}"
            )
        self.recent.append((name, pitch))
        if self._output and self._effects_volume and pygame.mixer.get_init():
            self._output[0].play(name, pitch, volume * self._effects_volume)

    def close(self) -> None:
        if self._output:
            self._output[1].close()
            self._output = None
            pygame.mixer.quit()

    def _open(self) -> tuple[Effects, Music] | None:
        if not pygame.mixer.get_init():
            self.close()
        if self._output is None and self.problem is None:
            try:
                pygame.mixer.init(SAMPLE_RATE, -16, 2, BUFFER, allowedchanges=0)
            except pygame.error as error:
                self.problem = str(error)
                log.info("Playing without sound: %s", error)
            else:
                pygame.mixer.set_num_channels(CHANNELS)
                self._output = Effects(), Music()
        return self._output
