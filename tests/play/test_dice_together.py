"""Dice Merge's two duels, the jar's daily, the looks, and its tables in the menu."""

import random

import pytest
from msgspec.structs import replace

from dice_levelling.bots import lookahead_bot
from duelling import LANDSCAPE, PORTRAIT, Hand
from parlour import Best
from parlour.driver import Driver
from parlour_games.dice.board.moves import Hold, Place, Smash
from parlour_games.dice.board.progress import Record
from parlour_games.dice.jar.ladder import PEBBLE
from parlour_games.dice.jar.progress import JarRecord
from parlour_games.dice.jar.view import models
from parlour_games.dice.view.styles import STYLES
from playing import press
from staging import staged_dice, staged_jar
from staging.staged import games

pytestmark = pytest.mark.usefixtures("slow_display")


def seated(driver, target, *devices):
    hands = [Hand(driver, seat, device) for seat, device in enumerate(devices)]
    driver.step(0.5)
    for hand in hands:
        hand.use(target)
    return hands


def play_well(driver, hand, pieces):
    while (state := driver.states[hand.seat]).placed < pieces and not state.is_over:
        match lookahead_bot(state, random.Random(1)):
            case Place(cell, turn, from_hold):
                if from_hold:
                    hand.use("hold")
                for _ in range(turn):
                    hand.use("piece")
                hand.use(f"cell/{cell}")
            case Hold():
                hand.use("hold")
        assert driver.states[hand.seat] != state


def play_lazily(driver, hand):
    while not (state := driver.states[hand.seat]).is_over:
        unturned = [p for p in state.placements() if not (p.turn or p.from_hold)]
        if unturned:
            hand.use(f"cell/{unturned[0].cell}")
        else:
            driver.probe.sittings[hand.seat].play(lookahead_bot(state, random.Random(1)))


def test_care_wins_a_board_duel_that_is_restarted_in_the_middle(tmp_path):
    with Driver(tmp_path, LANDSCAPE) as driver:
        driver.play("dice/board", seed=3, players=2)
        _, good = seated(driver, "piece", "mouse", "touch")
        play_well(driver, good, 4)
        assert {"30", "26"} <= set(driver.texts) and "Best" not in driver.texts
    with Driver(tmp_path, PORTRAIT) as driver:
        driver.play("dice/board")
        lazy, good = seated(driver, "piece", "touch", "touch")
        play_well(driver, good, 30)
        assert not driver.outcome
        play_lazily(driver, lazy)
        driver.settle()
        assert driver.outcome.seat == 1 and driver.states[1].placed == 30
        assert driver.progress("dice").get(Record) == Record()


@pytest.mark.parametrize("devices", [("left keys", "right keys"), ("pad", "mouse")], ids=str)
def test_each_side_has_its_own_hammer_and_hold(devices):
    tray = replace(staged_dice.TRAYS[staged_dice.MIDGAME], hammers=1, placed=5, limit=30)
    with Driver(games=games({7: tray})) as driver:
        driver.play("dice/board", seed=7, players=2)
        first, second = seated(driver, "piece", *devices)
        first.use("hammer")
        first.use("cell/6")
        second.use("hold")
        assert [side.history for side in driver.probe.sittings] == [(Smash(6),), (Hold(),)]


@pytest.mark.parametrize(
    ("size", "devices"), [(LANDSCAPE, ("left keys", "pad")), (PORTRAIT, ("touch", "mouse"))]
)
def test_a_jar_duel_has_the_same_dice_a_handicap_and_three_minutes(tmp_path, size, devices):
    with Driver(tmp_path, size) as driver:
        press(driver, "together", "of/dice/jar", "help/1", "start")
        hands = seated(driver, "jar", *devices)
        for hand in hands * 2:
            hand.use("jar")
        assert len({(s.drops, s.hand, s.next, s.rng.state) for s in driver.states}) == 1
        assert "Best" not in driver.texts and "Earlier rules" not in driver.texts
    with Driver(tmp_path, size) as driver:
        driver.play("dice/jar")
        _, busy = seated(driver, "jar", *devices)
        assert [state.drops for state in driver.states] == [2, 2]
        while driver.states[1].score <= driver.states[0].score + 3:
            busy.use("jar")
        match = driver.probe.split_match
        match.spend(179 - match.seconds)
        assert not driver.outcome
        driver.step(2)
        assert driver.outcome.seat == 1
        assert match.standing(1) == round(1.25 * driver.states[1].score)
        assert driver.progress("dice").get(JarRecord) == JarRecord()


@pytest.mark.parametrize("is_on", [False, True])
def test_pebbles_fall_into_the_other_jar_if_they_were_switched_on(is_on):
    with Driver() as driver:
        press(driver, "together", "of/dice/jar", *["attacks"] * is_on, "start")
        seated(driver, "jar", "left keys", "right keys")
        driver.probe.sittings[0].session._now.state = staged_jar.jar((5, 0, 2.6), (5, 0, 8))
        driver.step(2.5)
        assert [die.rung for die in driver.states[1].dice] == [PEBBLE] * 2 * is_on
        assert all(die.landed for die in driver.states[1].dice)
        assert any("2 pebbles fall in." in said for said in driver.spoken) == is_on


def test_a_short_jar_takes_no_die_after_its_last_and_sets_no_best():
    with Driver(size=(640, 480), games=games()) as driver:
        driver.play("dice/jar", seed=staged_jar.LAST_DIE, length="short")
        for _ in range(3):
            driver.step(0.7)
            driver.press("enter")
        driver.settle()
        assert driver.state.drops == 50 and driver.outcome.headline == "Out of dice"
        assert driver.progress("dice").get(JarRecord) == JarRecord()


def test_the_menu_shows_the_jar_in_progress_in_the_chosen_look_and_the_earlier_bests():
    with Driver() as driver:
        driver.progress("dice").update(Record, lambda _: Record(Best(9100), Best(4200)))
        driver.probe.household.preferences.change("looks", {"dice": "royal"})
        press(driver, "mode/dice/jar", "jar")
        (die,), kind = driver.state.dice, driver.state.kind
        press(driver, "back")
        shown = {batch.mesh for stage in driver.probe.frame.stages for batch in stage.still}
        on_show = [rung for rung in kind.rungs if models.mesh(rung, STYLES["royal"]) in shown]
        assert on_show == [kind.rungs[die.rung]]
        assert "Earlier: Board 9,100, Jar 4,200" in driver.texts
        press(driver, "mode/dice/board", "cell/12", "back")
        score = driver.progress("dice").get(Record).endless.unaided
        assert f"Board: {score}  ·  Jar: 4,200 (earlier)" in "  ·  ".join(driver.texts)
