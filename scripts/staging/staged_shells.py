"""The Shell Game's part in the tour, the soak and the benchmark."""

from collections.abc import Iterator, Mapping
from functools import partial

from parlour import Rng
from parlour.driver import Driver
from parlour_games.shells.circuit import FULL_WINS, Bout
from parlour_games.shells.shuffle import TOP_SPEED
from parlour_games.shells.staircase import Trial
from parlour_games.shells.stall import Stall
from staging.steps import Route, Scene, play, press

FASTEST, FIVE_FASTEST, LAST_OF_BOUT, LAST_OF_TEST, ANOTHER_TEST = range(1005, 1010)

STALL = Stall(
    True, TOP_SPEED, 1, Rng.seeded(1), purse=8400, streak=21, longest=21, rounds=21, rounds_left=4
)

_FINAL = Bout(6, FULL_WINS, wins=FULL_WINS - 1, practised=1)
_TWO_BALLS = Bout(3, FULL_WINS, wins=FULL_WINS - 1, misses=1, practised=1)
_TRIALS = tuple(Trial(14, number % 4 > 0) for number in range(19))

POSITIONS: Mapping[str, Mapping[int, object]] = {
    "shells": {
        FASTEST: STALL,
        FIVE_FASTEST: Stall(False, TOP_SPEED, 1, Rng.seeded(1), bout=_FINAL),
        LAST_OF_BOUT: Stall(False, 18, 0, Rng.seeded(1), lives=2, second_ball=2, bout=_TWO_BALLS),
        LAST_OF_TEST: Stall(False, 18, 1, Rng.seeded(1), rounds_left=1, trials=_TRIALS, deal=0),
        ANOTHER_TEST: Stall(False, 18, 1, Rng.seeded(2), rounds_left=1, trials=_TRIALS, deal=3),
    }
}
"""For each mode, the states that its staged rules start from, by their seeds."""


def tour(driver: Driver) -> Iterator[str]:
    def wrong_shell() -> str:
        return f"shell/{(driver.state.round.end + 1) % 3}"

    play(driver, "shells", seed=1)
    press(driver, "bet/50")
    yield "shells-bet"
    press(driver, "bet/any")
    yield "shells-any-bet"
    press(driver, "back")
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
    press(driver, "tab/ear", "ear/notes")
    yield "shells-by-ear"
    press(driver, "ear/slides", "tab/eye")
    yield "shells-eye-setup"
    press(driver, "tab/street", "start")
    yield "shells-no-betting"

    play(driver, "shells", seed=LAST_OF_BOUT, dealer=3)
    press(driver, "start")
    first, second = driver.state.round.ends
    press(driver, f"shell/{first}")
    yield "shells-two-balls"
    press(driver, f"shell/{second}")
    yield "shells-bout-won"
    press(driver, "setup")
    yield "shells-circuit"
    play(driver, "shells", seed=1, dealer=4)
    driver.click("start")
    driver.step(5.1)
    yield "shells-pass"
    play(driver, "shells", seed=1, dealer=5)
    driver.click("start")
    driver.step(3.0)
    yield "shells-turntable"
    play(driver, "shells", seed=1, dealer=6)
    driver.click("start")
    driver.step(2.7)
    yield "shells-five"
    play(driver, "shells", seed=LAST_OF_TEST, test="eye")
    press(driver, "start")
    press(driver, f"shell/{driver.state.round.end}")
    yield "shells-eye-result"
    play(driver, "shells", seed=1, players=2)
    press(driver, "move/1-3", "move/feint", "shell/0")
    yield "shells-duel-moves"
    press(driver, "shell/1", "move/turn", "move/2-3", "move/1-3", "start")
    press(driver, wrong_shell())
    yield "shells-duel-fooled"


def top_speed_round(seed: int, driver: Driver) -> Iterator[int]:
    """The reveal, the swaps, the pick and the payout."""
    play(driver, "shells", seed=seed)
    driver.settle()
    driver.screenshot()
    driver.click("start")
    while not driver.targets["shell/0"].enabled:
        yield 1
    driver.key_down(str(driver.state.round.end + 1))
    yield 120


SCENES: dict[str, Scene] = {
    "shells: fastest": partial(top_speed_round, FASTEST),
    "shells: five, fastest": partial(top_speed_round, FIVE_FASTEST),
}
ROUTES: dict[str, Route] = {
    "shells setup street": Route("setup/shells tab/street"),
    "shells setup circuit": Route("setup/shells tab/circuit"),
    "shells setup ear": Route("setup/shells tab/ear"),
    "shells eye test": Route("", "shells", {"test": "eye"}),
    "ask": Route("bet/any", "shells", {"betting": "on"}),
    "shells bout": Route("start", "shells", {"dealer": 3}),
    "shells duel": Route("move/1-2", "shells", {"players": 2}),
    "shells result": Route("start shell/0 leave", "shells", {"seed": 1}),
}
PAGES: dict[str, str] = {}
