"""What is said aloud, for any game."""

import pytest

from parlour import Figure, Occasion, Scoreboard, Source
from parlour.driver import Driver
from playing import press
from sample_game import SampleView, variant


def heard(driver, act):
    before = len(driver.spoken)
    act()
    driver.settle()
    return driver.spoken[before:]


class Scored(SampleView):
    def scoreboard(self, layout):
        score = Figure("score", "Score", self.table.state.score, counts=1)
        return Scoreboard([score], area=layout.board.cut_top(64)[0])


@pytest.fixture
def table():
    game = variant(
        view=Scored,
        narrate=lambda now: [f"{now.seats[0].name} carries it to {e.pad}." for e in now.events],
        describe=lambda now: [f"It is on pad {now.state.pad}."],
    )
    with Driver(games=[game]) as driver:
        driver.play("sample", seed=1)
        driver.settle()
        yield driver


def test_a_control_is_said_with_its_role_its_value_and_its_state(driver):
    assert heard(driver, lambda: press(driver, "settings"))[-2:] == [
        "Settings",
        "Music, slider, 60%",
    ]
    assert heard(driver, lambda: driver.press("right"))[-1] == "Music, slider, 65%"
    while driver.focused != "settings/reduced_motion":
        driver.press("tab")
    assert "Graphics: Low, choice, chosen" in driver.spoken
    assert driver.spoken[-1] == "Reduced motion, switch, off"
    assert heard(driver, lambda: driver.press("enter")) == ["Reduced motion, switch, on"]
    switch = driver.targets["settings/reduced_motion"]
    assert (switch.role, switch.value, switch.state) == ("switch", None, "on")


def test_a_game_is_described_on_opening_and_after_undo_and_its_moves_are_told(table):
    assert table.spoken[-4:] == ["Sample", "It is on pad 0.", "Score: 0", "Cube"]
    assert "Player carries it to 1." in heard(table, lambda: table.drag("cube", "pad/1"))
    assert "It is on pad 0." in heard(table, lambda: table.press("z"))


def test_a_score_that_counts_up_is_said_once_and_the_result_follows(table):
    said = heard(table, lambda: table.click("finish"))
    assert [words for words in said if words.startswith("Score")] == ["Score: 1,000"]
    said += heard(table, lambda: table.step(2))
    assert said.count("Done. 1,000 points") == 1
    assert said.count("Trophy earned: All-rounder. Played them all") == 1


def test_a_question_is_read_without_the_table_under_it(table):
    table.drag("cube", "pad/1")
    said = heard(table, lambda: table.click("restart"))
    question = ["Restart this game?", "The game in progress will be lost.", "Keep playing, button"]
    assert said[-3:] == question


def test_two_pads_that_are_held_at_once_each_steer_in_their_own_name(table):
    table.stick("right", 1, 0, pad=0)
    table.stick("right", -1, 0, pad=1)
    table.step(0.1)
    ways = {(steer.source, steer.drag[0] > 0) for steer in table.probe.view.steers}
    assert ways == {(Source("pad", 0), True), (Source("pad", 1), False)}


def test_a_drag_knows_its_finger(table):
    for finger, y in ((1, 200), (2, 560)):
        table.pointer_down((400, y), finger=finger)
        table.pointer_move((480, y), finger=finger)
        table.pointer_up((480, y), finger=finger)
    first, second = dict.fromkeys(steer.source for steer in table.probe.view.steers)
    assert first.device == second.device == "touch"


@pytest.mark.parametrize(("opponent", "other"), [("easy", "computer"), ("friend", "guest")])
def test_the_table_knows_who_sits_where(driver, opponent, other):
    driver.play("four", opponent=opponent)
    table = driver.probe.view.table
    assert [seat.kind for seat in table.seats] == ["player", other]
    assert table.occasion == Occasion()


def test_a_first_visit_is_a_lesson_until_that_is_skipped(driver):
    press(driver, "mode/four")
    assert driver.probe.view.table.occasion == Occasion(lesson=True)
    press(driver, "lesson/skip")
    assert driver.probe.view.table.occasion == Occasion()
