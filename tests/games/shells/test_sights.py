"""What is seen on the crate, without a screen."""

import itertools
import math

import numpy as np
import pytest
from msgspec.structs import replace

from parlour_games.shells import words
from parlour_games.shells.cast import CAST, HOST, character_of
from parlour_games.shells.shuffle import Step, swap_seconds
from parlour_games.shells.view import acts, ear, models, paths, scenery
from shell_play import RULES, play

OPTIONS = [{"speed": "15"}, *({"dealer": str(dealer)} for dealer in CAST)]
GLOVE = np.c_[models.glove().positions, np.ones(len(models.glove().positions))]
SHELL = np.array(models.SHELL_SIZE) * (1.05, 1.1, 1.05)  # with its seam, its lip and its tips


def every_step():
    for shells, front in itertools.product((3, 4, 5), (False, True)):
        pairs = [(a, b) for a, b in itertools.combinations(range(shells), 2) if b - a <= 2]
        doubles = [a + b for a, b in itertools.combinations(pairs, 2) if not {*a} & {*b}]
        yield from ((Step("swap", places, front), shells) for places in pairs + doubles)
        if shells == 3:
            yield from ((Step("feint", places, front), 3) for places in pairs)
            yield from ((Step("turn", places, front), 3) for places in ((0, 1, 2), (2, 1, 0)))
            yield from ((Step("swap", p, front, spin), 3) for p in pairs for spin in (-1, 1))


def sights_of_a_run(options, frames_a_step=10):
    """Each act begins where the last left off, as the director plays them."""
    state = RULES.start(options, 3)
    dealer = character_of(state)
    sight = acts.waiting(state.balls, state.shells, dealer.hands)

    def run(act, times):
        nonlocal sight
        for time in times:
            sight = act.at(time)
            yield sight

    for result in "MWWWW" if options.get("dealer") == "2" else "MW":
        state = play(state, result)
        shuffle = acts.Shuffle(state.round, dealer, sight)
        times = [0, acts.LIFT, acts.COVERED - acts.LOWER, acts.COVERED, *shuffle.steps.starts]
        for start, end in itertools.pairwise([*times, shuffle.seconds + acts.LET_GO]):
            yield from run(shuffle, np.linspace(start, end, frames_a_step))
        answer = acts.Result(state.round, sight.hands)
        yield from run(answer, np.linspace(0, answer.seconds, 30))
        if state.shells != state.round.shells:
            arrival = acts.Arrival(sight, acts.waiting(state.balls, state.shells, dealer.hands))
            yield from run(arrival, np.linspace(0, arrival.seconds, 12))


def test_the_circle_round_a_shell_holds_all_of_it():
    for mesh in (models.shell(), models.shell().light):
        assert np.hypot(mesh.positions[:, 0], mesh.positions[:, 2]).max() <= paths.RADIUS


def test_shells_never_touch_stay_on_the_crate_and_end_where_the_rules_say():
    """A path depends only on the part of the step that has passed, so this covers every speed."""
    for step, shells in every_step():
        places, parts = range(shells), np.linspace(0, 1, 201)
        tracks = np.array([[paths.along(step, p, part, shells) for part in parts] for p in places])
        for one, other in itertools.combinations(tracks, 2):
            assert np.linalg.norm(one - other, axis=1).min() > 2 * paths.RADIUS, step
        assert np.abs(tracks[..., 1]).max() + paths.RADIUS < models.CRATE[1] / 2
        assert np.allclose(tracks[:, 0], [paths.spot_of(p, shells) for p in places])
        assert np.allclose(tracks[:, -1], [paths.spot_of(step.after(p), shells) for p in places])


@pytest.mark.parametrize("options", OPTIONS, ids=str)
def test_gloves_pass_through_no_shell_and_no_other_glove_and_hide_nothing(options):
    pitch = math.radians(scenery.PITCH)
    to_screen = np.array([[1, 0], [0, math.cos(pitch)], [0, -math.sin(pitch)]])
    for sight in sights_of_a_run(options):
        gloves = [GLOVE @ np.array(hand.pose).T for hand in sight.hands]
        for one, other in itertools.combinations(gloves, 2):
            assert ((one.min(0) > other.max(0)) | (other.min(0) > one.max(0))).any()
        points = np.vstack(gloves)
        for shell in sight.shells:
            inside = (points @ np.linalg.inv(np.array(shell.pose)).T)[:, :3] / SHELL
            assert (np.linalg.norm(inside, axis=1) > 1)[inside[:, 1] > 0].all()
        outlines = [(seen.min(0), seen.max(0)) for seen in (g[:, :3] @ to_screen for g in gloves)]

        def is_clear(x, y, z, outlines=outlines):
            at = np.array([x, y, z]) @ to_screen
            return not any(((low < at) & (at < high)).all() for low, high in outlines)

        assert all(is_clear(x, models.BALL_RADIUS, z) for x, z in sight.balls)
        for x, z in (shell.spot for shell in sight.shells if not shell.lift):
            marks = itertools.product((-0.8, 0, 0.8), ((0.1, 0.6), (0.6, 0), (0.9, -0.4)))
            assert sum(is_clear(x + dx, y, z + dz) for dx, (y, dz) in marks) >= 4


