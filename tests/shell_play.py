"""Playing the Shell Game, by its rules and on the screen."""

import struct

from parlour_games.shells.rules import Pick, ShellRules, Start
from parlour_games.shells.view import models

RULES = ShellRules()


def after(state, *moves):
    for move in moves:
        state, _ = RULES.apply(state, move)
    return state


def picks(played, right):
    """A wrong answer differs from the right one in its first pick alone."""
    empty = next(
        p % played.shells for p in range(played.end, 10) if p % played.shells not in played.ends
    )
    return played.ends if right else (empty, *played.ends[1:])


def play(state, results, stake=10):
    """Rounds that are won (W) or missed (M)."""
    for result in results:
        state = after(state, Start(stake if state.betting else 0))
        state = after(state, *map(Pick, picks(state.round, result == "W")))
    return state


def drawn(driver, mesh):
    """Where the renderer is told to put each instance of a mesh."""
    stage = driver.probe.frame.stages[0]
    rows = (
        row
        for layer in (stage.still, stage.live)
        for batch, rows in layer.items()
        if batch.mesh is mesh
        for row in rows
    )
    return [struct.unpack_from("48x3f", row) for row in rows]


def ball(driver):
    """The nails of the crate are flattened balls, and lie in its lid."""
    return [at for at in drawn(driver, models.ball()) if at[1] > 0.1]


def can_pick(driver):
    return driver.targets["shell/0"].enabled


def wait_for(driver, target):
    """In long frames, for a test that does not watch."""
    while not driver.targets[target].enabled:
        for _ in range(5):
            driver.tick(0.1, unseen=True)
        driver.tick(0.1)


def play_rounds(driver, results):
    for result in results:
        wait_for(driver, "start")
        driver.click("start")
        wait_for(driver, "shell/0")
        for place in picks(driver.state.round, result == "W"):
            driver.press(str(place + 1))
    driver.settle()


def win_bout(driver):
    while driver.outcome is None:
        play_rounds(driver, "W")
