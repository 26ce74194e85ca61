"""Marks, streaks and badges, with no screen."""

from datetime import date, timedelta

import msgspec
import pytest

from parlour import Goal, Moment, Outcome
from parlour.core.progress import Notes, join
from parlour.play.medals import BRONZE, GOLD, SILVER, TRIED, UNPLAYED, Medals

TODAY = date(2026, 3, 4)


def with_days(*agos, mode="a", mark=BRONZE, start=None):
    marks = [(mode, TODAY - timedelta(ago), mark) for ago in agos]
    return (start or Medals()).marked(marks, 0)


def test_a_streak_waits_for_today_crosses_months_and_is_mended_by_any_mode():
    assert Medals().streak(TODAY) == 0
    broken = with_days(1, 2, *range(4, 70))
    assert broken.streak(TODAY) == 2
    assert with_days(3, mark=TRIED, start=broken).streak(TODAY) == 2
    assert with_days(3, mode="b", start=broken).streak(TODAY) == 69
    assert with_days(0, start=broken).streak(TODAY) == 3
    assert broken.streak(TODAY + timedelta(1)) == 0


def test_a_badge_needs_every_day_and_is_of_the_least_of_their_best_medals():
    february = date(2026, 2, 1)
    nearly = with_days(*range(5, 32), mark=GOLD)
    assert nearly.badge(february)[1:] == (27, 28, None) and not nearly.badges()
    whole = with_days(4, mark=SILVER, mode="b", start=nearly)
    assert [badge.tier for badge in whole.badges()] == ["silver"]
    assert with_days(4, mark=GOLD, start=whole).badge(february).tier == "gold"


def test_two_computers_keep_the_better_mark_of_each_day():
    ours, theirs = with_days(0, 1, mark=SILVER), with_days(2, start=with_days(1, mark=GOLD))
    both = join(ours, theirs)
    marks = [both.mark("a", TODAY - timedelta(ago)) for ago in range(4)]
    assert marks == [SILVER, GOLD, BRONZE, UNPLAYED] and both == join(theirs, ours)


def test_ten_years_of_five_modes_are_small():
    medals = Medals()
    for mode in ("dice/board", "dice/jar", "four", "mahjong", "shells"):
        medals = with_days(*range(3653), mode=mode, start=medals)
    assert medals.streak(TODAY) == 3653 and len(msgspec.json.encode(medals)) < 30_000


@pytest.mark.parametrize(
    ("score", "tier"), [(9, None), (10, "bronze"), (29, "silver"), (30, "gold")]
)
def test_a_goal_of_scores(score, tier):
    moment = Moment(None, (), Outcome("finished", "", score=score), Notes({}))
    assert Goal.of_scores(10, 20, 30).medal(moment) == tier
