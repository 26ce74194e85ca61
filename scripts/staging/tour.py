"""A way through every screen, for the screenshots and for the tests that check them all."""

from collections.abc import Iterator

from parlour import find_modes
from parlour.driver import Driver
from staging import staged, staged_together
from staging.staged_four import drop
from staging.steps import play, press


def tour(driver: Driver) -> Iterator[str]:
    """Play through `staged.games()`, and name each screen as it is reached."""
    for part in (launcher, *(game.tour for game in staged.GAMES)):
        yield from part(driver)
    driver.press("esc")
    driver.step(2.5)
    yield "menu-keyboard"
    yield from household(driver)
    press(driver, "back")
    yield from staged_together.tour(driver)


def launcher(driver: Driver) -> Iterator[str]:
    driver.settle()
    yield "menu"
    press(driver, "settings")
    yield "settings"
    press(driver, "settings/language")
    yield "settings-language"
    press(driver, "back")
    press(driver, "tab/access")
    yield "settings-access"
    press(driver, "tab/voice")
    yield "settings-voice"
    press(driver, "tab/keys")
    yield "settings-keys"
    if "tab/house" in driver.targets:
        press(driver, "tab/house")
        yield "settings-house"
    press(driver, "back", "quit")
    yield "quit"
    press(driver, "cancel")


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
    if "tab/looks" in driver.targets:
        press(driver, "tab/looks")
        yield "looks"
    press(driver, "back", "daily")
    yield "daily"
    if "details" in driver.targets:
        press(driver, "details")
        yield "daily-goal"
    press(driver, "back", "code")
    driver.type("1abc-defg")
    press(driver, "play")
    yield "code"
    press(driver, "back", "players", "add")
    driver.type("Zoë")
    yield "new-player"
    press(driver, "figure")
    yield "figures"
    press(driver, "done", "pin")
    yield "pin"
    press(driver, "back")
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
    driver.probe.greet()
    driver.settle()
    yield "greeting"
    press(driver, "player/2")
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
