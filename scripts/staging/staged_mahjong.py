"""Math Mahjong's part in the tour, the soak and the benchmark."""

from collections.abc import Callable, Iterator, Mapping

from parlour import Rng
from parlour.driver import Driver
from parlour_games.mahjong.faces import value_of
from parlour_games.mahjong.rules import Board
from staging.steps import Route, Scene, play, press

TRAPPED = 1004
"""The seed of a Mahjong board on which matching tiles 2 and 3 leaves 1 stuck on top of 0."""

TRAP = Board(
    level=4,
    topics=("sums-to-5",),
    places=((2, 0, 0), (2, 0, 1), (0, 2, 0), (4, 2, 0), (0, 4, 0), (4, 4, 0), (2, 4, 0), (2, 2, 0)),
    faces=("5", "2 + 3", "4 + 1", "5", "3", "1 + 2", "4", "2 + 2"),
    solution=((1, 2), (0, 3), (4, 5), (6, 7)),
    rng=Rng.seeded(1),
)

_TRAPPED = {"seed": TRAPPED, "level": 4}

POSITIONS: Mapping[str, Mapping[int, object]] = {"mahjong": {TRAPPED: TRAP}}
"""For each mode, the states that its staged rules start from, by their seeds."""


def tour(driver: Driver) -> Iterator[str]:
    def match(*pairs: tuple[int, int]) -> None:
        press(driver, *(f"tile/{tile}" for pair in pairs for tile in pair))

    play(driver, "mahjong", seed=1, level=1)
    match(*driver.state.solution)
    yield "mahjong-cleared"
    play(driver, "mahjong", seed=TRAPPED, level=4)
    match((2, 3), (4, 5))
    press(driver, "hint")
    yield "mahjong-lost"
    play(driver, "mahjong", seed=2, level=24)
    first, second, third, *_ = driver.state.solution
    match(first, second)
    press(driver, f"tile/{third[0]}")
    driver.step(1)
    yield "mahjong-play"
    board = driver.state
    press(driver, f"tile/{_unequal_sum(board, third[0])}")
    yield "mahjong-wrong-pair"
    press(driver, "hint", "hint")
    yield "mahjong-how"
    play(driver, "mahjong", seed=1, facts="7x8,6x4,56/7,8+5")
    match(*_slips(driver.state), *driver.state.solution)
    press(driver, "missed")
    yield "mahjong-missed"
    press(driver, "back")
    press(driver, "setup", "tab/levels", "world/1")
    yield "mahjong-levels"
    press(driver, "tab/practice")
    yield "mahjong-practice"
    press(driver, "layouts")
    yield "mahjong-layouts"
    press(driver, "done", "tab/progress")
    yield "mahjong-progress"
    press(driver, "maps")
    yield "mahjong-heat-map"
    press(driver, "back", "grown-ups")
    yield "mahjong-grown-ups"
    press(driver, "assign", "tables")
    yield "mahjong-tables"
    press(driver, "done", "back", "back", "back")
    play(driver, "mahjong", seed=1, players=2, level=24)
    driver.settle()
    wrong = _slips(driver.states[1])[0]
    for seat, tile in ((0, wrong[0]), (1, wrong[0]), (1, wrong[0]), (1, wrong[1])):
        driver.tap(f"seat/{seat}/tile/{tile}")
        driver.step(0.4)
    yield "mahjong-race-wait"
    press(driver, "back")


def _unequal_sum(board: Board, tile: int) -> int:
    sums = (t for t in board.shape.free(board.present) if " " in board.faces[t])
    return next(t for t in sums if value_of(board.faces[t]) != value_of(board.faces[tile]))


def _slips(board: Board) -> list[tuple[int, int]]:
    return [(tile, _unequal_sum(board, tile)) for tile in board.shape.free(board.present)[-2:]]


def mahjong_matches(driver: Driver) -> Iterator[int]:
    """The largest level from 144 tiles down to 72, with a match and its confetti twice a second."""
    play(driver, "mahjong", seed=1, level=36)
    driver.settle()
    driver.screenshot()
    for pair in driver.state.solution[:36]:
        for tile, frames in zip(pair, (10, 20), strict=True):
            driver.click(f"tile/{tile}")
            yield frames


def mahjong_orbit(driver: Driver) -> Iterator[int]:
    """All 144 tiles tilting under the stick."""
    play(driver, "mahjong", seed=1, level=36)
    driver.settle()
    driver.screenshot()
    for way in (1, -1, -1, 1):
        driver.stick("right", 0.4 * way, -0.3 * way)
        yield 40


def mahjong_shuffle(driver: Driver) -> Iterator[int]:
    """All 144 tiles flying to new places, and coming to rest."""
    return _thrice_with_all_tiles(driver, lambda: driver.key_down("r"), 40)


def mahjong_deal(driver: Driver) -> Iterator[int]:
    """144 tiles dropping in as the last game fades, and coming to rest."""
    return _thrice_with_all_tiles(driver, lambda: driver.click("restart"), 55)


def mahjong_why(driver: Driver) -> Iterator[int]:
    """All 144 tiles giving way to the picture of a wrong pair, and coming back after a match."""
    play(driver, "mahjong", seed=1, level=36)
    for pair in driver.state.solution[:3]:
        for first, second in (_slips(driver.state)[0], pair):
            driver.settle()
            driver.screenshot()
            driver.click(f"tile/{first}")
            driver.click(f"tile/{second}")
            yield 30


def _thrice_with_all_tiles(driver: Driver, act: Callable[[], None], frames: int) -> Iterator[int]:
    play(driver, "mahjong", seed=1, level=36)
    for _ in range(3):
        driver.settle()
        driver.screenshot()
        act()
        yield frames


SCENES: dict[str, Scene] = {
    "mahjong: matches": mahjong_matches,
    "mahjong: orbit": mahjong_orbit,
    "mahjong: shuffle": mahjong_shuffle,
    "mahjong: why": mahjong_why,
    "mahjong: deal": mahjong_deal,
}
ROUTES: dict[str, Route] = {
    "mahjong setup levels": Route("setup/mahjong tab/levels"),
    "mahjong setup practice": Route("setup/mahjong tab/practice"),
    "mahjong setup layouts": Route("setup/mahjong tab/practice layouts"),
    "mahjong setup progress": Route("setup/mahjong tab/progress"),
    "mahjong setup tables": Route("setup/mahjong tab/practice tables"),
    "mahjong setup heat maps": Route("setup/mahjong tab/progress maps"),
    "mahjong setup grown-ups": Route("setup/mahjong grown-ups"),
    "mahjong setup homework": Route("setup/mahjong grown-ups assign"),
    "mahjong why": Route("tile/1 tile/4", "mahjong", _TRAPPED),
    "page": Route(
        "tile/1 tile/4 tile/1 tile/2 tile/0 tile/3 tile/4 tile/5 tile/6 tile/7 missed",
        "mahjong",
        _TRAPPED,
    ),
    "mahjong offer": Route("tile/2 tile/3 tile/4 tile/5 tile/6 tile/7", "mahjong", _TRAPPED),
    "mahjong result": Route(
        "tile/1 tile/2 tile/0 tile/3 tile/4 tile/5 tile/6 tile/7", "mahjong", _TRAPPED
    ),
}
PAGES: dict[str, str] = {
    "offer/": "offer",
    "layout/": "layouts",
    "map/": "heat maps",
    "topic/divide-7": "tables",
    "assign/": "homework",
    "assign": "grown-ups",
    "why/": "why",
}
