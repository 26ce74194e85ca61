"""Make a contact sheet of every screen in both orientations, to be looked at."""

import environment

if __name__ == "__main__":
    environment.enter()

import argparse
from collections.abc import Iterator
from pathlib import Path

import font_source_sans_pro
import numpy as np
import pygame

import staged
from parlour import find_modes
from parlour.driver import Driver

SIZES = ("1280x720", "800x1280")
THUMBNAIL_AREA = 640 * 360  # pixels
SHEET_WIDTH = 2600
MARGIN = 12
CAPTION = 28
README_SCREENS = ("dice-play", "jar-play", "four-win", "four-review", "mahjong-play", "shells-win")
VISIONS = {
    "protanopia": ((0.152, 1.053, -0.205), (0.115, 0.786, 0.099), (-0.004, -0.048, 1.052)),
    "deuteranopia": ((0.367, 0.861, -0.228), (0.280, 0.673, 0.047), (-0.012, 0.043, 0.969)),
    "tritanopia": ((1.256, -0.077, -0.179), (-0.078, 0.931, 0.148), (0.005, 0.691, 0.304)),
}
"""In linear RGB, after Machado, Oliveira and Fernandes (2009)."""

OPENING = "3342241"
RED_WINS = "1043201604"
DRAW = "015502320345364356222230416104501114435666"


def drop(driver: Driver, columns: str) -> None:
    for column in columns:
        driver.settle()
        driver.click(f"column/{column}")


def press(driver: Driver, *targets: str) -> None:
    for target in targets:
        driver.settle()
        driver.click(target)
    driver.pointer_move((0, 0))
    driver.settle()


def tour(driver: Driver) -> Iterator[str]:
    """Play through `staged.games()`, and name each screen as it is reached."""
    for part in (launcher, four, dice, jar, mahjong, shells):
        yield from part(driver)
    driver.press("esc")
    driver.step(2.5)
    yield "menu-keyboard"
    yield from household(driver)


def launcher(driver: Driver) -> Iterator[str]:
    driver.settle()
    yield "menu"
    press(driver, "settings")
    yield "settings"
    press(driver, "tab/access")
    yield "settings-access"
    press(driver, "tab/keys")
    yield "settings-keys"
    press(driver, "back", "quit")
    yield "quit"
    press(driver, "cancel")


def four(driver: Driver) -> Iterator[str]:
    press(driver, "setup/four")
    yield "four-setup"
    driver.play("four", seed=1, opponent="friend")
    drop(driver, OPENING)
    driver.settle()
    driver.pointer_move("column/4")
    driver.step(0.5)
    yield "four-play"
    press(driver, "pause")
    yield "pause"
    press(driver, "resume", "restart")
    yield "restart"
    press(driver, "cancel")
    drop(driver, RED_WINS)
    driver.settle()
    driver.step(0.5)
    yield "four-win"
    press(driver, "review", "review/slip", "review/slip")
    yield "four-review"
    press(driver, "setup", "puzzles")
    yield "four-puzzles"
    press(driver, "win-in/3", "puzzle/20")
    yield "four-puzzle"
    driver.play("four", seed=1, opponent="friend")
    drop(driver, DRAW)
    driver.settle()
    yield "four-draw"
    driver.play("four", seed=2, opponent="hard", colour="yellow")
    drop(driver, "324")
    driver.step(0.6)
    yield "four-thinking"
    driver.settle()
    driver.pad("y")
    driver.settle()
    yield "four-hint-gamepad"


def dice(driver: Driver) -> Iterator[str]:
    driver.play("dice/board", seed=staged.MIDGAME)
    driver.settle()
    driver.pointer_move("cell/22")
    driver.step(0.5)
    yield "dice-play"
    driver.pointer_down("piece", touch=True)
    driver.pointer_move("cell/17", touch=True)
    driver.step(0.5)
    yield "dice-misfit-touch"
    driver.pointer_up((0, 0), touch=True)
    driver.press("h")
    driver.settle()
    yield "dice-hint-keyboard"
    driver.play("dice/board", seed=staged.LONG_CHAIN)
    press(driver)
    driver.click("cell/12")
    driver.step(2.1)
    yield "dice-explosion"
    driver.play("dice/board", seed=staged.LAST_CELL)
    press(driver, "cell/12")
    yield "dice-over"


def jar(driver: Driver) -> Iterator[str]:
    driver.play("dice/jar", seed=staged.SIXTY_DICE)
    driver.settle()
    driver.click("jar", at=(0.3, 0.1))
    driver.settle()
    yield "jar-play"
    driver.play("dice/jar", seed=staged.BRIMFUL)
    driver.step(1.4)
    yield "jar-warning"
    driver.settle()
    yield "jar-over"


