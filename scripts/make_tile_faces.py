"""Draw the icons from which Mahjong's classic faces are put together."""

import environment

if __name__ == "__main__":
    environment.enter()

from pathlib import Path

from tile_art import brush, characters, pictures

FOLDER = environment.ROOT / "games" / "parlour_games" / "mahjong" / "icons"


def icons() -> dict[Path, str]:
    drawings = characters.drawings() | pictures.drawings()
    return {FOLDER / f"tile-{name}.svg": brush.svg(paths) for name, paths in drawings.items()}


def main() -> None:
    for path, text in icons().items():
        path.write_text(text, "utf-8", newline="\n")


if __name__ == "__main__":
    main()
