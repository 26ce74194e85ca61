"""What becomes of saves, codes and results when a game changes its deal or its scoring."""

import pytest

from parlour import Best, Option
from parlour.core import codes
from parlour.driver import Driver
from playing import press
from sample_game import variant

pytestmark = pytest.mark.usefixtures("slow_display")


def note_best(now):
    if now.outcome:
        now.bests.update(Best, lambda best: best.after(now.outcome.score, now.assisted))


def enter(driver, code):
    press(driver, "code")
    driver.type(code)
    press(driver, "play")


def test_an_older_code_goes_on_with_its_save_and_otherwise_says_where_it_is_from(tmp_path):
    before, after = variant(), variant(dealing=lambda _: 2)
    begun, unplayed = (codes.encode(before.modes[0], {}, seed) for seed in (1, 2))
    with Driver(tmp_path, games=[before]) as driver:
        enter(driver, begun)
        driver.drag("cube", "pad/1")
    with Driver(tmp_path, games=[after]) as driver:
        enter(driver, unplayed)
        assert driver.mode is None and any("an earlier Parlour" in t for t in driver.texts)
        press(driver, "back")
        enter(driver, begun)
        assert (len(driver.history), driver.code) == (1, begun)
        press(driver, "restart", "confirm")
        assert len(driver.history) == 1 and "an earlier Parlour" in driver.notices[0]
        driver.play("sample", seed=1)
        assert driver.code.startswith("2")
        with pytest.raises(ValueError, match="newer Parlour"):
            codes.decode(driver.code, before.modes)


def test_a_score_under_older_rules_stays_in_history_and_competes_with_nothing(tmp_path):
    with Driver(tmp_path, games=[variant()]) as driver:
        driver.play("sample", seed=1)
        driver.drag("cube", "pad/1")
    with Driver(tmp_path, games=[variant(scoring={"main": 2}, record=note_best)]) as driver:
        driver.play("sample")
        press(driver, "finish", "back", "records", "tab/history")
        assert driver.progress("sample").get(Best) == Best()
        assert "1,000" in driver.texts and driver.targets["kind/main"].state == "chosen"
        assert driver.targets["kind/main"].label == "Earlier rules"
        press(driver, "kind/main#2", "tab/household")
        assert "1,000" not in driver.texts
        driver.play("sample", seed=2)
        press(driver, "finish")
        assert driver.progress("sample").get(Best).unaided == 1000


def listing(portable):
    return variant(options=(Option("facts", ("",), "", check=len, portable=portable),)).modes[0]


def test_a_long_code_carries_any_portable_value_and_survives_a_message_around_it():
    mode, facts = listing(portable=True), ",".join(f"{a}×{b}" for a in range(30) for b in range(9))
    code = codes.encode(mode, {"facts": facts}, -(2**70))
    broken = code.lower().replace("-", "-\r\n", 3)
    assert codes.decode(codes.pick_out(f"Homework: {broken} Bye!"), [mode])[1:] == (
        {"facts": facts},
        -(2**70),
    )
    for spoilt in (code[:-5], code[:40] + ("A" if code[40] != "A" else "B") + code[41:]):
        with pytest.raises(ValueError, match="mistake"):
            codes.decode(spoilt, [mode])


def test_no_code_carries_or_tries_a_value_that_is_not_portable():
    assert codes.encode(listing(portable=False), {"facts": "a file"}, 1) is None
    with pytest.raises(ValueError, match="newer Parlour"):
        codes.decode(codes.encode(listing(portable=True), {"facts": "a file"}, 1), [listing(False)])
