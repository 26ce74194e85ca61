import pytest

from parlour import ease_in_out, ease_out, linear, overshoot
from parlour.core.jobs import MOST_SLICES_PER_FRAME, Jobs
from parlour.core.timeline import Clock, RunningTimeline


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture
def timeline(clock):
    return RunningTimeline(clock)


@pytest.mark.parametrize("ease", [linear, ease_out, ease_in_out, overshoot])
def test_easing_runs_from_zero_to_one(ease):
    assert (ease(0), ease(1)) == pytest.approx((0, 1))
    assert max(ease(t / 100) for t in range(101)) <= 1.11


def test_a_tween_follows_the_clock_and_stands_still_in_a_pause(clock, timeline):
    tween = timeline.tween(2, delay=1, ease=linear)
    clock.advance(2)
    clock.paused = True
    clock.advance(9)
    assert (tween.value, timeline.busy) == (0.5, True)
    clock.paused = False
    clock.advance(1)
    assert (tween.value, timeline.busy) == (1, False)


def test_cues_run_in_order_and_not_after_a_cancel(clock, timeline):
    heard = []
    for delay, name in ((2, "c"), (1, "a"), (1, "b"), (5, "never")):
        timeline.after(delay, lambda name=name: heard.append(name))
    clock.advance(3)
    timeline.update()
    timeline.cancel()
    clock.advance(9)
    timeline.update()
    assert heard == ["a", "b", "c"]


def test_a_glide_answers_at_once_and_arrives_exactly(clock, timeline):
    assert timeline.glide("x", 0.1) == 0.1
    assert 0.1 < timeline.glide("x", 0.7) < 0.7
    clock.advance(1)
    assert timeline.glide("x", 0.7) == 0.7


def counting(log, slices):
    try:
        for number in range(slices):
            log.append(number)
            yield
        return "answer"
    finally:
        log.append("closed")


@pytest.mark.parametrize("rate", [30, 60, 144])
def test_work_gets_the_same_slices_at_any_frame_rate(rate):
    jobs, log = Jobs(), []
    jobs.start(counting(log, 1000), print)
    for _ in range(rate):
        jobs.advance(1 / rate)
    assert len(log) == 60


def test_a_stall_does_not_bring_a_longer_one():
    jobs, log = Jobs(), []
    jobs.start(counting(log, 1000), print)
    jobs.advance(10)
    assert len(log) == MOST_SLICES_PER_FRAME


def test_cancelled_work_gives_no_answer():
    jobs, log, answers = Jobs(), [], []
    jobs.start(counting(log, 2), answers.append)
    jobs.advance(1 / 60)
    jobs.cancel()
    jobs.advance(1)
    assert (log, answers, jobs.busy) == ([0, "closed"], [], False)
