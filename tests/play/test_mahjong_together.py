"""Math Mahjong's race, its daily's medals and its looks."""

import pytest

from mahjong_play import match, worth
from parlour.core import daily
from parlour.driver import Driver
from parlour.play.medals import MEDALS
from parlour_games.mahjong.progress import Best, OwnList, Record
from parlour_games.mahjong.race import DUEL, own_level
from parlour_games.mahjong.rules import MahjongRules, Match
from parlour_games.mahjong.view.looks import LOOKS
from playing import press, way_to

pytestmark = pytest.mark.usefixtures("slow_display")

LEFT_KEYS = {"accept": "space", "up": "w", "left": "a", "down": "s", "right": "d"}


def use(driver, seat, device, tile):
    target, side = f"tile/{tile}", driver.probe.scene.halves[seat].side
    if device in ("touch", "mouse"):
        (driver.tap if device == "touch" else driver.click)(f"seat/{seat}/{target}")
        return
    for way in [*(way_to(side.attention, side.targets, target) if side.owner else ()), "accept"]:
        if device == "pad":
            driver.pad({"accept": "a"}.get(way, way), pad=seat)
        else:
            driver.press(LEFT_KEYS[way])


def sit(driver, devices=("touch", "touch")):
    driver.settle()
    for seat, device in enumerate(devices):
        use(driver, seat, device, driver.states[seat].open_pairs()[0][0])
    driver.step(0.3)


def take(driver, seat, device="touch", pair=None):
    for tile in pair or driver.states[seat].open_pairs()[0]:
        use(driver, seat, device, tile)
    driver.step(0.1)


def wrong_pair(board):
    first, *others = board.shape.free(board.present)
    return first, next(t for t in others if worth(board.faces[t]) != worth(board.faces[first]))


@pytest.mark.parametrize(
    ("size", "devices"), [((1280, 720), ("keys", "pad")), ((800, 1280), ("mouse", "touch"))]
)
def test_sums_beat_guessing_in_a_race_that_survives_a_restart(tmp_path, size, devices):
    with Driver(tmp_path, size) as driver:
        driver.play("mahjong", seed=1, players=2)
        sit(driver, devices)
        take(driver, 0, devices[0])
        for _ in range(3):
            take(driver, 1, devices[1], wrong_pair(driver.states[1]))
        assert "Wrong pair" in driver.texts and not driver.clipped
        assert not any(name.endswith(("hint", "why", "undo")) for name in driver.targets)
    with Driver(tmp_path, size) as driver:
        driver.play("mahjong")
        sit(driver, devices)
        assert [board.pairs_left for board in driver.states] == [11, 12]
        while driver.states[0].pairs_left:
            take(driver, 0, devices[0])
        driver.settle()
        assert driver.outcome.seat == 0
        record = driver.progress("mahjong").get(Record)
        assert record.in_all.right and not record.levels


def test_each_wrong_pair_costs_a_longer_wait_which_leaving_does_not_end(driver):
    driver.play("mahjong", seed=1, players=2)
    sit(driver)
    take(driver, 0, pair=wrong_pair(driver.states[0]))
    driver.step(3.6)
    take(driver, 0, pair=wrong_pair(driver.states[0]))
    press(driver, "back", "together", "of/mahjong", "continue")
    sit(driver)
    driver.step(4)
    take(driver, 0)
    take(driver, 1)
    assert [board.pairs_left for board in driver.states] == [12, 11]
    driver.step(2.5)
    take(driver, 0)
    assert driver.states[0].pairs_left == 11


def test_a_parent_plays_their_own_level_waits_for_a_head_start_and_keeps_their_practice(driver):
    record = Record({34: Best(3, 60)}, practice=("x7", "ring"))
    progress = driver.progress("mahjong")
    progress.update(Record, lambda _: record)
    progress.update(OwnList, lambda _: OwnList("7x8", True))
    press(driver, "together", "of/mahjong", "help/1", "start")
    parent, child = driver.states
    assert (parent.topics, child.topics) == (("percentages",), ("sums-to-5",))
    assert parent.places == child.places
    sit(driver)
    take(driver, 0)
    take(driver, 1)
    assert [board.pairs_left for board in driver.states] == [12, 11]
    driver.probe.split_match.spend(180)
    driver.settle()
    assert driver.outcome.seat == 1
    assert progress.get(Record) == record and progress.get(OwnList).is_chosen


def test_every_choice_deals_the_same_shape_and_a_guessed_level_is_not_ones_own(driver):
    progress = driver.progress("mahjong")
    boards = [MahjongRules().start(DUEL.options(progress, each), 1) for each in DUEL.choices]
    assert len({board.places for board in boards}) == 1
    assert len({board.topics for board in boards}) == len(boards) - 1
    assert own_level(Record({1: Best(3, 9), 8: Best(2, 9), 31: Best(1, 9)})) == 8


def test_classic_tiles_race_too(driver):
    driver.play("mahjong", seed=1, players=2, tiles="classic")
    sit(driver)
    for pair in driver.states[1].solution:
        take(driver, 1, pair=pair)
    driver.settle()
    assert driver.outcome.seat == 1


@pytest.mark.parametrize(
    ("wrong", "restarts", "medal"),
    [(0, False, "gold"), (2, False, "silver"), (3, False, "bronze"), (3, True, "bronze")],
)
def test_a_dailys_medal_counts_the_wrong_pairs_of_every_try(driver, wrong, restarts, medal):
    press(driver, "daily", "of/mahjong", f"day/{daily.today()}")
    sitting = driver.probe.sitting
    match(driver, *[wrong_pair(driver.state)] * wrong)
    if restarts:
        sitting.restart()
    for pair in driver.state.solution:
        sitting.play(Match(*pair))
    assert MEDALS[sitting.run.mark] == medal


def test_each_look_changes_the_table_and_the_menu_but_no_tile(driver, tmp_path):
    driver.play("mahjong", seed=1, level=4)
    match(driver, driver.state.solution[0])
    pictures, tiles = set(), set()

    def photograph():
        driver.settle()
        driver.screenshot(tmp_path / "look.png")
        pictures.add((tmp_path / "look.png").read_bytes())

    for look in LOOKS:
        driver.probe.household.preferences.change("looks", {"mahjong": look.id})
        driver.play("mahjong")
        photograph()
        tiles.add(tuple((n, t.label, t.rect) for n, t in driver.targets.items() if "tile/" in n))
        press(driver, "back")
        photograph()
    assert len(pictures) == 2 * len(LOOKS) and len(tiles) == 1


def test_classic_and_maths_each_have_their_own_first_lessons(driver):
    press(driver, "quick/classic")
    assert "that match" in (spoken := " ".join(driver.texts)) and "worth" not in spoken
    press(driver, "lesson/skip", "back", "setup/mahjong", "tab/levels", "level/1")
    assert "worth the same" in " ".join(driver.texts)


@pytest.mark.parametrize(
    "options", [{"tiles": "classic"}, {"level": 2}, {"level": 9}, {"level": 28}], ids=str
)
def test_lines_and_the_description_name_each_free_tile_as_its_target_does(driver, options):
    driver.play("mahjong", seed=1, **options)
    driver.settle()
    run = driver.probe.sitting.run
    free = {n: t.label for n, t in driver.targets.items() if n.startswith("tile/") and t.enabled}
    assert free and all(label in run.description() for label in free.values())
    for way in ("row", "column"):
        read = {piece: line.words for line in run.lines(way) for piece in line.pieces}
        assert read.keys() == free.keys() and all(free[n] in read[n] for n in free)
