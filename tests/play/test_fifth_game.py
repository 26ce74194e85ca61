"""The example in docs/writing-a-game.md, installed as a reader would install it."""

import re
import subprocess
import sys
from pathlib import Path

import pytest

from parlour.driver import Driver
from playing import DEVICES, press

GUIDE = Path(__file__).parents[2] / "docs" / "writing-a-game.md"


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    source, site = tmp_path_factory.mktemp("source"), tmp_path_factory.mktemp("site")
    for name, text in re.findall(r"```\w+\n# (\S+)\n(.*?)```", GUIDE.read_text("utf-8"), re.DOTALL):
        (source / name).write_text(text, "utf-8")
    flags = ["--no-index", "--no-deps", "--no-build-isolation", "--no-compile", "--target", site]
    subprocess.run([sys.executable, "-m", "pip", "install", "-q", *flags, source], check=True)
    return site


@pytest.fixture
def installed(site, monkeypatch):
    monkeypatch.syspath_prepend(site)
    yield site
    sys.modules.pop("last_counter", None)


@pytest.mark.parametrize("device", DEVICES)
def test_it_is_on_the_menu_with_undo_saves_and_records(installed, tmp_path, device):
    def use(*targets):
        for target in targets:
            DEVICES[device](driver, target)
            driver.settle()

    with Driver(tmp_path) as driver:
        use("mode/last-counter")
        start = driver.state
        use(f"counter/{start.left - 1}", "undo")
        assert driver.state == start
        use(f"counter/{start.left // 4 * 4}")
        left = driver.state
    with Driver(tmp_path) as driver:
        use("mode/last-counter")
        assert driver.state == left
        while driver.outcome is None:
            use(f"counter/{driver.state.left // 4 * 4}")
        assert "You win!" in driver.texts
        press(driver, "back", "records")
        assert driver.targets[driver.focused].label == "Last Counter"
        assert driver.texts[driver.texts.index("Games") :][:4] == ["Games", "1", "Wins", "1"]


@pytest.mark.faults
def test_if_it_fails_to_load_that_is_reported_and_the_others_play(installed, monkeypatch):
    monkeypatch.setitem(sys.modules, "last_counter", None)
    with Driver() as driver:
        assert driver.notices == ["The game “last-counter” could not be loaded."]
        press(driver, "mode/four")
        assert driver.mode == "four"
