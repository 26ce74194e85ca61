"""Automatic quality steps down on a graphics card that misses frames, and only then."""

import pytest

from parlour.driver import Driver
from parlour.runtime import app
from parlour.runtime.governor import Governor

ON_TIME, LATE = 1 / 60, 1 / 30


def gives_up(frames, refresh_rate=60):
    governor = Governor()
    return any(governor.is_too_slow(seconds, refresh_rate) for seconds in frames)


@pytest.mark.parametrize(
    ("frames", "refresh_rate", "verdict"),
    [
        ([ON_TIME] * 600, 60, False),
        ([LATE] * 61, 60, True),
        ([LATE] * 50, 60, False),
        ([0.5] * 12, 60, True),
        ([ON_TIME, LATE] * 60, 60, True),
        (([ON_TIME] * 9 + [LATE]) * 60, 60, False),
        ([5.0] + [ON_TIME] * 600, 60, False),
        ([ON_TIME] * 600, 144, False),
        ([LATE] * 600, 30, False),
        ([LATE] * 61, 0, True),
    ],
    ids=[
        "on time",
        "half speed",
        "a short slow spell",
        "a crawl",
        "every other frame",
        "one in ten",
        "one stall",
        "60 on a faster display",
        "a slow display",
        "an unknown display",
    ],
)
def test_the_verdict(frames, refresh_rate, verdict):
    assert gives_up(frames, refresh_rate) is verdict


@pytest.mark.parametrize(
    ("quality", "focused", "steps_down"),
    [("auto", True, True), ("auto", False, False), ("high", True, False)],
)
def test_only_automatic_quality_steps_down_and_it_says_so_once(
    monkeypatch, quality, focused, steps_down
):
    monkeypatch.setattr(app, "is_software", lambda _: False)
    with Driver(quality=quality) as driver:
        assert driver.probe.frame.high
        if not focused:
            driver.lose_focus()
        for _ in range(200):
            driver.probe.frame_took(LATE)
        driver.step(0.1)
        assert driver.probe.frame.high is not steps_down
        assert driver.notices == ["Graphics are now on Low, to keep play smooth."] * steps_down
