"""Classic solitaire's part in the tour, the soak and the benchmark."""

from collections.abc import Iterator, Mapping

from parlour.driver import Driver
from staging.steps import Route, Scene, play, press

POSITIONS: Mapping[str, Mapping[int, object]] = {}


def tour(driver: Driver) -> Iterator[str]:
    play(driver, "mahjong", seed=1, tiles="classic", layout="pyramid")
    press(driver, *(f"tile/{tile}" for pair in driver.state.solution for tile in pair))
    yield "solitaire-cleared"
    play(driver, "mahjong", seed=1, tiles="classic")
    press(driver, f"tile/{driver.state.solution[0][0]}")
    yield "solitaire-play"
    press(driver, "setup")
    yield "solitaire-setup"
    press(driver, "layouts", "edit")
    yield "solitaire-editor"
    press(driver, "back", "done", "back")


def solitaire_matches(driver: Driver) -> Iterator[int]:
    """The turtle, whose faces have up to nine parts each, with a match twice a second."""
    play(driver, "mahjong", seed=1, tiles="classic")
    driver.settle()
    driver.screenshot()
    for pair in driver.state.solution[:18]:
        for tile, frames in zip(pair, (10, 20), strict=True):
            driver.click(f"tile/{tile}")
            yield frames


SCENES: dict[str, Scene] = {"mahjong: classic": solitaire_matches}
ROUTES: dict[str, Route] = {
    "mahjong setup classic": Route("setup/mahjong tab/classic"),
    "mahjong setup editor": Route("setup/mahjong tab/classic layouts edit"),
}
PAGES: dict[str, str] = {"mirror": "editor"}
