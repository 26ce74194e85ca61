"""Frames on a made-up clock, with sleeps that overshoot as a real one's do."""

import itertools
import math
import random

import pytest

import raw_events
from parlour.input import pump
from parlour.runtime.pacing import Pacer

OVERSHOOT = 0.0006  # seconds at most


def frames(rate, count, *, vsync=None, gaps=None):
    """When each is shown, and the time that it stands for. `vsync` is the display's true rate."""
    rng, now, pacer = random.Random(1), 0.0, Pacer(0.0)
    for number in range(count):
        step = pacer.step(now, rate)
        now += rng.uniform(0.2, 0.6) / rate
        now = math.ceil(now * vsync) / vsync + rng.uniform(0, OVERSHOOT / 3) if vsync else now
        yield now, step
        now += (gaps or {}).get(number, 0)
        if rest := pacer.rest(now, rate):
            now += rest + rng.uniform(0, OVERSHOOT)


@pytest.mark.parametrize("rate", [60, 120, 144])
def test_without_vsync_frames_keep_the_displays_rate_and_move_alike(rate):
    shown, steps = zip(*frames(rate, 10 * rate), strict=True)
    assert shown[-1] - shown[0] == pytest.approx(10, abs=2 / rate)
    assert max(abs(step * rate - 1) for step in steps[1:]) < 0.02
    assert sum(steps) == pytest.approx(shown[-1], abs=1 / rate)


@pytest.mark.parametrize(("rate", "true"), [(60, 59.94), (59, 59.94), (120, 120.1), (144, 143.9)])
def test_with_vsync_no_frame_of_the_display_is_missed(rate, true):
    shown = [round(now * true) for now, _ in frames(rate, 3000, vsync=true)][100:]
    assert {later - earlier for earlier, later in itertools.pairwise(shown)} == {1}


def test_after_the_laptop_has_slept_frames_do_not_rush_to_catch_up():
    shown, steps = zip(*frames(120, 200, gaps={50: 8 * 3600.123}), strict=True)
    assert shown[-1] - shown[51] == pytest.approx(148 / 120, abs=1 / 120)
    assert max(abs(step * 120 - 1) for step in steps[52:]) < 0.02


def test_a_window_that_is_exposed_while_the_pump_is_held_up_is_drawn_there_and_then(driver):
    drawn = []

    def draw():
        drawn.append(True)
        raw_events.window("exposed")

    with pump.while_held_up(draw):
        for what in ("exposed", "focused", "exposed"):
            raw_events.window(what)
    raw_events.window("exposed")
    assert len(drawn) == 2
