"""Records what the real mixer plays, through SDL's disk driver."""

import os
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from unittest import mock

import numpy as np

from parlour.audio.mixer import Mixer
from sound.synth import RATE, Signal
from staging.xvfb import wait_for

FRAME = 1 / 60  # seconds
BYTES_A_SECOND = 4 * RATE


class Tape:
    def __init__(self, path: Path) -> None:
        self._path = path

    @property
    def seconds(self) -> float:
        return self._path.stat().st_size / BYTES_A_SECOND

    def run(self, seconds: float, frame: Callable[[], object] = lambda: None) -> None:
        """Call `frame` sixty times for each second that is recorded, however fast that goes."""
        start = self.seconds
        for due in np.arange(1, round(seconds / FRAME) + 1) * FRAME:
            frame()
            self.wait_until(start + due)

    def wait_until(self, seconds: float) -> None:
        wait_for(lambda: self.seconds >= seconds, "the recording", every=0.004)

    def play(self, mixer: Mixer, piece: str | None, seconds: float) -> None:
        self.run(
            seconds, lambda: mixer.update(piece, music_volume=1, effects_volume=1, seconds=FRAME)
        )

    def samples(self) -> Signal:
        raw = np.fromfile(self._path, np.int16)
        return raw[: len(raw) // 2 * 2].reshape(-1, 2) / 2**15


@contextmanager
def recording(*, fast: bool = False) -> Iterator[Tape]:
    """A mixer that opens inside this plays onto the tape, in real time or twenty times as fast."""
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "tape.raw")
        settings = {"SDL_AUDIODRIVER": "disk", "SDL_DISKAUDIOFILE": str(path)}
        with mock.patch.dict(os.environ, settings | ({"SDL_DISKAUDIODELAY": "1"} if fast else {})):
            yield Tape(path)


@contextmanager
def open_mixer(piece: str | None, music: float = 1, effects: float = 1) -> Iterator[Mixer]:
    mixer = Mixer()
    try:
        mixer.update(piece, music_volume=music, effects_volume=effects, seconds=0)
        yield mixer
    finally:
        mixer.close()
