import itertools
from dataclasses import replace
from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as st

from parlour import Option, find_modes
from parlour.core import codes, daily

MODES = find_modes()
CODE = codes.encode(MODES["mahjong"], {"level": "22"}, 123456789)


@given(st.sampled_from(sorted(MODES)), st.integers(-(2**64), 2**64), st.data())
def test_a_code_carries_its_mode_options_and_seed(name, seed, data):
    mode = MODES[name]
    options = {each.key: data.draw(st.sampled_from(each.values)) for each in mode.options}
    assert codes.decode(codes.encode(mode, options, seed), MODES.values()) == (mode, options, seed)


def test_a_code_is_short_and_is_read_however_it_is_written():
    deal = codes.decode(CODE, MODES.values())
    assert len(CODE) <= 19
    for written in (CODE.lower(), f" {' '.join(CODE)}\n", CODE.replace("-", "–").replace("1", "l")):
        assert codes.decode(written, MODES.values()) == deal


def test_every_wrong_missing_or_swapped_character_is_noticed():
    text = codes.tidy(CODE)
    slips = {"", "1", text + "0", "Ω" + text, text * 9}
    for at, char in itertools.product(range(len(text)), codes.ALPHABET):
        head, tail = text[:at], text[at + 1 :]
        slips |= {head + char + tail, head + tail, head + tail[:1] + text[at] + tail[1:]}
    for slip in slips - {text}:
        with pytest.raises(ValueError, match="mistake"):
            codes.decode(slip, MODES.values())


def test_a_code_from_a_newer_version_or_for_a_missing_game_says_so():
    four = MODES["four"]
    grown = replace(four, options=(*four.options, Option("board", ("7", "9"), "7")))
    assert codes.decode(codes.encode(four, {"colour": "yellow"}, 5), [grown]).seed == 5
    with pytest.raises(ValueError, match="newer"):
        codes.decode(codes.encode(grown, {"board": "9"}, 5), [four])
    with pytest.raises(ValueError, match="not installed"):
        codes.decode(CODE, [four])
    newer = codes.encode(four, {}, 5, edition=9)
    with pytest.raises(ValueError, match="newer"):
        codes.decode(newer, [four])


def test_codes_and_dailies_stay_the_same_from_release_to_release():
    with pytest.raises(codes.EarlierCode) as refusal:  # Mahjong's deal has a second edition.
        codes.decode("1XDW-T58Q-1W0H-Z1", MODES.values())
    level = {"level": "22", "topics": "", "layout": ""}
    assert refusal.value.code == codes.encode(MODES["mahjong"], level, 123456789, 1)
    deal = daily.deal(MODES["four"], date(2026, 12, 25))
    assert (deal.options["puzzle"], deal.seed) == ("39", 1006850728)


@pytest.mark.parametrize("name", MODES)
def test_each_day_has_another_deal(name):
    deals = (daily.deal(MODES[name], date(2027, 1, day)) for day in range(1, 32))
    assert len({deal.mode.rules.start(deal.options, deal.seed) for deal in deals}) == 31
