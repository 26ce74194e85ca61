"""Every press answers in the next frame, a refusal says why, and an ending is played out."""

import numpy as np
import pytest

from parlour.driver import Driver
from parlour_games.dice.jar.state import OVERFLOW_AFTER
from playing import press
from staging import staged, staged_dice

SCREENS = [
    (None, ()),
    (None, ("daily",)),
    (None, ("settings",)),
    (None, ("settings", "tab/keys")),
    (None, ("players", "add")),
    ("dice/board", ()),
    ("dice/jar", ()),
    ("four", ()),
    ("four", ("setup", "puzzles")),
    ("mahjong", ()),
    ("mahjong", ("setup",)),
    ("mahjong", ("setup", "tab/practice")),
    ("shells", ()),
    ("shells", ("start",)),
]


@pytest.fixture
def table(tmp_path):
    with Driver(tmp_path, games=staged.games()) as opened:
        yield opened


def changed_by_pressing(driver, target):
    """How many pixels the first frame of a press changes. The press is then called off."""
    driver.pointer_move(target)
    driver.settle()
    before = driver.screenshot().astype(int)
    driver.pointer_down(target)
    changed = (np.abs(driver.screenshot() - before).max(axis=2) > 4).sum()
    driver.lose_focus()
    driver.pointer_up((0, 0))
    driver.gain_focus()
    driver.settle()
    return changed


@pytest.mark.parametrize(("mode", "way"), SCREENS)
def test_every_kind_of_target_changes_in_the_frame_of_its_press(tmp_path, mode, way):
    with Driver(tmp_path, size=(640, 480)) as driver:
        if mode:
            driver.play(mode, seed=1)
        driver.settle()
        press(driver, *way)
        kinds = {name.split("/")[0]: name for name, at in driver.targets.items() if at.enabled}
        answers = {name: changed_by_pressing(driver, name) for name in kinds.values()}
        assert len(answers) > 2 and not [name for name, pixels in answers.items() if pixels < 20]


@pytest.mark.parametrize(
    ("cell", "reason"),
    [(0, "That cell is taken"), (9, "Turn the dice to fit there")],
)
def test_dice_that_do_not_fit_say_why_for_a_moment(table, cell, reason):
    table.play("dice/board", seed=staged_dice.MIDGAME)
    table.settle()
    table.click(f"cell/{cell}")
    assert reason in table.texts and not table.history
    table.step(2)
    assert reason not in table.texts


def test_esc_in_a_drag_puts_the_dice_back_and_stays_in_the_game(table):
    table.play("dice/board", seed=1)
    table.settle()
    table.pointer_down("piece")
    table.pointer_move("cell/12")
    table.press("esc")
    table.pointer_up("cell/12")
    assert table.mode == "dice/board" and not table.history


def test_after_the_end_of_a_jar_all_dice_come_to_rest_and_the_one_that_lost_stays_put(table):
    table.play("dice/jar", seed=1)
    table.step(0.5)
    while table.state.danger < OVERFLOW_AFTER - 6:
        if not table.state.danger and not table.state.wait:
            table.click("jar", at=(0.1, 0.5))
        table.tick(1 / 60 if table.state.danger else 1 / 15)
    table.click("jar", at=(0.9, 0.5))
    while table.outcome is None:
        table.step(1 / 60)
    ended, view = table.state, table.probe.view
    assert not all(die.landed for die in ended.dice)
    table.settle()
    assert table.state == ended
    culprit = max(ended.dice, key=lambda die: die.high)
    for was, shown in zip(ended.dice, view._aftermath.jar.dice, strict=True):
        assert shown.pose.is_still and (was.landed or shown.pose.y < was.pose.y - 1)
        assert was is not culprit or (shown.pose.x, shown.pose.y) == (was.pose.x, was.pose.y)


@pytest.mark.parametrize("wins", [True, False])
def test_cashing_out_is_cheered_only_when_ahead(table, wins):
    table.play("shells", seed=1)
    press(table, "start")
    press(table, f"shell/{(table.state.round.end + (not wins)) % 3}")
    press(table, "leave")
    assert ("Cashed out. Well played!" if wins else "Cashed out") in table.texts
    assert ("fanfare" in dict(table.sounds)) == wins


def test_the_records_open_on_what_was_last_played_with_a_page_for_each_way_to_score(table):
    table.play("shells", seed=1, betting="off")
    press(table, "start")
    press(table, f"shell/{table.state.round.end}", "leave", "back", "records")
    assert {"No betting", "Latest scores"} <= set(table.texts)
    assert table.texts[table.texts.index("Games") + 1] == "1"
    press(table, "kind/main#2")
    assert table.texts[table.texts.index("Games") + 1] == "0" and "Latest scores" not in table.texts
