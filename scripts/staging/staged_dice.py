"""Dice Merge's part in the tour, the soak and the benchmark."""

from collections.abc import Iterator, Mapping

import benching.physics
from parlour import Rng
from parlour.driver import Driver
from parlour_games.dice.board.rules import Tray
from parlour_games.dice.jar.ladder import WIDTH
from parlour_games.dice.jar.rules import Die, Jar, Pose
from staging.steps import Route, Scene, play, press


def tray(rows: str, piece: str, held: str = "", score: int = 0) -> Tray:
    """A dice board from five rows such as "12..J", where J is a jewel. Missing rows are empty."""

    def values(text: str) -> tuple[int, ...]:
        return tuple(".123456J".index(char) for char in text)

    cells = values("".join(rows.split()).ljust(25, "."))
    return Tray(cells, values(piece), Rng.seeded(1), values(held), score, placed=40)


MIDGAME, LONG_CHAIN, LAST_CELL = 1001, 1002, 1003

TRAYS = {
    MIDGAME: tray("J6... 341.. .522. 15.41 5...4", "14", held="3", score=2940),
    LONG_CHAIN: tray("12413 31421 55.66 23J12 12JJ3", "4", held="21", score=6120),
    LAST_CELL: tray("12413 31526 56.43 23612 125J3", "1", score=7480),
}


def jar(*dice: tuple[int, float, float], hand: int = 0, score: int = 0) -> Jar:
    """A jar with each (rung, x, y) upright and about to fall."""
    placed = tuple(
        Die(number, rung, Pose(x, y, (0, 0, 0, 1), (0, -0.01)), landed=True)
        for number, (rung, x, y) in enumerate(dice)
    )
    highest = max((die.rung for die in placed), default=0)
    return Jar(hand, (0, 0, 0, 1), 1, Rng.seeded(1), placed, (), score, highest, made=len(placed))


def _rows_of_dice(count: int) -> Jar:
    """Small dice, no two alike side by side, so that they stay many."""
    places = (divmod(number, 12) for number in range(count))
    step = WIDTH / 12.8
    rows = (((c + 2 * r) % 4, step * (c - 5.75 + r % 2 / 2), 1.8 + 2.3 * r) for r, c in places)
    return jar(*rows, score=640)


SIXTY_DICE, BRIMFUL = 1006, 1007

JARS = {
    SIXTY_DICE: _rows_of_dice(60),
    BRIMFUL: jar(
        *((6, WIDTH * (n % 4 - 1.5 + n // 4 % 2 / 3) / 4.8, 3 + 5.2 * (n // 4)) for n in range(16)),
        *((n % 6, WIDTH * (n - 3) / 7.5, 24) for n in range(7)),
        score=2310,
    ),
}

POSITIONS: Mapping[str, Mapping[int, object]] = {"dice/board": TRAYS, "dice/jar": JARS}
"""For each mode, the states that its staged rules start from, by their seeds."""


def _board(driver: Driver) -> Iterator[str]:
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


def _jar(driver: Driver) -> Iterator[str]:
    play(driver, "dice/jar", seed=SIXTY_DICE)
    driver.settle()
    driver.click("jar", at=(0.3, 0.1))
    driver.settle()
    yield "jar-play"
    play(driver, "dice/jar", seed=BRIMFUL)
    driver.step(1.4)
    yield "jar-warning"
    driver.settle()
    yield "jar-over"


def tour(driver: Driver) -> Iterator[str]:
    yield from _board(driver)
    yield from _jar(driver)


def dice_chain(driver: Driver) -> Iterator[int]:
    """A full board in a chain of three merges, which ends with every die thrown off."""
    play(driver, "dice/board", seed=LONG_CHAIN)
    driver.settle()
    driver.frame()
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


def jar_tumbling(driver: Driver) -> Iterator[int]:
    """Sixty dice tumbling into a pile, and more dropped on them."""
    with benching.physics.without_merges():
        for across in (0.2, 0.8, 0.5):
            play(driver, "dice/jar", seed=SIXTY_DICE)
            driver.step(0.3)
            driver.frame()
            driver.click("jar", at=(across, 0.1))
            yield 100


SCENES: dict[str, Scene] = {
    "dice: chain": dice_chain,
    "dice: drag": dice_drag,
    "jar: tumbling": jar_tumbling,
}
ROUTES: dict[str, Route] = {
    "dice/board result": Route("cell/12", "dice/board", {"seed": LAST_CELL}),
    "dice/jar result": Route("", "dice/jar", {"seed": BRIMFUL}),
}
PAGES: dict[str, str] = {}
