"""The dice board's part in the tour, the soak and the benchmark."""

from collections.abc import Iterator, Mapping

from msgspec.structs import replace

from parlour import Rng
from parlour.driver import Driver
from parlour_games.dice.board.grid import read
from parlour_games.dice.board.rules import Tray
from staging.steps import Route, Scene, play, press


def tray(rows: str, piece: str, held: str = "", score: int = 0) -> Tray:
    """A dice board from five rows in `grid.SIGNS`, such as "12..J". Missing rows are empty."""
    cells = read("".join(rows.split()).ljust(25, "."))
    return Tray(cells, read(piece), Rng.seeded(1), read(held), score, placed=40)


MIDGAME, LONG_CHAIN, LAST_CELL, NO_ROOM = 1001, 1002, 1003, 1004

TRAYS = {
    MIDGAME: tray("J6... 341.. .522. 15.41 5...4", "14", held="3", score=2940),
    LONG_CHAIN: tray("12413 31421 55.66 23J12 12JJ3", "4", held="21", score=6120),
    LAST_CELL: replace(
        tray("12413 31526 56.43 23612 125J3", "1", score=7480), best_chain=3, jewels=1
    ),
    NO_ROOM: replace(tray("12413 31526 56243 23612 125J3", "1", score=7480), hammers=2),
}


POSITIONS: Mapping[str, Mapping[int, object]] = {"dice/board": TRAYS}
"""For each mode, the states that its staged rules start from, by their seeds."""


def tour(driver: Driver) -> Iterator[str]:
    play(driver, "dice/board", seed=MIDGAME)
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
    play(driver, "dice/board", seed=LONG_CHAIN)
    press(driver)
    driver.click("cell/12")
    driver.step(2.1)
    yield "dice-explosion"
    play(driver, "dice/board", seed=LAST_CELL)
    press(driver, "cell/12")
    yield "dice-over"
    play(driver, "dice/board", seed=NO_ROOM)
    press(driver, "hammer")
    driver.pointer_move("cell/12")
    driver.step(0.2)
    yield "dice-hammer"
    play(driver, "dice/board", seed=1, level=27)
    press(driver)
    yield "dice-level"
    play(driver, "dice/board", seed=1, level=51)
    for _ in range(2):
        press(driver, "hint")
        driver.press("enter")
    press(driver)
    yield "dice-solved"
    press(driver, "setup")
    yield "dice-journey"
    press(driver, "back")


def dice_chain(driver: Driver) -> Iterator[int]:
    """A full board in a chain of three merges, which ends with every die thrown off."""
    play(driver, "dice/board", seed=LONG_CHAIN)
    driver.settle()
    driver.screenshot()
    driver.key_down("enter")
    yield 200


def dice_drag(driver: Driver) -> Iterator[int]:
    """A double carried over every cell, with its ghost and the dice that lean in."""
    play(driver, "dice/board", seed=MIDGAME)
    driver.settle()
    driver.pointer_down("piece")
    for cell in range(25):
        x, y = driver.targets[f"cell/{cell}"].rect.centre
        for step in range(-4, 4):
            driver.pointer_move((x + 10 * step, y))
            yield 1


def dice_ice(driver: Driver) -> Iterator[int]:
    """The level with the most frozen dice, as its solution is played and they thaw."""
    play(driver, "dice/board", seed=1, level=30)
    for _ in range(6):
        press(driver, "hint")
        driver.screenshot()
        driver.press("enter")
        yield 30


SCENES: dict[str, Scene] = {
    "dice: ice": dice_ice,
    "dice: chain": dice_chain,
    "dice: drag": dice_drag,
}
ROUTES: dict[str, Route] = {
    "dice/board result": Route("cell/12", "dice/board", {"seed": LAST_CELL}),
    "dice/board setup": Route("setup/dice/board"),
}
PAGES: dict[str, str] = {}
