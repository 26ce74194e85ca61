"""The example games in the docs, installed as a reader would install them."""

import re
import subprocess
import sys
from pathlib import Path

import pytest

from cataloguing.proofing import untranslated, words_of
from parlour.driver import Driver
from parlour.words.pseudo import disguised
from playing import DEVICES, press

DOCS = Path(__file__).parents[2] / "docs"


def install(guide, folders):
    source, site = folders.mktemp("source"), folders.mktemp("site")
    files = re.findall(r"```\w+\n# (\S+)\n(.*?)```", (DOCS / guide).read_text("utf-8"), re.DOTALL)
    for name, text in files:
        (source / name).write_text(text, "utf-8")
    flags = ["--no-index", "--no-deps", "--no-build-isolation", "--no-compile", "--target", site]
    subprocess.run([sys.executable, "-m", "pip", "install", "-q", *flags, source], check=True)
    return site


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    return install("writing-a-game.md", tmp_path_factory)


@pytest.fixture(scope="module")
def grid_site(tmp_path_factory):
    return install("a-grid-game.md", tmp_path_factory)


@pytest.fixture
def lanterns(grid_site, monkeypatch):
    monkeypatch.syspath_prepend(grid_site)
    with Driver() as driver:
        yield driver
    del sys.modules["lanterns"]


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


@pytest.mark.parametrize("device", DEVICES)
def test_the_grid_game_is_set_up_by_its_options_and_keeps_a_best(lanterns, device):
    def use(*targets):
        for target in targets:
            DEVICES[device](lanterns, target)
            lanterns.settle()

    use("setup/lanterns", "option/size/5", "start")
    use(*(f"lantern/{cell}" for cell in sorted(lanterns.state.owed)))
    assert lanterns.outcome.result == "won"
    press(lanterns, "back")
    assert "Best: 5 × 5 in 5 presses" in lanterns.texts


def test_the_grid_game_is_spoken_and_all_its_words_are_messages(grid_site, monkeypatch):
    monkeypatch.syspath_prepend(grid_site)
    with Driver(language="pseudo") as driver:
        press(driver, "setup/lanterns")
        assert not untranslated(words_of(driver)) and not driver.clipped
        press(driver, "start", *[f"lantern/{cell}" for cell in range(2)])
        assert not untranslated(words_of(driver) + driver.spoken) and not driver.clipped
        dark = len(driver.state.dark)
        assert disguised("{n} lanterns are dark.").format(n=dark) in driver.spoken


def test_following_the_grid_games_hints_wins_and_sets_no_best(lanterns):
    lanterns.play("lanterns", seed=1)
    while not lanterns.outcome:
        press(lanterns, "hint", f"lantern/{min(lanterns.state.owed)}")
    press(lanterns, "back")
    assert not [text for text in lanterns.texts if text.startswith("Best")]


@pytest.mark.faults
def test_if_it_fails_to_load_that_is_reported_and_the_others_play(installed, monkeypatch):
    monkeypatch.setitem(sys.modules, "last_counter", None)
    with Driver() as driver:
        assert driver.notices == ["The game “last-counter” could not be loaded."]
        press(driver, "mode/four")
        assert driver.mode == "four"
