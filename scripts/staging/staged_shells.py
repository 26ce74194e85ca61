"""The Shell Game's part in the tour, the soak and the benchmark."""

from collections.abc import Iterator, Mapping

from parlour import Rng
from parlour.driver import Driver
from parlour_games.shells.rules import Stall
from parlour_games.shells.shuffle import TOP_SPEED
from staging.steps import Route, Scene, play, press

FASTEST = 1005

STALL = Stall(True, TOP_SPEED, 1, Rng.seeded(1), purse=8400, streak=21, longest=21, rounds=21)

POSITIONS: Mapping[str, Mapping[int, object]] = {"shells": {FASTEST: STALL}}
"""For each mode, the states that its staged rules start from, by their seeds."""


def tour(driver: Driver) -> Iterator[str]:
    def wrong_shell() -> str:
        return f"shell/{(driver.state.round.end + 1) % 3}"

    play(driver, "shells", seed=1)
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
    yield "shells-miss"
    driver.click("replay")
    driver.step(3.4)
    yield "shells-show-me"
    press(driver, "replay", "start")
    press(driver, wrong_shell())
    yield "shells-over"
    press(driver, "setup", "no-betting")
    yield "shells-setup"
    press(driver, "start", "start")
    press(driver, wrong_shell())
    yield "shells-no-betting"


def shells_fastest(driver: Driver) -> Iterator[int]:
    """A whole round at the top speed: the reveal, 24 swaps, the pick and the coins."""
    play(driver, "shells", seed=FASTEST)
    driver.settle()
    driver.frame()
    driver.click("start")
    while not driver.targets["shell/0"].enabled:
        yield 1
    driver.key_down(str(driver.state.round.end + 1))
    yield 120


SCENES: dict[str, Scene] = {
    "shells: fastest": shells_fastest,
}
ROUTES: dict[str, Route] = {
    "shells setup": Route("setup/shells"),
    "shells result": Route("start shell/0 leave", "shells", {"seed": FASTEST}),
}
PAGES: dict[str, str] = {}
