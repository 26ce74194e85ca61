"""What a card on the menu says and shows."""

import pytest

from parlour import Best
from parlour.driver import Driver
from parlour_games.dice.bests import card_line
from playing import press
from staging import staged, staged_dice, staged_jar

pytestmark = pytest.mark.usefixtures("slow_display")


def test_a_card_with_two_rows_of_buttons_keeps_its_best():
    with Driver(size=(920, 600), games=staged.games()) as driver:
        driver.play("dice/jar", seed=staged_jar.BRIMFUL)
        driver.settle()
        press(driver, "back")
        upper, lower = (driver.targets[f"{row}/dice/jar"].rect for row in ("mode", "setup"))
        assert upper.bottom <= lower.y and "Jar best: 2,310" in driver.texts


@pytest.mark.parametrize("size", [(1280, 720), (800, 1280)])
def test_a_card_keeps_its_line_beside_a_best_and_the_jars_card_cuts_no_ladder(size):
    with Driver(size=size, games=staged.games()) as driver:
        driver.play("dice/jar", seed=staged_jar.BRIMFUL)
        driver.settle()
        assert ("d100" in driver.texts) is (size[0] > size[1])
        press(driver, "back")
        assert "Jar best: 2,310" in driver.texts
        assert "Merge equal dice, on a board or in a jar." in " ".join(driver.texts)


@pytest.mark.parametrize("size", [(1280, 720), (640, 480)])
def test_an_assisted_score_does_not_push_the_other_modes_best_off_the_card(size):
    with Driver(size=size, games=staged.games()) as driver:
        driver.play("dice/jar", seed=staged_jar.BRIMFUL)
        driver.settle()
        driver.play("dice/board", seed=staged_dice.LONG_CHAIN)
        press(driver, "hint", "cell/12", "restart", "confirm", "back")
        assert "Board: 16,204 assisted  ·  Jar: 2,310" in "  ·  ".join(driver.texts)
        driver.play("dice/board", seed=staged_dice.LAST_CELL)
        press(driver, "cell/12", "back")
        assert "Board: 7,481  ·  Jar: 2,310" in "  ·  ".join(driver.texts)


@pytest.mark.parametrize("mode", ["dice/board", "four", "mahjong", "shells"])
def test_a_still_life_plays_on_to_a_pose_of_rest_when_the_pointer_leaves(driver, mode):
    menu, game = driver.probe.scene, driver.probe.household.registry.find(mode)[0]
    driver.pointer_move(f"mode/{mode}")
    driver.step(0.4)
    driver.pointer_move((640, 40))
    assert menu.lively
    driver.step(game.preview_beat)
    assert not menu.lively and menu._lived[game.id] == game.preview_beat


def test_a_few_moves_before_a_hint_are_not_the_menus_best():
    assert card_line("Board", Best(113, 852), alone=False) == "Board: 852 assisted"
