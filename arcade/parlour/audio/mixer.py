"""The sound of the app. With no audio device it stays silent."""

import logging
import math
from collections import deque

import pygame

from parlour.audio.effects import SAMPLE_RATE, Effects, effect_names
from parlour.audio.music import Music
from parlour.audio.tuning import TONAL, Sound, transposition
from parlour.audio.variety import Variety

BUFFER = 1024  # samples; 23 ms
CHANNELS = 24
MUSIC_GAIN, EFFECTS_GAIN = 0.7, 0.75  # at full volume, so that a loud effect fits over the music
CEILING = 0.97  # of full scale
RETRY_EVERY = 3.0  # seconds, for a device that was there and has gone
FANFARES = {"win": 1.3, "fanfare": 1.8, "lose": 0.9, "over": 0.9, "blast": 0.7, "womp": 0.9}
"""The effects that the music ducks under, and for how many seconds."""

log = logging.getLogger(__name__)


class Mixer:
    """Holds the audio device only while something could be heard, so that the laptop may sleep."""

    def __init__(self) -> None:
        self._output: tuple[Effects, Music] | None = None
        self._music_volume = self._effects_volume = 0.0
        self._piece: Sound | None = None
        self._variety = Variety()
        self._retry_at = math.inf
        self.problem: str | None = None
        """Why there is no audio device, once opening it has failed."""
        self.recent: deque[tuple[str, float]] = deque(maxlen=256)
        """The name and pitch of the latest effects that were asked for."""

    @property
    def changing(self) -> bool:
        return self._output is not None and self._output[1].changing

    def update(
        self,
        music: Sound | None,
        *,
        music_volume: float,
        effects_volume: float,
        seconds: float,
        resting: bool = False,
    ) -> None:
        """Volumes run from 0 to 1, and are squared on the way to suit the ear.

        While `resting`, the music fades out and the device is then let go.
        """
        self._music_volume = MUSIC_GAIN * music_volume**2
        self._effects_volume = EFFECTS_GAIN * effects_volume**2
        self._piece = music
        if not (music_volume or effects_volume):
            self.close()
            self.problem = None  # Unmuting tries again: a device may have been plugged in.
        elif output := self._output if resting else self._open():
            heard = music if music_volume and not resting else None
            output[1].update(heard, self._music_volume, seconds)
            if resting and not self.changing:
                self.close()

    def lose_device(self, now: float) -> None:
        """It has been unplugged. SDL opens no other by itself, and there may be none yet."""
        self.close()
        self._retry_at = now + RETRY_EVERY

    def look_for_device(self, now: float) -> None:
        """Once one has been lost, let the next `update` try again from time to time."""
        if self.problem and now >= self._retry_at:
            self.problem, self._retry_at = None, now + RETRY_EVERY

    def play(self, sound: Sound, pitch: float = 1.0, volume: float = 1.0, pan: float = 0.0) -> None:
        name = sound if isinstance(sound, str) else sound.stem
        if name == sound and name not in effect_names():
            raise ValueError(
                f"there is no sound {name!r}; there are {', '.join(sorted(effect_names()))}"
            )
        self.recent.append((name, pitch))
        if not (self._output and self._effects_volume and pygame.mixer.get_init()):
            return
        effects, music = self._output
        if sound in TONAL:
            pitch *= transposition(self._piece)
        elif name == sound:  # A game's own may be a note, so it is played as it is.
            pitch, volume = self._variety.vary(name, pitch, volume)
        if name in FANFARES:
            music.duck(FANFARES[name])
        room = CEILING - music.peak * self._music_volume
        effects.play(sound, pitch, min(volume, 1) * self._effects_volume, room, pan)

    def duck(self, seconds: float) -> None:
        """Lower the music, so that a voice can be heard over it."""
        if self._output:
            self._output[1].duck(seconds)

    def close(self) -> None:
        if self._output:
            self._output = None
            if pygame.mixer.get_init():
                pygame.mixer.stop()  # An effect that ended during `quit` could deadlock it.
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
                first, second, *others = map(pygame.mixer.Channel, range(CHANNELS))
                self._output = Effects(others), Music((first, second))
        return self._output
