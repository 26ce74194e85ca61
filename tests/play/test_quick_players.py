"""A player who is quicker than the animation loses neither a press nor a reward."""

import itertools
import math
from unittest import mock

import pytest

from parlour.driver import Driver
from parlour_games.dice.view import points
from parlour_games.four.view import discs
from parlour_games.four.view.models import TOP
from staging import staged, staged_dice, staged_jar


@pytest.fixture
def table():
    with Driver(size=(640, 480), games=staged.games()) as driver:
        yield driver


@pytest.mark.parametrize("wait", [0.05, 0.6, 1.3])
def test_a_chain_that_is_cut_short_still_pays_each_step_once(table, wait):
    table.play("dice/board", seed=staged_dice.LONG_CHAIN)
    table.settle()
    with mock.patch.object(points, "_write", wraps=points._write) as floated:
        table.click("cell/12")
        table.step(wait)
        table.click("cell/0")
        table.settle()
    heard = [name for name, _ in table.sounds]
    assert (heard.count("die"), heard.count("chime"), heard.count("blast")) == (2, 3, 1)
    assert "+9,120" in {call.args[1] for call in floated.call_args_list}
    assert table.texts[table.texts.index("Score") + 1] == f"{table.state.score:,}"


@pytest.mark.parametrize(
    ("gap", "places", "drops"),
    [(0.1, (0.2, 0.2), 1), (0.1, (0.2, 0.8), 2), (0.37, (0.5,) * 4, 4), (0.05, (0.2, 0.5, 0.8), 2)],
)
def test_one_early_drop_waits_its_turn_unless_it_is_a_double_click(table, gap, places, drops):
    table.play("dice/jar", seed=5)
    for across in places:
        table.click("jar", at=(across, 0.1))
        table.step(gap)
    table.step(0.6)
    assert len(table.history) == drops


@pytest.mark.parametrize("push", [lambda d: d.press("enter"), lambda d: d.pad("a")])
def test_a_second_quick_key_in_the_jar_is_no_double_click(table, push):
    table.play("dice/jar", seed=7)
    for wait in (0.2, 0.6):
        push(table)
        table.step(wait)
    assert len(table.history) == 2


@pytest.mark.parametrize("cell", [2, 7, 11, 17])
def test_a_hurried_chains_points_cover_neither_the_next_die_nor_the_scores(table, cell):
    table.play("dice/board", seed=staged_dice.LONG_CHAIN)
    table.settle()
    table.click("cell/12")
    table.step(0.4)
    table.click(f"cell/{cell}")
    with mock.patch.object(points, "_write", wraps=points._write) as floated:
        table.step(1.2)
    die, top = table.targets[f"cell/{cell}"].rect, table.targets["cell/0"].rect
    for _, words, line, _, size, _ in (call.args for call in floated.call_args_list):
        place = line.middle(len(words) * size * 0.55, size * 0.7)
        assert not place.contains(die.centre) and place.y > top.y - top.h * 0.6
    assert floated.called and len(table.history) == 2


def test_discs_that_wait_to_fall_never_lie_within_one_another(table):
    def overlap():
        with mock.patch.object(discs, "put_disc") as put:
            table.step(1 / 60)
        poses = [call.args[3] for call in put.call_args_list if call.args[3][3].y > TOP]
        return max(
            (
                (a[0].x + b[0].x) * 0.485 - math.dist(a[3], b[3])
                for a, b in itertools.combinations(poses, 2)
            ),
            default=0,
        )

    table.play("four", seed=1, opponent="friend")
    table.settle()
    for key in "121221":
        table.press(key)
    assert len(table.history) == 6
    assert max(overlap() for _ in range(60)) < 0.1


@pytest.mark.parametrize("gap", [0.5, 0.8, 1.0])
def test_dropping_on_at_a_steady_pace_does_not_wipe_the_jars_result(table, gap):
    table.play("dice/jar", seed=staged_jar.BRIMFUL)
    while "again" not in table.targets:
        table.pad("a")
        table.step(gap)
    for _ in range(3):
        table.pad("a")
        assert table.outcome
        table.step(gap)
    table.settle()
    table.pad("a")
    assert table.outcome is None
