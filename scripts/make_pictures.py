"""Render the players' figures and the cabinet's cups into assets/pictures, on a clear ground."""

import environment

if __name__ == "__main__":
    environment.enter()

from picturing import cups, figures
from picturing.studio import photograph


def main() -> None:
    folder = environment.ROOT / "assets" / "pictures"
    folder.mkdir(exist_ok=True)
    photograph([*figures.subjects(), *cups.subjects()], folder)


if __name__ == "__main__":
    main()
