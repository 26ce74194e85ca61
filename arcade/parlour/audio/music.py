"""Looping music that cross-fades."""

import logging
import math
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass

import pygame

from parlour.resources import locate

CROSS_FADE = 1.2  # seconds
CHANNELS = 2

log = logging.getLogger(__name__)


@dataclass
class _Deck:
    channel: pygame.mixer.Channel
    piece: str | None = None
    loading: Future[pygame.mixer.Sound] | None = None
    level: float = 0.0


class Music:
    """Two decks, because SDL streams only one piece at a time. Needs an open mixer."""

    def __init__(self) -> None:
        pygame.mixer.set_reserved(CHANNELS)
        self._decks = [_Deck(pygame.mixer.Channel(number)) for number in range(CHANNELS)]
        self._decoder = ThreadPoolExecutor(1, "music")  # Decoding releases the GIL.
        self._wanted: str | None = None

    @property
    def changing(self) -> bool:
        return any(d.piece and (d.piece != self._wanted or d.level < 1) for d in self._decks)

    def update(self, wanted: str | None, volume: float, seconds: float) -> None:
        self._wanted = wanted
        if wanted and all(deck.piece != wanted for deck in self._decks):
            deck = min(self._decks, key=lambda deck: (deck.piece is not None, deck.level))
            path = locate("assets", "music", f"{wanted}.ogg")
            deck.channel.stop()
            deck.piece, deck.level = wanted, 0.0
            deck.loading = self._decoder.submit(pygame.mixer.Sound, path)
        for deck in self._decks:
            self._fade(deck, seconds)
            # Sine and cosine keep the loudness even through the fade.
            deck.channel.set_volume(volume * math.sin(deck.level * math.pi / 2))

    def close(self) -> None:
        self._decoder.shutdown(cancel_futures=True)

    def _fade(self, deck: _Deck, seconds: float) -> None:
        if deck.piece != self._wanted:
            deck.level = max(deck.level - seconds / CROSS_FADE, 0)
            if deck.piece and deck.level == 0:
                deck.channel.stop()
                deck.piece = deck.loading = None
        elif deck.loading is None:
            deck.level = min(deck.level + seconds / CROSS_FADE, 1) if deck.piece else 0
        elif deck.loading.done():
            loaded, deck.loading = deck.loading, None
            if error := loaded.exception():
                log.warning("The music %r did not load: %s", deck.piece, error)
            else:
                deck.channel.play(loaded.result(), loops=-1)
                deck.channel.set_volume(0)
