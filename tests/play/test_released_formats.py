"""What a released version stored opens whole. These files are never regenerated."""

import shutil
from pathlib import Path

from four_play import played
from parlour.driver import Driver
from parlour.storage.files import DATABASE_NAME
from parlour.storage.settings import Settings
from parlour_games.four.rules import Tally

FIXTURES = Path(__file__).parents[1] / "fixtures"


def test_format_1(tmp_path):
    shutil.copy(FIXTURES / "format-1.sqlite3", tmp_path / DATABASE_NAME)
    with Driver(tmp_path) as driver:
        store = driver._app.launcher.store
        assert store.settings() == Settings(reduced_motion=True, window_size=(900, 700))
        assert store.database.read("SELECT mode, result FROM results") == [("four", "won")]
        assert {"Best: beat Beginner", "Best: 5"} <= set(driver.texts)

        driver.play("four")
        assert (played(driver), driver.state.tally) == ("530", Tally(yellow=1))
        driver.click("redo")
        assert played(driver).startswith("5304")

        driver.play("dice/board")
        state = driver.state
        assert (state.cells[::10], state.piece, state.held, state.score) == (
            (1, 2, 2),
            (1, 1),
            (3, 2),
            5,
        )
        driver.click("undo")
        assert (len(driver.history), driver.state.cells[20]) == (3, 0)
        assert not driver.notices