def mahjong(driver: Driver) -> Iterator[str]:
    def match(*pairs: tuple[int, int]) -> None:
        press(driver, *(f"tile/{tile}" for pair in pairs for tile in pair))

    driver.play("mahjong", seed=1, level=1)
    match(*driver.state.solution)
    yield "mahjong-cleared"
    driver.play("mahjong", seed=staged.TRAPPED, level=4)
    match((2, 3), (4, 5))
    press(driver, "hint")
    yield "mahjong-lost"
    driver.play("mahjong", seed=2, level=24)
    first, second, third, *_ = driver.state.solution
    match(first, second)
    press(driver, f"tile/{third[0]}")
    driver.step(1)
    yield "mahjong-play"
    board = driver.state
    others = (t for t in board.shape.free(board.present) if t != third[0] and " " in board.faces[t])
    press(driver, f"tile/{next(others)}")
    yield "mahjong-wrong-pair"
    press(driver, "setup", "world/1")
    yield "mahjong-levels"
    press(driver, "tab/practice")
    yield "mahjong-practice"
    press(driver, "layouts")
    yield "mahjong-layouts"
    press(driver, "done", "tab/progress")
    yield "mahjong-progress"
    press(driver, "back")


def shells(driver: Driver) -> Iterator[str]:
    def wrong_shell() -> str:
        return f"shell/{(driver.state.round.end + 1) % 3}"

    driver.play("shells", seed=1)
    press(driver, "bet/50")
    yield "shells-bet"
    driver.click("start")
    driver.step(2.6)
    yield "shells-shuffle"
    driver.lose_focus()
    yield "shells-covered"
    driver.gain_focus()
    driver.settle()
    driver.pad("left")
    yield "shells-pick-gamepad"
    driver.click(f"shell/{driver.state.round.end}")
    driver.step(1.1)
    yield "shells-win"
    press(driver, "bet/max", "start")
    press(driver, wrong_shell())
    yield "shells-over"
    driver.click("replay")
    driver.step(3.4)
    yield "shells-show-me"
    press(driver, "setup", "no-betting")
    yield "shells-setup"
    press(driver, "start", "start")
    press(driver, wrong_shell())
    yield "shells-no-betting"


def household(driver: Driver) -> Iterator[str]:
    press(driver, "records", "mode/next")
    yield "records"
    press(driver, "tab/household")
    yield "records-household"
    press(driver, "back", "trophies")
    for page in range(1, 3):
        yield f"trophies-{page}"
        press(driver, "page/next")
    press(driver, "back", "daily")
    yield "daily"
    press(driver, "back", "code")
    driver.type("1abc-defg")
    press(driver, "play")
    yield "code"
    press(driver, "back", "players", "add")
    driver.type("Zoë")
    yield "new-player"
    preferences = driver._app.launcher.preferences
    text_size = preferences.now.text_size
    press(driver, "done")
    preferences.change("text_size", text_size)  # A new player starts from the defaults.
    driver.settle()
    yield "players"
    press(driver, "data")
    yield "data"
    press(driver, "back", "back")
    for mode in find_modes():
        name = mode.replace("/", "-")
        press(driver, f"mode/{mode}")
        yield f"lesson-{name}"
        press(driver, "help")
        yield f"rules-{name}"
        press(driver, "tab/controls")
        yield f"controls-{name}"
        press(driver, "back", "back")
    press(driver, "mode/four", "pause", "code")
    yield "game-code"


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


def readme_picture(folder: Path) -> pygame.Surface:
    picture = pygame.Surface((1280, 1800))
    picture.blit(pygame.image.load(folder / "menu-1280x720.png"))
    for number, screen in enumerate(README_SCREENS):
        shot = pygame.image.load(folder / f"{screen}-1280x720.png")
        picture.blit(
            pygame.transform.smoothscale_by(shot, 0.5),
            (640 * (number % 2), 720 + 360 * (number // 2)),
        )
    return picture


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--out", type=Path, default=environment.ROOT / "build" / "screenshots")
    parser.add_argument(
        "--size", action="append", metavar="WxH", help=f"default: {' '.join(SIZES)}"
    )
    parser.add_argument("--quality", choices=["low", "high"], default="high")
    parser.add_argument("--density", type=float, default=1.0, help="2 for a HiDPI screen")
    parser.add_argument("--vision", choices=VISIONS, help="as seen with a colour blindness")
    parser.add_argument("--readme", action="store_true", help="also remake docs/screenshot.jpg")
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
        ) as driver:
            for screen in tour(driver):
                pictures.append(arguments.out / f"{screen}-{size}.png")
                driver.screenshot(pictures[-1])
                if arguments.vision:
                    simulate(pictures[-1], arguments.vision)
    pygame.image.save(contact_sheet(pictures), arguments.out / "sheet.png")
    print(arguments.out / "sheet.png")
    if arguments.readme:
        pygame.image.save(
            readme_picture(arguments.out), environment.ROOT / "docs" / "screenshot.jpg"
        )


if __name__ == "__main__":
    main()
