"""The list of slots in docs/data.md."""

import re
from itertools import combinations
from pathlib import Path

import pytest

from parlour import find_modes

PAGE = Path(__file__).parents[1] / "docs" / "data.md"


@pytest.mark.parametrize("mode", ["dice/board", "dice/jar", "four", "mahjong", "shells"])
def test_the_page_lists_every_slot_that_a_modes_options_lead_to(mode):
    (row,) = re.findall(rf"^\| `{mode}` \|(.*)", PAGE.read_text("utf-8"), re.MULTILINE)
    found = find_modes()[mode]
    defaults = {option.key: option.default for option in found.options}
    changes = [(option.key, value) for option in found.options for value in option.values[:3]]
    slots = {found.slot_of(defaults | dict(pair)) for pair in combinations(changes, 2)}
    assert set(re.findall("`(.+?)`", row)) == slots
