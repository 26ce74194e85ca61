"""Four in a Row's part in the tour, the soak and the benchmark."""

from collections.abc import Iterator, Mapping

from parlour.driver import Driver
from staging.steps import Route, Scene, play, press

OPENING = "3342241"

RED_WINS = "1043201604"

DRAW = "015502320345364356222230416104501114435666"

LATE_WIN = "24110613552010230553325232356066601641444"  # the 41st disc makes two lines

FRIENDS = {"seed": 1, "opponent": "friend"}

_FOUR_WON = " ".join(f"column/{column}" for column in "0101010")


def drop(driver: Driver, columns: str) -> None:
    for column in columns:
        driver.settle()
        driver.click(f"column/{column}")


POSITIONS: Mapping[str, Mapping[int, object]] = {}
"""For each mode, the states that its staged rules start from, by their seeds."""


def tour(driver: Driver) -> Iterator[str]:
    press(driver, "setup/four")
    yield "four-setup"
    press(driver, "players/friend")
    yield "four-setup-friend"
    press(driver, "players/computer", "opponents")
    yield "four-opponents"
    play(driver, "four", seed=1, opponent="friend")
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
    press(driver, "review")
    yield "four-better-line"
    press(driver, "review/line")
    yield "four-review"
    press(driver, "review/study")
    yield "four-analysis"
    press(driver, "back", "setup", "match", "handicap/2")
    yield "four-match"
    press(driver, "back", "puzzles")
    yield "four-puzzles"
    press(driver, "win-in/3", "puzzle/20")
    yield "four-puzzle"
    press(driver, "setup", "lessons")
    yield "four-lessons"
    press(driver, "learn/7")
    yield "four-lesson"
    play(driver, "four", seed=1, opponent="friend")
    drop(driver, DRAW)
    driver.settle()
    yield "four-draw"
    play(driver, "four", seed=2, opponent="hard", colour="yellow")
    drop(driver, "324")
    driver.step(0.6)
    yield "four-thinking"
    driver.settle()
    driver.pad("y")
    driver.settle()
    yield "four-hint-gamepad"
    driver.pad("y")
    driver.settle()
    yield "four-results"
    play(driver, "four", seed=1, players=2, handicap=3)
    drop(driver, "03")
    driver.settle()
    yield "four-duel"


def four_win(driver: Driver) -> Iterator[int]:
    """The last drop on a full board, seven discs pulsing, confetti and the banner."""
    play(driver, "four", seed=1, opponent="friend")
    for column in LATE_WIN[:-1]:
        driver.press(str(int(column) + 1))
    driver.settle()
    driver.screenshot()
    driver.key_down(str(int(LATE_WIN[-1]) + 1))
    yield 200


def four_thinking(driver: Driver) -> Iterator[int]:
    """Discs falling while Hard thinks."""
    play(driver, "four", seed=1, opponent="hard")
    for column in "4356":
        driver.settle()
        driver.screenshot()
        driver.key_down(column)
        yield 100


def four_perfect(driver: Driver) -> Iterator[int]:
    """Discs falling while the solver thinks, on both turns, and gives hints."""
    play(driver, "four", seed=1, opponent="perfect", moves="4455")
    for _ in range(6):
        driver.settle()
        driver.key_down("h")
        yield 20
        driver.settle()
        driver.key_down("enter")
        yield 80


def four_review(driver: Driver) -> Iterator[int]:
    """The solver working through a game, and then the ghost discs of a better line."""
    play(driver, "four", seed=1, opponent="friend")
    drop(driver, OPENING + RED_WINS)
    driver.settle()
    driver.screenshot()
    driver.click("review")
    yield 480


SCENES: dict[str, Scene] = {
    "four: win": four_win,
    "four: thinking": four_thinking,
    "four: perfect": four_perfect,
    "four: review": four_review,
}
ROUTES: dict[str, Route] = {
    "four setup": Route("setup/four"),
    "four setup puzzles": Route("setup/four puzzles"),
    "four setup opponents": Route("setup/four players/computer opponents"),
    "four setup match": Route("setup/four players/friend match"),
    "four setup lessons": Route("setup/four lessons"),
    "four setup analysis": Route("setup/four analysis"),
    "four result": Route(_FOUR_WON, "four", FRIENDS),
    "four review": Route(f"{_FOUR_WON} review", "four", FRIENDS),
}
PAGES: dict[str, str] = {
    "review/": "review",
    "shelf/": "puzzles",
    "strength/": "opponents",
    "handicap/": "match",
    "learn/": "lessons",
    "analysis/": "analysis",
}
