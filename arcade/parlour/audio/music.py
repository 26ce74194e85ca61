"""Looping music that cross-fades."""

import logging
import math
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

import pygame

from parlour.resources import locate

CROSS_FADE = 1.2  # seconds

log = logging.getLogger(__name__)


class _Streamed:
    """SDL's one stream, which takes no memory."""

    def start(self, path: Path) -> None:
        pygame.mixer.music.load(path)
        pygame.mixer.music.set_volume(0)
        pygame.mixer.music.play(loops=-1)

    def is_playing(self) -> bool:
        return True

    def set_volume(self, volume: float) -> None:
        pygame.mixer.music.set_volume(volume)

    def stop(self) -> None:
        pygame.mixer.music.stop()


class _Decoded:
    """A piece decoded whole on a thread, at 10 MB a minute, for when the stream is taken."""

    def __init__(self, decoder: ThreadPoolExecutor) -> None:
        pygame.mixer.set_reserved(1)
        self._channel = pygame.mixer.Channel(0)
        self._decoder = decoder
        self._loading: Future[pygame.mixer.Sound] | None = None
        self._sound: pygame.mixer.Sound | None = None

    def start(self, path: Path) -> None:
        self._loading = self._decoder.submit(pygame.mixer.Sound, path)

    def is_playing(self) -> bool:
        if self._loading and self._loading.done():
            loaded, self._loading = self._loading, None
            self._sound = loaded.result()
            self._sound.set_volume(0)
            self._channel.play(self._sound, loops=-1)
        return self._loading is None

    def set_volume(self, volume: float) -> None:
        if self._sound:
            self._sound.set_volume(volume)

    def stop(self) -> None:
        self._channel.stop()
        self._loading = self._sound = None


@dataclass
class _Deck:
    player: _Streamed | _Decoded
    piece: str | None = None
    level: float = 0.0


class Music:
    """Needs an open mixer, and must not outlive it."""

    def __init__(self) -> None:
        self._decoder = ThreadPoolExecutor(1, "music")
        self._decks = (_Deck(_Streamed()), _Deck(_Decoded(self._decoder)))
        self._wanted: str | None = None
        self._unplayable: set[str | None] = set()

    @property
    def levels(self) -> dict[str, float]:
        """How far each piece has faded in, from 0 to 1."""
        return {deck.piece: deck.level for deck in self._decks if deck.piece}

    @property
    def changing(self) -> bool:
        return self.levels != ({self._wanted: 1} if self._wanted else {})

    def update(self, wanted: str | None, volume: float, seconds: float) -> None:
        self._wanted = None if wanted in self._unplayable else wanted
        try:
            if self._wanted and self._wanted not in self.levels:
                deck = min(self._decks, key=lambda deck: deck.level)
                deck.player.stop()
                deck.piece, deck.level = self._wanted, 0.0
                deck.player.start(locate("assets", "music", f"{self._wanted}.ogg"))
            for deck in self._decks:
                self._fade(deck, volume, seconds / CROSS_FADE)
        except (pygame.error, OSError) as error:
            log.warning("The music %r cannot be played: %s", wanted, error)
            self._unplayable.add(wanted)

    def close(self) -> None:
        self._decoder.shutdown(cancel_futures=True)

    def _fade(self, deck: _Deck, volume: float, step: float) -> None:
        if deck.piece is None:
            return
        if deck.piece == self._wanted:
            deck.level = min(deck.level + step * deck.player.is_playing(), 1)
        elif deck.level > step:
            deck.level -= step
        else:
            deck.player.stop()
            deck.piece, deck.level = None, 0.0
        # A sine keeps the loudness even through the fade.
        deck.player.set_volume(volume * math.sin(deck.level * math.pi / 2))