@pytest.mark.parametrize("options", OPTIONS, ids=str)
def test_a_covered_sight_is_the_same_wherever_the_ball_is_but_for_a_pass(options):
    state = play(RULES.start(options, 1), "WW")
    played, dealer = state.round, character_of(state)
    shuffles = []
    for start in range(played.shells):
        second = None if played.second_start is None else (start + 1) % played.shells
        other = replace(played, start=start, second_start=second)
        before = acts.waiting(other.starts, played.shells, dealer.hands)
        shuffles.append(acts.Shuffle(other, dealer, before))
    for time in np.linspace(acts.COVERED, shuffles[0].seconds + 1, 150):
        first, *others = sights = [shuffle.at(time) for shuffle in shuffles]
        assert all(sight._replace(balls=first.balls) == first for sight in others)
        is_passing = any(shell.tip for shell in first.shells)
        assert sum(len(sight.balls) for sight in sights) == 2 * is_passing


def test_a_passed_ball_touches_neither_shell_and_is_seen_to_roll_for_a_third_of_a_second():
    played = replace(
        play(RULES.start({}, 1), "W").round, speed=22, start=0, steps=(Step("pass", (0, 1)),)
    )
    shuffle = acts.Shuffle(played, HOST, acts.waiting([0], 3, 2))
    sights = [shuffle.at(time) for time in np.arange(acts.COVERED, shuffle.seconds, 1 / 60)]
    assert len({sight.balls[0] for sight in sights if sight.balls}) >= 20
    for sight in (each for each in sights if each.balls):
        for shell in sight.shells:
            points = np.array(models.shell().placed(shell.pose).positions)
            centre = (sight.balls[0][0], models.BALL_RADIUS, 0)
            assert np.linalg.norm(points - centre, axis=1).min() > models.BALL_RADIUS


@pytest.mark.parametrize("options", OPTIONS, ids=str)
@pytest.mark.parametrize("seed", range(3))
def test_the_replay_follows_every_ball_and_the_wrong_shell_through_any_trick(options, seed):
    played = play(RULES.start(options, seed), "WM").round
    replay = acts.Replay(played, acts.waiting(played.ends, played.shells, 2))
    assert min(replay.steps.lengths) >= max(0.9, 2 * swap_seconds(played.speed))
    times = np.arange(0.7, replay.seconds, 0.04)
    sights = [replay.at(time) for time in times]
    track = np.array(
        [[*sight.balls, replay.chosen_at(t)] for sight, t in zip(sights, times, strict=True)]
    )
    assert all(shell.opacity < 0.5 for sight in sights for shell in sight.shells)
    assert np.allclose(track[0, :-1], [paths.spot_of(p, played.shells) for p in played.starts])
    ends = (*played.ends, played.picks[0])
    assert np.allclose(track[-1], [paths.spot_of(p, played.shells) for p in ends])
    assert np.linalg.norm(np.diff(track, axis=0), axis=2).max() < 0.8


@pytest.mark.parametrize("seed", range(12))
def test_the_replay_finds_the_last_move_that_took_both_shells(seed):
    played = play(replace(RULES.start({}, seed), speed=9), "M").round
    replay = acts.Replay(played, acts.waiting(played.ends, 3, 2))
    middles = [sum(two) / 2 for two in itertools.pairwise(replay.steps.starts)]
    both = [n for n, t in enumerate(middles) if replay.at(t).balls[0][1] and replay.chosen_at(t)[1]]
    assert replay.crossing == max(both, default=None)


def test_steps_that_move_a_ball_differently_are_told_and_sounded_differently():
    meanings = {}
    for step, shells in (*every_step(), (Step("pass", (0, 1)), 3), (Step("swap", (), spin=1), 3)):
        sounds = tuple(ear.noises(step, shells, 1, notes=True))
        meaning = [step.after(place) for place in range(shells)]
        for form in (words.step_words(step), sounds):
            assert meanings.setdefault((shells, form), meaning) == meaning
    low, high = (
        noise for noise in ear.noises(Step("swap", (0, 2)), 3, 1, notes=True) if noise.name == "pop"
    )
    assert low.pan < 0 < high.pan and low.pitch < high.pitch
