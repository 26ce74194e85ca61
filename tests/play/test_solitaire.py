"""Classic solitaire, as it is played."""

from mahjong_play import match
from parlour_games.mahjong.progress import Record
from parlour_games.mahjong.times import Solitaire
from playing import press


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
