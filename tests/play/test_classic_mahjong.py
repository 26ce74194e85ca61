"""Classic solitaire, as it is played."""

import pytest

from mahjong_play import match
from parlour.driver import Driver
from parlour_games.mahjong.layout import parse
from parlour_games.mahjong.progress import Record
from parlour_games.mahjong.times import Solitaire
from playing import DEVICES, press

pytestmark = pytest.mark.usefixtures("slow_display")

EDITOR = ("setup/mahjong", "tab/classic", "layouts", "new")
ROW = '{"name":"Row","places":[[0,0,0],[2,0,0]]}'


@pytest.fixture
def driver(tmp_path):
    with Driver(tmp_path, size=(640, 480)) as opened:
        yield opened


def test_a_classic_board_is_played_for_a_time_and_says_nothing_of_arithmetic(driver):
    driver.play("mahjong", seed=1, tiles="classic", layout="pyramid")
    board = driver.state
    (one, _), *_ = board.solution
    other = next(t for t in board.shape.free(board.present) if board.faces[t] != board.faces[one])
    press(driver, f"tile/{one}", f"tile/{other}")
    assert driver.targets[f"tile/{other}"].state == "chosen"
    press(driver, f"tile/{other}")
    match(driver, *board.solution)
    assert (driver.outcome.result, driver.outcome.score) == ("won", None)
    best = driver.progress("mahjong").get(Solitaire).best_on(board.places)
    assert (best.seconds > 0, best.assisted) == (True, False)
    assert driver.progress("mahjong").get(Record) == Record()


def test_one_hint_shows_a_pair_and_a_shuffle_keeps_the_tiles(driver):
    driver.play("mahjong", seed=1, tiles="classic", layout="pyramid")
    faces = sorted(driver.state.faces)
    press(driver, "shuffle", "hint")
    assert sorted(driver.state.faces) == faces
    assert any(words.startswith("Hint: match") for words in driver.spoken)


def test_a_classic_game_and_a_level_keep_their_own_saves(driver):
    driver.play("mahjong", seed=1, level=1)
    match(driver, driver.state.solution[0])
    level = driver.state
    press(driver, "back", "quick/classic")
    assert (driver.state.classic, len(driver.state.places)) == (True, 144)
    match(driver, driver.state.solution[0])
    classic = driver.state
    press(driver, "setup", "tab/levels", "level/1")
    assert driver.state == level
    press(driver, "back", "quick/classic")
    assert driver.state == classic


def test_a_quicker_clearing_is_a_new_best_unless_it_took_a_shuffle(driver):
    def clear(wait, *first):
        driver.play("mahjong", seed=1, tiles="classic", layout=ROW)
        press(driver, *first)
        for _ in range(10 * wait):
            driver.tick(0.1, unseen=True)
        match(driver, *driver.state.solution)
        return driver.progress("mahjong").get(Solitaire).best_on(driver.state.places)

    slow = clear(9)
    assert clear(0, "shuffle") == slow and "New best!" not in driver.texts
    assert any("with a shuffle" in text for text in driver.texts)
    assert clear(0).seconds < slow.seconds and "New best!" in driver.texts


def test_the_turtle_fills_a_tall_window_and_is_played_there():
    with Driver(size=(480, 800)) as driver:
        driver.play("mahjong", seed=1, tiles="classic")
        driver.settle()
        rects = [target.rect for name, target in driver.targets.items() if "tile/" in name]
        assert max(r[1] + r[3] for r in rects) - min(r[1] for r in rects) >= 0.55 * 800
        match(driver, driver.state.solution[0])
        assert driver.state.pairs_left == 71


@pytest.mark.parametrize("device", DEVICES)
def test_a_layout_is_made_exported_and_played_with_any_device(driver, tmp_path, device):
    def use(*targets):
        for target in targets:
            DEVICES[device](driver, target)
            driver.settle()

    press(driver, *EDITOR)
    use("cell/6-3", "cell/6-3")
    assert any("cannot be cleared" in text for text in driver.texts)
    assert not driver.targets["save"].enabled
    use("tool", "cell/6-3", "tool", "cell/7-3", "step", "cell/6-3", "cell/8-3")
    assert any("can be cleared" in text for text in driver.texts)
    use("export", "save", "done", "start")
    (file,) = (tmp_path / "exports").glob("*.layout")
    shape = {(0, 0, 0), (2, 0, 0), (1, 0, 1), (5, 0, 0)}
    assert set(parse(file.read_bytes()).places) == set(driver.state.places) == shape


def test_a_sketch_outlasts_the_editor_and_zoom_makes_its_cells_large(driver):
    press(driver, *EDITOR, "mirror", "cell/0-0", "name")
    driver.type("Twins")
    press(driver, "done", "back", "edit", "back", "new", "clear", "undo")
    assert "Twins" in driver.texts and driver.targets["cell/14-0"].value == "1 tile high"
    whole = driver.targets["cell/0-0"].rect[2]
    press(driver, "zoom")
    assert driver.targets["cell/0-0"].rect[2] > 1.5 * whole and "cell/14-0" not in driver.targets
