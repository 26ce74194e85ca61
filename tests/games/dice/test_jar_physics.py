import itertools
import math

import numpy as np
import pytest
from msgspec.structs import replace

from jar_bots import bots, games, inspection, verdict
from parlour_games.dice.jar import solids, towers
from parlour_games.dice.jar.ladder import CLASSIC, GRAND, KINDS
from parlour_games.dice.jar.physics import OVER, Physics
from parlour_games.dice.jar.rules import Burst, JarRules, Shake
from parlour_games.dice.jar.view import models
from parlour_games.dice.jar.view.clatter import Clatter
from parlour_games.dice.view.styles import CARD_ROOM
from staging.staged_jar import FULL_GRAND, JARS, SIXTY_DICE, TWO_D120S, jar

RULES = JarRules()
LINE, WIDTH = CLASSIC.line, CLASSIC.width
RADII = [rung.radius for rung in CLASSIC.rungs]
RUNGS = {rung.number: rung for kind in KINDS.values() for rung in kind.rungs}
CUBE = 2 * RADII[1] / math.sqrt(3)  # the side of a d6


def settle(state):
    physics = Physics(state.kind)
    for _ in range(1200):
        state, _ = RULES.apply(state, physics.tick(state.dice, state.shaking))
        if state.is_settled:
            return state
    pytest.fail("the pile never came to rest")


@pytest.mark.parametrize(
    ("number", "counts", "lengths"),  # corners, faces and sides of a face; lengths of a side
    [
        (4, (4, 4, 3), 1),
        (6, (8, 6, 4), 1),
        (8, (6, 8, 3), 1),
        (10, (12, 10, 4), 2),
        (12, (20, 12, 5), 1),
        (16, (10, 16, 3), 2),
        (20, (12, 20, 3), 1),
        (24, (26, 24, 4), 2),
        (30, (32, 30, 4), 1),
        (60, (62, 60, 4), 2),
        (100, (12, 10, 4), 2),
        (120, (62, 120, 3), 3),
    ],
)
def test_each_die_is_its_true_polyhedron_and_its_mesh_fits_its_collider(number, counts, lengths):
    rung = RUNGS[number]
    points, faces, mesh = solids.corners(rung), solids.faces(rung), models.mesh(rung, CARD_ROOM)
    assert (len(points), len(faces), *{len(face) for face in faces}) == counts
    assert np.linalg.norm(points, axis=1).max() == pytest.approx(rung.radius)
    sides = {
        tuple(
            sorted(
                round(math.dist(points[a], points[b]), 6) for a, b in itertools.pairwise((*f, f[0]))
            )
        )
        for f in faces
    }
    assert len(sides) == 1 and len(set(*sides)) == lengths
    for a, b, c, *_ in (points[list(face)] for face in faces):
        normal = np.cross(b - a, c - b)
        assert ((mesh.positions - a) @ normal).max() == pytest.approx(0, abs=1e-4)
    a, b, c = mesh.positions[mesh.triangles].transpose(1, 0, 2)
    assert (np.einsum("ij,ij->i", np.cross(b - a, c - a), a) > 0).all()
    assert (
        np.linalg.norm(mesh.positions, axis=1).min() > 0.93 * np.linalg.norm(points, axis=1).min()
    )


def test_faces_are_numbered_with_6_and_9_marked():
    assert sorted(models.numbers(RUNGS[100])) == [f"{tens}0" for tens in range(10)]
    assert set(models.numbers(RUNGS[10])) == {*"1234578", "6.", "9.", "10"}
    for rung in GRAND.rungs:
        assert sorted(map(float, models.numbers(rung))) == list(range(1, rung.faces + 1))


@pytest.mark.parametrize(("apart", "merged"), [(0.05, True), (0.3, False)])
def test_resting_dice_merge_when_they_are_seen_to_touch(apart, merged):
    half = RADII[1] / math.sqrt(3)
    state = settle(jar((1, 0, half), (1, 2 * half + apart, half)))
    assert [die.rung for die in state.dice] == ([2] if merged else [1, 1])


def test_a_settled_pile_rebuilt_from_its_poses_stays_where_it_was():
    pile, physics = settle(JARS[SIXTY_DICE]), Physics()
    state = pile
    for _ in range(180):
        state, _ = RULES.apply(state, physics.tick(state.dice))
    assert not list(inspection.faults_at_rest(pile)) and len(state.dice) == len(pile.dice) > 20
    for before, after in zip(pile.dice, state.dice, strict=True):
        assert math.hypot(after.pose.x - before.pose.x, after.pose.y - before.pose.y) < 0.1


def column(x, count):
    """Cubes, each on the last."""
    return [(1, x, (n + 0.5) * CUBE) for n in range(count)]


@pytest.mark.parametrize("x", [-WIDTH / 2 + 0.7, 0, WIDTH / 2 - 0.7])
def test_a_column_is_tipped_over_near_the_line_and_left_alone_below(x):
    def top(count):
        dice, physics = jar(*column(x, count)).dice, Physics()
        for _ in range(100):  # Without the rules, so that none merge.
            poses = physics.tick(dice).poses
            dice = [replace(die, pose=pose) for die, pose in zip(dice, poses, strict=True)]
        return max(die.pose.y for die in dice) + CUBE / 2

    assert top(6) == pytest.approx(6 * CUBE, abs=0.1)
    assert top(9) < LINE < 9 * CUBE


