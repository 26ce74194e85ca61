"""Build the self-contained app for the system that this runs on. See docs/building.md."""

import environment

if __name__ == "__main__":
    environment.enter("app")

import platform
import sys
import tempfile

from bundle.__main__ import main

OLDEST_MACOS = "11_0"


def take_older_numpy() -> None:
    """On a newer Mac, pip takes a numpy that would keep the app from every macOS before 14."""
    with tempfile.TemporaryDirectory() as wheels:
        tag = f"--platform=macosx_{OLDEST_MACOS}_{platform.machine()}"
        environment.install("numpy", tag, "--only-binary=:all:", "--dest", wheels, verb="download")
        environment.install("numpy", "--force-reinstall", "--no-index", "--find-links", wheels)


if __name__ == "__main__":
    if sys.platform == "darwin":
        take_older_numpy()
    raise SystemExit(main())
