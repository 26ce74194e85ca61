"""A way through every screen, for the screenshots and for the tests that check them all."""

from collections.abc import Iterator

from parlour import find_modes
from parlour.driver import Driver
from staging import staged

OPENING = "3342241"
RED_WINS = "1043201604"
DRAW = "015502320345364356222230416104501114435666"


def play(driver: Driver, mode: str, seed: int, **options: object) -> None:
    """Without the notice about the game that it displaces, which would be in every picture."""
    driver.play(mode, seed, **options)
    driver.probe.room.notices.waiting.clear()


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
    press(driver, "review", "review/slip", "review/slip")
    yield "four-review"
    press(driver, "setup", "puzzles")
    yield "four-puzzles"
    press(driver, "win-in/3", "puzzle/20")
    yield "four-puzzle"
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


def dice(driver: Driver) -> Iterator[str]:
    play(driver, "dice/board", seed=staged.MIDGAME)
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
    play(driver, "dice/board", seed=staged.LONG_CHAIN)
    press(driver)
    driver.click("cell/12")
    driver.step(2.1)
    yield "dice-explosion"
    play(driver, "dice/board", seed=staged.LAST_CELL)
    press(driver, "cell/12")
    yield "dice-over"


def jar(driver: Driver) -> Iterator[str]:
    play(driver, "dice/jar", seed=staged.SIXTY_DICE)
    driver.settle()
    driver.click("jar", at=(0.3, 0.1))
    driver.settle()
    yield "jar-play"
    play(driver, "dice/jar", seed=staged.BRIMFUL)
    driver.step(1.4)
    yield "jar-warning"
    driver.settle()
    yield "jar-over"


def mahjong(driver: Driver) -> Iterator[str]:
    def match(*pairs: tuple[int, int]) -> None:
        press(driver, *(f"tile/{tile}" for pair in pairs for tile in pair))

    play(driver, "mahjong", seed=1, level=1)
    match(*driver.state.solution)
    yield "mahjong-cleared"
    play(driver, "mahjong", seed=staged.TRAPPED, level=4)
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


def household(driver: Driver) -> Iterator[str]:
    press(driver, "records", "of/dice/jar")
    yield "records"
    press(driver, "tab/history")
    yield "records-history"
    press(driver, "tab/household")
    yield "records-household"
    press(driver, "tab/unfinished", "of/four")
    yield "records-unfinished"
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
    preferences = driver.probe.household.preferences
    text_size = preferences.now.text_size
    press(driver, "done")
    preferences.change("text_size", text_size)  # A new player starts from the defaults.
    driver.settle()
    yield "players"
    press(driver, "data")
    yield "data"
    press(driver, "backups")
    yield "backups"
    press(driver, "back", "back", "delete/1", "confirm")
    yield "players-deleted"
    press(driver, "restore/1", "back")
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
    yield "game-code-hidden"
    press(driver, "reveal")
    yield "game-code"
    press(driver, "back", "resume")
    play(driver, "four", seed=1, opponent="friend")
    drop(driver, "0101010")
    press(driver, "undo", "column/6", "column/1")
    yield "four-off-record"
