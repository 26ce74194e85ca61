"""Render the scores in scripts/music/scores into assets/music. Arguments name the pieces."""

import environment

if __name__ == "__main__":
    environment.enter("dev")

import sys
from pathlib import Path

import numpy as np
import soundfile

from music import proofread, score, studio
from sound import listening
from sound.synth import RATE, Signal

FOLDER = environment.ROOT / "assets" / "music"
COMPRESSION = 0.55  # from 0 to 1; about 110 kbit/s
JOINT = 1.1  # see listening.click


def write(path: Path, stereo: Signal) -> None:
    path.parent.mkdir(exist_ok=True)
    with soundfile.SoundFile(path, "w", RATE, 2, compression_level=COMPRESSION) as file:
        # The Vorbis encoder overflows its stack when it is given minutes at once.
        for block in np.array_split(stereo.T, 64):
            file.write(block)


def write_loop(path: Path, stereo: Signal) -> None:
    """Vorbis rounds the two ends of a file differently, so try openings until they meet."""
    for opening in studio.openings(stereo):
        write(path, opening)
        if listening.click(soundfile.read(path)[0], 0) < JOINT:
            return
    sys.exit(f"{path.name} clicks at its loop point, wherever it starts.")


def main() -> None:
    for name in sys.argv[1:] or score.NAMES:
        if name not in score.NAMES:
            sys.exit(f"There is no score {name!r}; there are {', '.join(score.NAMES)}.")
        piece = score.load(name)
        if mistakes := proofread.mistakes(piece):
            sys.exit("\n".join(f"{name}, {mistake}" for mistake in mistakes))
        write_loop(FOLDER / f"{name}.ogg", studio.loop(piece))
        write(FOLDER / "lead-ins" / f"{name}.ogg", studio.lead_in(piece))
        print(f"{name}: {piece.title}, {piece.seconds:.0f} s", flush=True)


if __name__ == "__main__":
    main()
