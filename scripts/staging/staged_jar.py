"""The dice jar's part in the tour, the soak and the benchmark."""

from collections.abc import Iterator, Mapping

import benching.physics
from parlour import Rng
from parlour.driver import Driver
from parlour_games.dice.jar.ladder import WIDTH
from parlour_games.dice.jar.rules import Die, Jar, Pose
from staging.steps import Route, Scene, play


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

POSITIONS: Mapping[str, Mapping[int, object]] = {"dice/jar": JARS}


def tour(driver: Driver) -> Iterator[str]:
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


def jar_tumbling(driver: Driver) -> Iterator[int]:
    """Sixty dice tumbling into a pile, and more dropped on them."""
    with benching.physics.without_merges():
        for across in (0.2, 0.8, 0.5):
            play(driver, "dice/jar", seed=SIXTY_DICE)
            driver.step(0.3)
            driver.frame()
            driver.click("jar", at=(across, 0.1))
            yield 100


SCENES: dict[str, Scene] = {"jar: tumbling": jar_tumbling}
ROUTES: dict[str, Route] = {"dice/jar result": Route("", "dice/jar", {"seed": BRIMFUL})}
PAGES: dict[str, str] = {}
