"""The dice jar's part in the tour, the soak and the benchmark."""

from collections.abc import Iterator, Mapping

from msgspec.structs import replace

import benching.physics
from parlour import Rng
from parlour.driver import Driver
from parlour_games.dice.jar.ladder import CLASSIC, GRAND, Kind
from parlour_games.dice.jar.rules import SHORT_DICE
from parlour_games.dice.jar.state import Die, Jar, Pose
from staging.steps import Route, Scene, play, press


def jar(
    *dice: tuple[int, float, float], hand: int = 0, score: int = 0, kind: Kind = CLASSIC
) -> Jar:
    """A jar with each (rung, x, y) upright and about to fall."""
    placed = tuple(
        Die(number, rung, Pose(x, y, (0, 0, 0, 1), (0, -0.01)), landed=True)
        for number, (rung, x, y) in enumerate(dice)
    )
    highest = max((die.rung for die in placed), default=0)
    empty = Jar(hand, (0, 0, 0, 1), 1, Rng.seeded(1), kind_id=kind.id)
    return replace(empty, dice=placed, score=score, highest=highest, made=len(placed))


def _rows_of_dice(count: int) -> Jar:
    """Small dice, no two alike side by side, so that they stay many."""
    places = (divmod(number, 12) for number in range(count))
    step = WIDTH / 12.8
    rows = (((c + 2 * r) % 4, step * (c - 5.75 + r % 2 / 2), 1.8 + 2.3 * r) for r, c in places)
    return jar(*rows, score=640)


def _full_grand() -> Jar:
    """Every die of the ladder but the last, and sixty in all, which is more than play comes to."""
    large = (9, -4.8, 5.2), (8, 5.5, 4.3), (7, 2, 11.6), (6, -7, 13.2), (5, 7.5, 11), (4, -3, 14)
    places = (divmod(number, 9) for number in range(54))
    small = (((c + r) % 3, 1.9 * (c - 4), 17.2 + 2.3 * r) for r, c in places)
    return replace(jar(*large, *small, score=4820, kind=GRAND), shakes=1)


SIXTY_DICE, BRIMFUL, FULL_GRAND, TWO_D60S, TWO_D120S, GRAND_OVER, LAST_DIE = range(1006, 1013)
WIDTH = CLASSIC.width

JARS = {
    SIXTY_DICE: _rows_of_dice(60),
    BRIMFUL: jar(
        *((6, WIDTH * (n % 4 - 1.5 + n // 4 % 2 / 3) / 4.8, 3 + 5.2 * (n // 4)) for n in range(16)),
        *((n % 6, WIDTH * (n - 3) / 7.5, 24) for n in range(7)),
        score=2310,
    ),
    FULL_GRAND: _full_grand(),
    TWO_D60S: replace(
        jar(
            (9, -4.8, 5.2),
            (9, 4, 10.5),
            (6, 5, 2.6),
            (7, -6, 14.5),
            (4, 7, 18),
            (3, -1, 18),
            score=9150,
            kind=GRAND,
        ),
        streak=3,
    ),
    TWO_D120S: jar((10, -3.7, 6.2), (10, 3, 16.5), (6, 6.8, 3), score=31_400, kind=GRAND),
    LAST_DIE: replace(
        jar((5, -8, 2.6), (4, -3, 2.2), (3, 5, 1.8), (2, 9, 1.5), score=310),
        limit=SHORT_DICE,
        drops=SHORT_DICE - 1,
        hits=14,
    ),
    GRAND_OVER: jar(
        *(((10, 9, 8, 7)[n], (-1) ** n * -3.5, 6.2 + 8 * n) for n in range(4)),
        (6, -4, 33),
        (8, 2, 40),
        score=14_260,
        kind=GRAND,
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
    play(driver, "dice/jar", seed=LAST_DIE, length="short")
    driver.step(0.6)
    yield "jar-short"
    play(driver, "dice/jar", seed=TWO_D60S, jar="grand")
    driver.step(1.2)
    yield "jar-grand"
    press(driver, "setup")
    yield "jar-setup"
    press(driver, "back")


def jar_tumbling(driver: Driver) -> Iterator[int]:
    """Sixty dice tumbling into a pile, and more dropped on them."""
    with benching.physics.without_merges():
        for across in (0.2, 0.8, 0.5):
            play(driver, "dice/jar", seed=SIXTY_DICE)
            driver.step(0.3)
            driver.screenshot()
            driver.click("jar", at=(across, 0.1))
            yield 100


def jar_grand(driver: Driver) -> Iterator[int]:
    """A full Grand jar, tumbling and then shaken."""
    with benching.physics.without_merges():
        play(driver, "dice/jar", seed=FULL_GRAND, jar="grand")
        driver.step(0.3)
        driver.screenshot()
        yield 70
        driver.press("k")
        yield 150


def jar_prize(driver: Driver) -> Iterator[int]:
    """A d120 being made."""
    play(driver, "dice/jar", seed=TWO_D60S, jar="grand")
    driver.step(0.3)
    driver.screenshot()
    yield 150


SCENES: dict[str, Scene] = {
    "jar: tumbling": jar_tumbling,
    "jar: Grand, shaken": jar_grand,
    "jar: a d120": jar_prize,
}
ROUTES: dict[str, Route] = {
    "dice/jar result": Route("", "dice/jar", {"seed": BRIMFUL}),
    "dice/jar short": Route("", "dice/jar", {"seed": LAST_DIE, "length": "short"}),
    "dice/jar grand": Route("", "dice/jar", {"seed": TWO_D60S, "jar": "grand"}),
}
PAGES: dict[str, str] = {}
