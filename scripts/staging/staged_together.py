"""Duels and the Cup, in the tour and the benchmark."""

from collections.abc import Iterator

from msgspec.structs import replace

import benching.physics
from parlour import find_modes
from parlour.driver import Driver
from parlour.play import cup
from staging import staged_jar
from staging.steps import Scene, play, press


def sit_down(driver: Driver) -> None:
    """At the two halves of the keyboard, if the table is split."""
    driver.settle()
    if len(driver.states) > 1:
        driver.press("space")
        driver.press("enter")
        driver.step(0.3)


def tour(driver: Driver) -> Iterator[str]:
    press(driver, "together", "of/dice/jar")
    yield "together"
    press(driver, "tab/cup")
    while "seat/2/next" not in driver.targets:
        press(driver, "page/next")
    press(driver, "seat/2/next")
    yield "together-cup"
    press(driver, "start")
    yield "cup"
    driver.progress(cup.RECORD).update(cup.Cup, lambda now: replace(now, winners=(0,) * 9))
    press(driver, "play")
    yield "cup-podium"
    for number, mode in enumerate(find_modes()):
        play(driver, mode, seed=1, players=2)
        driver.settle()
        if number == 0:
            yield "duel-seats"
        sit_down(driver)
        yield f"duel-{mode.replace('/', '-')}"
    play(driver, "dice/jar", seed=1, players=2)
    sit_down(driver)
    assert driver.probe.split_match
    driver.probe.split_match.spend(600)
    driver.settle()
    yield "duel-result"
    press(driver, "back")


def two_jars(driver: Driver) -> Iterator[int]:
    """Sixty dice tumbling in each, and one more dropped on them."""
    with benching.physics.without_merges():
        for _ in range(3):
            play(driver, "dice/jar", seed=staged_jar.SIXTY_DICE, players=2)
            sit_down(driver)
            driver.screenshot()
            driver.press("space")
            driver.press("enter")
            yield 80


SCENES: dict[str, Scene] = {"two jars": two_jars}