def test_tipping_a_die_that_is_stuck_leaves_the_pile_around_it_in_place(monkeypatch):
    pile, physics = jar(*column(0, 4)), Physics()
    monkeypatch.setattr(towers, "teetering", lambda kind, dice: [(3, 1)])
    monkeypatch.setattr("parlour_games.dice.jar.physics.TIPPING", 0.1)
    dice = pile.dice
    for _ in range(200):
        poses = physics.tick(dice).poses
        dice = [replace(die, pose=pose) for die, pose in zip(dice, poses, strict=True)]
        heights = [physics._bodies[die.id].view.translation.y for die in dice]
        assert heights == pytest.approx([die.pose.y for die in pile.dice], abs=0.1)


@pytest.mark.parametrize("wall", [-1, 1])
def test_dropping_at_one_wall_does_not_end_a_run_in_an_empty_jar(wall):
    game = games.play("classic", lambda *_: wall * WIDTH, 1, seed=3, most_drops=55)
    assert game.drops == 55 and not game.faults


@pytest.mark.parametrize("rung", [*CLASSIC.rungs, *GRAND.rungs])
def test_a_die_that_counts_as_over_the_line_shows_above_it_however_it_is_turned(rung):
    ups = solids.corners(rung) / np.linalg.norm(solids.corners(rung), axis=1, keepdims=True)
    drawn = (models.mesh(rung, CARD_ROOM).positions @ ups.T).max(axis=0)
    assert (
        OVER - (np.linalg.norm(solids.corners(rung), axis=1) - drawn).max() > 0.1
    )  # The line has a width.


def test_a_level_pile_at_the_line_does_not_teeter():
    columns = (column(x, 9) for x in np.arange(-12.2, 12.3, 1.43))
    assert not list(towers.teetering(CLASSIC, jar(*itertools.chain(*columns)).dice))


def test_the_inspection_of_a_pile_finds_what_it_looks_for():
    half = RADII[1] / math.sqrt(3)
    bad = jar((1, 0, half), (1, 2 * half, half), (0, 5, 6), (2, -5, 0.5))
    assert len(set(inspection.faults_at_rest(bad))) == 3


@pytest.mark.parametrize(
    ("kind", "bot", "drops"),
    [("classic", bots.centre_bot, games.ENDLESS), ("grand", bots.careful_bot, 70)],
)
def test_a_bot_game_keeps_its_dice_in_the_jar_and_merges_what_touches(kind, bot, drops):
    game = games.play(kind, bot, 2, seed=1, most_drops=drops)
    assert not game.faults and game.score > 200 and game.drops >= 60


def test_a_die_that_appears_in_a_pile_as_it_falls_asleep_sinks_no_other():
    physics, state = Physics(GRAND), JARS[FULL_GRAND]
    while not all(die.pose.is_still for die in state.dice):
        state = _moved(state, physics)
    lowest = min(state.dice, key=lambda die: die.pose.y)
    above = replace(lowest.pose, y=lowest.pose.y + GRAND.radii[lowest.rung], velocity=(0, -1))
    state = replace(state, dice=(*state.dice, replace(lowest, id=9999, pose=above)))
    for _ in range(30):
        state = _moved(state, physics)
        assert not [*inspection.strays(state, physics)]


def _moved(state, physics):
    poses = physics.tick(state.dice).poses
    dice = (replace(die, pose=pose) for die, pose in zip(state.dice, poses, strict=True))
    return replace(state, dice=tuple(dice))


def test_a_d30_does_not_wedge_a_d4_into_the_glass():
    assert not games.play("grand", bots.careful_bot, pace=2, seed=5, most_drops=110).faults


def test_the_verdict_misses_a_jar_that_pays_for_haste_and_not_for_care():
    def missed(quick, careful, tops):
        def score(bot, pace):
            return careful if bot is bots.careful_bot else quick if pace == 2 else 1000

        results = {
            (bot, pace): [games.Played(99, score(bot, pace), n, 0, 1, frozenset()) for n in tops]
            for bot in bots.BOTS
            for pace in verdict.PACES
        }
        return [words.split()[1] for words, holds in verdict.checks(GRAND, results) if not holds]

    assert not missed(1100, 2750, (0, 0, 1))
    assert missed(1101, 2750, (0, 1)) == ["haste", "scores", "reaches"]


def test_a_shake_stirs_a_resting_pile_and_keeps_it_in_the_jar():
    pile = settle(JARS[FULL_GRAND])
    state, physics = RULES.apply(pile, Shake())[0], Physics(GRAND)
    while state.shaking:
        state, _ = RULES.apply(state, physics.tick(state.dice, state.shaking))
        assert max(die.pose.y for die in state.dice) < GRAND.hand
    before = {die.id: (die.pose.x, die.pose.y) for die in pile.dice}
    after = settle(state)
    kept = [die for die in after.dice if die.id in before]
    stayed = [die for die in kept if math.dist(before[die.id], (die.pose.x, die.pose.y)) < 0.5]
    assert len(stayed) < len(before) / 2 and not list(inspection.faults_at_rest(after))


def test_two_d120s_that_meet_leave_the_jar():
    state, physics, events = JARS[TWO_D120S], Physics(GRAND), []
    for _ in range(120):
        state, new = RULES.apply(state, physics.tick(state.dice))
        events += new
    assert [die.rung for die in state.dice] == [6] and Burst in map(type, events)


def test_clatter_follows_speed_and_size_and_a_grinding_pile_does_not_buzz():
    soft, hard, large = (Clatter().hear(*impact) for impact in ((5, 1), (25, 1), (25, 3)))
    assert soft.volume < hard.volume and large.pitch < hard.pitch and not Clatter().hear(1, 1)
    clatter = Clatter()
    assert 0 < sum(bool(clatter.hear(6, 2)) for _ in range(60)) <= 12
