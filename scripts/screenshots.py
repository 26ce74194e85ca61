"""Make a contact sheet of every screen in both orientations, to be looked at."""

import environment

if __name__ == "__main__":
    environment.enter()

import argparse
from pathlib import Path

import font_source_sans_pro
import numpy as np
import pygame

from parlour.driver import Driver
from staging import staged
from staging.tour import tour

SIZES = ("1280x720", "800x1280")
THUMBNAIL_AREA = 640 * 360  # pixels
SHEET_WIDTH = 2600
MARGIN = 12
CAPTION = 28
VISIONS = {
    "protanopia": ((0.152, 1.053, -0.205), (0.115, 0.786, 0.099), (-0.004, -0.048, 1.052)),
    "deuteranopia": ((0.367, 0.861, -0.228), (0.280, 0.673, 0.047), (-0.012, 0.043, 0.969)),
    "tritanopia": ((1.256, -0.077, -0.179), (-0.078, 0.931, 0.148), (0.005, 0.691, 0.304)),
}
"""In linear RGB, after Machado, Oliveira and Fernandes (2009)."""


def simulate(path: Path, vision: str) -> None:
    light = (pygame.surfarray.array3d(pygame.image.load(path)) / 255) ** 2.2
    seen = 255 * np.clip(light @ np.transpose(VISIONS[vision]), 0, 1) ** (1 / 2.2)
    pygame.image.save(pygame.surfarray.make_surface(seen), path)


def contact_sheet(pictures: list[Path]) -> pygame.Surface:
    font = pygame.font.Font(font_source_sans_pro.font_files_otf["SourceSansProSemibold"], 16)
    placed = []
    x = y = bottom = MARGIN
    for path in pictures:
        picture = pygame.image.load(path)
        scale = min((THUMBNAIL_AREA / (picture.width * picture.height)) ** 0.5, 1)
        picture = pygame.transform.smoothscale_by(picture, scale)
        if x + picture.width > SHEET_WIDTH:
            x, y = MARGIN, bottom
        placed += [(font.render(path.stem, True, "white"), (x, y)), (picture, (x, y + CAPTION))]
        x, bottom = x + picture.width + MARGIN, max(bottom, y + CAPTION + picture.height + MARGIN)
    sheet = pygame.Surface((SHEET_WIDTH + 2 * MARGIN, bottom))
    sheet.fill("#303030")
    sheet.blits(placed)
    return sheet


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--out", type=Path, default=environment.ROOT / "build" / "screenshots")
    parser.add_argument(
        "--size", action="append", metavar="WxH", help=f"default: {' '.join(SIZES)}"
    )
    parser.add_argument("--quality", choices=["low", "high"], default="high")
    parser.add_argument("--density", type=float, default=1.0, help="2 for a HiDPI screen")
    parser.add_argument("--language", default="en", help="for example: pseudo")
    parser.add_argument("--vision", choices=VISIONS, help="as seen with a colour blindness")
    arguments = parser.parse_args()
    arguments.out.mkdir(parents=True, exist_ok=True)
    pictures = []
    for size in arguments.size or SIZES:
        width, height = map(int, size.split("x"))
        with Driver(
            None,
            (width, height),
            arguments.quality,
            density=arguments.density,
            games=staged.games(),
            language=arguments.language,
        ) as driver:
            for screen in tour(driver):
                pictures.append(arguments.out / f"{screen}-{size}.png")
                driver.screenshot(pictures[-1])
                if arguments.vision:
                    simulate(pictures[-1], arguments.vision)
    pygame.image.save(contact_sheet(pictures), arguments.out / "sheet.png")
    print(arguments.out / "sheet.png")


if __name__ == "__main__":
    main()
