import logging
import math
import os
import random
from functools import cache, lru_cache

import pytest
from hypothesis import settings

from parlour.audio import effects
from parlour.driver import SETTLE_LIMIT, Driver
from parlour.gfx import icons
from parlour.gfx.typeface import Typeface
from parlour.runtime import compositor
from sample_game import GAME

os.environ["SDL_AUDIODRIVER"] = "dummy"
os.environ["SPEECHD_ADDRESS"] = f"unix_socket:{os.devnull}"  # No test uses this desktop's voice.
settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption("--update-references", action="store_true", help="rewrite tests/references")


@pytest.fixture(autouse=True, scope="session")
def shared_work():
    """Hundreds of apps are opened, and each would make the same glyphs, icons and sounds."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(compositor, "load_typefaces", cache(compositor.load_typefaces))
        patch.setattr(Typeface, "raster", lru_cache(maxsize=8192)(Typeface.raster))
        patch.setattr(icons, "rasterise", lru_cache(maxsize=512)(icons.rasterise))
        patch.setattr(effects, "resampled", lru_cache(maxsize=256)(effects.resampled))
        yield


@pytest.fixture(autouse=True)
def same_deals():
    """Games started from the menu take their seeds from `random`."""
    random.seed(0)


@pytest.fixture(autouse=True)
def no_hidden_faults(request, caplog):
    """The app survives a game that raises, so a fault shows only in the log."""
    yield
    faults = [r for r in caplog.get_records("call") if r.levelno >= logging.ERROR]
    if not request.node.get_closest_marker("faults"):
        assert not faults, "\n".join(map(logging.Formatter().format, faults))


@pytest.fixture
def slow_display(monkeypatch):
    """Quick waits: the longest ticks that keep a game's speed, with a picture for every third."""

    def rate(driver):
        return 15 if driver.mode == "dice/jar" else 10

    def settle(driver):
        driver.probe.household.store.database.catch_up()
        for number in range(round(SETTLE_LIMIT * rate(driver))):
            shown = number % 3 == 0 or not driver.probe.scene.busy
            driver.tick(1 / rate(driver), unseen=not shown)
            if shown and not driver.busy:
                return
        pytest.fail("the app is still busy")

    def step(driver, seconds):
        frames = math.ceil(seconds * rate(driver))
        for left in reversed(range(frames)):
            driver.tick(seconds / frames, unseen=left % 3 != 0)

    monkeypatch.setattr(Driver, "settle", settle)
    monkeypatch.setattr(Driver, "step", step)


@pytest.fixture
def driver(tmp_path):
    with Driver(data_dir=tmp_path) as opened:
        yield opened


@pytest.fixture
def sample(tmp_path):
    """A driver at the table of the sample game."""
    with Driver(data_dir=tmp_path, games=[GAME]) as opened:
        opened.play("sample", seed=1)
        opened.settle()
        yield opened
