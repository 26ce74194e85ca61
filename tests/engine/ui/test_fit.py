"""Every translation has room in the smallest window."""

import pytest

from find_clipped import clipped, each_language
from parlour.driver import Driver
from parlour.words.customs import LANGUAGES


@pytest.mark.usefixtures("slow_display")
def test_the_tour_finds_nothing_clipped_in_any_language():
    assert list(clipped(LANGUAGES, "480x480")) == []


@pytest.mark.parametrize(("width", "titles"), [(480, 0), (640, 10)])
def test_a_map_names_all_its_levels_or_none_alike_in_every_language(width, titles):
    with Driver(size=(width, 480)) as driver:
        for target in ("setup/dice/board", "world/6"):
            driver.click(target)
        for language in each_language(driver, LANGUAGES):
            drawn = "".join(driver.texts).replace(" ", "")
            names = [each.label for id_, each in driver.targets.items() if id_.startswith("level/")]
            assert sum(name.replace(" ", "") in drawn for name in names) == titles, language
            assert not driver.clipped


def test_a_screen_is_seen_in_each_language_and_left_as_it_was():
    with Driver() as driver:
        driver.click("settings")
        driver.settle()
        before = driver.texts
        german, japanese = (driver.texts for _ in each_language(driver, ["de", "ja"]))
        assert "Optionen" in german and "設定" in japanese
        assert driver.texts == before
