"""Every translation has room in the smallest window."""

import pytest

from find_clipped import clipped, each_language
from parlour.driver import Driver
from parlour.words.customs import LANGUAGES


@pytest.mark.usefixtures("slow_display")
def test_the_tour_finds_nothing_clipped_in_any_language():
    assert list(clipped(LANGUAGES, "480x480")) == []


def test_a_screen_is_seen_in_each_language_and_left_as_it_was():
    with Driver() as driver:
        driver.click("settings")
        driver.settle()
        before = driver.texts
        german, japanese = (driver.texts for _ in each_language(driver, ["de", "ja"]))
        assert "Optionen" in german and "設定" in japanese
        assert driver.texts == before
