"""Film a moment of every mode: for the README, or as strips of frames to judge the motion by."""

import environment

if __name__ == "__main__":
    environment.enter("dev")

import argparse
from collections.abc import Callable, Iterator
from pathlib import Path

from PIL import Image

from parlour.driver import Driver
from staging import staged, staged_dice, staged_four, steps
from staging.steps import play

PICTURES = environment.ROOT / "docs" / "pictures"
FILM_RATE = 15  # frames a second
FILM_SIZE, STILL_SIZE = (640, 360), (960, 540)
FILM_QUALITY, STILL_QUALITY = 45, 85  # of 100, as WebP
STRIP_FRAMES, STRIP_WIDTH = 12, 2000  # pixels
STILL = 0.0

Clip = Callable[[Driver], Iterator[float]]
"""Plays, and yields the seconds to film from there, or `STILL` at its best moment."""


def menu(driver: Driver) -> Iterator[float]:
    driver.settle()
    yield STILL
    driver.pointer_move("mode/dice/board")
    yield 1.5


def dice(driver: Driver) -> Iterator[float]:
    play(driver, "dice/board", seed=staged_dice.MIDGAME)
    driver.settle()
    driver.pointer_move("cell/22")
    driver.step(0.5)
    yield STILL
    play(driver, "dice/board", seed=staged_dice.LONG_CHAIN)
    driver.settle()
    driver.click("cell/12")
    yield 2.8


def jar(driver: Driver) -> Iterator[float]:
    def drop(number: int) -> None:
        driver.click("jar", at=(0.05 + 0.9 * (number * 0.618 % 1), 0.1))

    play(driver, "dice/jar", seed=4)
    for number in range(70):
        drop(number)
        driver.step(0.6)
    driver.settle()
    _wait_out_trophies(driver)
    yield STILL
    for number in range(70, 74):
        drop(number)
        yield 0.6


def four(driver: Driver) -> Iterator[float]:
    play(driver, "four", seed=1, opponent="friend")
    staged_four.drop(driver, staged_four.OPENING + staged_four.RED_WINS[:-1])
    driver.settle()
    driver.pointer_move(f"column/{staged_four.RED_WINS[-1]}")
    driver.step(0.5)
    yield STILL
    staged_four.drop(driver, staged_four.RED_WINS[-1])
    yield 2.2


def mahjong(driver: Driver) -> Iterator[float]:
    play(driver, "mahjong", seed=2, level=12)
    driver.settle()
    for number, (one, other) in enumerate(driver.state.solution[:3]):
        driver.click(f"tile/{one}")
        yield 0.25
        yield from [STILL] * (number == 0)
        driver.click(f"tile/{other}")
        yield 0.55


def shells(driver: Driver) -> Iterator[float]:
    play(driver, "shells", seed=1)
    steps.press(driver, "bet/50")
    yield STILL
    driver.click("start")
    driver.step(2.2)
    yield 1.2
    driver.settle()
    driver.click(f"shell/{driver.state.round.end}")
    yield 1.6


CLIPS: tuple[Clip, ...] = (menu, dice, jar, four, mahjong, shells)


def shoot(clip: Clip, size: tuple[int, int], quality: str) -> tuple[Image.Image, list[Image.Image]]:
    """The still and the film."""
    stills, frames = [], []
    with Driver(None, size, quality, games=staged.games()) as driver:
        for seconds in clip(driver):
            if seconds == STILL:
                stills.append(Image.fromarray(driver.screenshot()))
            for _ in range(round(seconds * FILM_RATE)):
                driver.step(1 / FILM_RATE)
                frames.append(Image.fromarray(driver.screenshot()).reduce(2))
    return stills[0], frames


def strip(frames: list[Image.Image]) -> Image.Image:
    across = STRIP_WIDTH // frames[0].width
    width, height = frames[0].size
    sheet = Image.new("RGB", (across * width, -(-STRIP_FRAMES // across) * height))
    for number in range(STRIP_FRAMES):
        row, column = divmod(number, across)
        sheet.paste(frames[number * len(frames) // STRIP_FRAMES], (column * width, row * height))
    return sheet


def make_readme_pictures() -> None:
    PICTURES.mkdir(exist_ok=True)
    film = []
    for clip in CLIPS:
        still, frames = shoot(clip, (2 * FILM_SIZE[0], 2 * FILM_SIZE[1]), "high")
        still = still.resize(STILL_SIZE, Image.Resampling.LANCZOS)
        still.save(PICTURES / f"{clip.__name__}.webp", quality=STILL_QUALITY)
        film += frames
    first, *rest = film
    first.save(
        PICTURES / "film.webp",
        append_images=rest,
        duration=1000 // FILM_RATE,
        quality=FILM_QUALITY,
        minimize_size=True,
    )


def _wait_out_trophies(driver: Driver) -> None:
    while driver.trophies:
        driver.step(0.5)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--readme", action="store_true", help="remake docs/pictures")
    parser.add_argument("--out", type=Path, default=environment.ROOT / "build" / "strips")
    parser.add_argument("--size", default="1280x720", metavar="WxH", help="for the strips")
    parser.add_argument("--quality", choices=["low", "high"], default="low", help="for the strips")
    arguments = parser.parse_args()
    if arguments.readme:
        make_readme_pictures()
        return
    arguments.out.mkdir(parents=True, exist_ok=True)
    width, height = map(int, arguments.size.split("x"))
    for clip in CLIPS:
        path = arguments.out / f"{clip.__name__}-{arguments.size}.png"
        strip(shoot(clip, (width, height), arguments.quality)[1]).save(path)
        print(path)


if __name__ == "__main__":
    main()
