import random
from collections import Counter
from functools import cache
from itertools import combinations

import pytest
from msgspec.structs import replace

from mahjong_play import board, worth
from parlour import IllegalMove
from parlour.core.jobs import finish
from parlour.core.progress import Notes
from parlour_games.mahjong import advice, starting
from parlour_games.mahjong.advice import advise
from parlour_games.mahjong.faces import sum_of
from parlour_games.mahjong.facts import facts_of
from parlour_games.mahjong.laying import lay
from parlour_games.mahjong.levels import LEVELS as LEVEL_LIST
from parlour_games.mahjong.levels import TITLES
from parlour_games.mahjong.options import for_level, with_defaults
from parlour_games.mahjong.progress import Attempt, Record, Tally
from parlour_games.mahjong.rules import MahjongRules, Match, Mismatch, Mismatched, Shuffle, Shuffled
from parlour_games.mahjong.shape import Shape, members

RULES = MahjongRules()
LEVELS = range(1, 37)
# Matching the two loose tiles leaves the other two on top of each other.
TRAP = board(
    {(0, 0, 0): "5", (0, 0, 1): "2 + 3", (4, 0, 0): "4 + 1", (8, 0, 0): "5"}, ((1, 2), (0, 3))
)


def deal(level, seed):
    return RULES.start({"level": str(level)}, seed)


def with_dead_ends(layout, seed):
    """As released saves and classic tiles have them."""
    state = RULES.start({"layout": layout}, seed)
    pairs = [(str(n // 2), str(n // 2)) for n in range(state.pairs_left)]
    laid, _ = lay(pairs, state.shape, state.present, state.rng, gather=False)
    return replace(state, faces=laid.faces, solution=laid.solution)


def play(state, *pairs):
    for pair in pairs:
        assert worth(state.faces[pair[0]]) == worth(state.faces[pair[1]])
        state, _ = RULES.apply(state, Match(*pair))
    return state


def wander(state, player, moves=999):
    while moves and (pairs := state.open_pairs()):
        state, moves = play(state, player.choice(pairs)), moves - 1
    return state


def is_free(places, tile, present):
    """Straight from the rule book."""
    x, y, z = places[tile]
    others = [places[t] for t in present if abs(places[t][1] - y) < 2]
    covered = any(abs(ox - x) < 2 and oz > z for ox, _, oz in others)
    return not covered and not {x - 2, x + 2} <= {ox for ox, _, oz in others if oz == z}


def can_be_won(state):
    """By trying everything."""

    @cache
    def wins(present):
        free = [t for t in present if is_free(state.places, t, present)]
        pairs = (p for p in combinations(free, 2) if len({values[t] for t in p}) == 1)
        return not present or any(wins(present - set(pair)) for pair in pairs)

    values = {tile: worth(state.faces[tile]) for tile in members(state.present)}
    return wins(frozenset(values))


@pytest.mark.parametrize("seed", range(20))
def test_a_tile_is_free_with_nothing_on_it_and_a_side_open(seed):
    rng = random.Random(seed)
    places = []
    for _ in range(80):
        x, y, z = rng.randrange(9), rng.randrange(7), rng.randrange(3)
        if all(abs(x - a) > 1 or abs(y - b) > 1 or z != c for a, b, c in places):
            places.append((x, y, z))
    present = rng.getrandbits(len(places)) | rng.getrandbits(len(places))
    tiles = list(members(present))
    assert Shape(places).free(present) == [t for t in tiles if is_free(places, t, tiles)]


@pytest.mark.parametrize(
    ("pair", "why"),
    [((0, 2), "blocked"), ((2, 2), "two tiles"), ((2, 9), "two tiles"), ((-1, 2), "two tiles")],
)
def test_a_match_takes_two_free_tiles(pair, why):
    with pytest.raises(IllegalMove, match=why):
        RULES.apply(TRAP, Match(*pair))


def test_a_mismatch_takes_two_free_unequal_tiles_and_changes_nothing():
    state = replace(TRAP, faces=("6", "2 + 3", "5", "6"))
    assert RULES.apply(state, Mismatch(1, 3)) == (state, (Mismatched((1, 3), ("2 + 3", "6")),))
    for pair, why in (((1, 2), "is equal"), ((0, 2), "blocked"), ((1, 1), "two tiles")):
        with pytest.raises(IllegalMove, match=why):
            RULES.apply(state, Mismatch(*pair))


def test_unequal_tiles_do_not_match():
    with pytest.raises(IllegalMove, match="not equal"):
        RULES.apply(replace(TRAP, faces=("6", "2 + 3", "5", "6")), Match(1, 3))


def test_points_grow_with_the_run_and_start_again_after_a_miss():
    state, points = deal(12, 1), []
    for number, pair in enumerate(state.solution[:15]):
        state, (event,) = RULES.apply(state, Match(*pair, after_miss=number == 13))
        points.append(event.points)
    assert points == [*range(10, 31, 2), 30, 30, 10, 12]
    assert state.score == sum(points)


def test_a_board_without_moves_is_not_over_and_its_shuffle_finds_new_places():
    stuck = play(TRAP, (2, 3))
    assert RULES.outcome(stuck) is None and list(RULES.moves(stuck)) == [Shuffle()]
    after, events = RULES.apply(stuck, Shuffle())
    assert events == (Shuffled(moved=True),) and after.score == stuck.score
    assert RULES.outcome(play(after, *after.open_pairs())).result == "won"


@pytest.mark.parametrize("level", LEVELS)
def test_every_deal_is_cleared_by_following_hints(level):
    for seed in range(3):
        state = first = deal(level, seed)
        while RULES.outcome(state) is None:
            state = play(state, finish(advise(state)).pair)
        assert not state.present and not list(RULES.moves(state))
    assert deal(level, seed) == first != deal(level, seed + 1)


@pytest.mark.parametrize("level", LEVELS)
def test_a_shuffle_after_random_play_keeps_the_tiles_and_leaves_a_win(level):
    for seed in range(6):
        player, state = random.Random(seed), deal(level, seed)
        while (state := wander(state, player, player.randrange(60))).pairs_left:
            after, (event,) = RULES.apply(state, Shuffle())
            tiles = [Counter(s.faces[t] for t in members(s.present)) for s in (state, after)]
            assert tiles[0] == tiles[1] and event.moved == (after.present != state.present)
            assert RULES.outcome(play(after, *after.solution))
            state = after


@pytest.mark.parametrize("level", LEVELS)
def test_hints_lead_to_a_win_from_wherever_the_player_has_strayed(level):
    for seed in range(3):
        player, trail = random.Random(seed), [with_dead_ends(LEVEL_LIST[level - 1].layout, seed)]
        for _ in range(trail[0].pairs_left * 2 // 3):
            if trail[-1].open_pairs():
                trail.append(wander(trail[-1], player, 1))
        found = finish(advise(trail[-1]))
        state = trail[-1 - found.back]
        while state.pairs_left:
            found = finish(advise(state, found.plan))
            state = play(state, found.pair)


def test_the_search_agrees_with_trying_everything_and_goes_back_no_further_than_needed():
    verdicts = Counter()
    for seed in range(200):
        player = random.Random(seed)
        trail = [with_dead_ends(player.choice(["tower", "heart", "twins"]), seed)]
        while trail[-1].pairs_left > 7 and trail[-1].open_pairs():
            trail.append(wander(trail[-1], player, 1))
        found, winnable = finish(advise(trail[-1])), can_be_won(trail[-1])
        verdicts[winnable] += 1
        assert (found.pair is not None, found.lost) == (winnable, not winnable)
        assert RULES.outcome(play(trail[-1 - found.back], *found.plan))
        assert winnable or not can_be_won(trail[-found.back])
    assert min(verdicts[True], verdicts[False]) >= 10


def test_a_search_that_runs_out_of_budget_does_not_call_the_board_lost(monkeypatch):
    assert finish(advise(play(TRAP, (2, 3))))[1:] == (1, True)
    monkeypatch.setattr(advice, "BUDGET", 0)
    assert finish(advise(play(TRAP, (2, 3))))[1:] == (1, False)


def test_a_practice_draws_on_each_of_its_topics_and_on_no_other():
    state = RULES.start({"topics": "x2, x5,x10", "layout": "palace"}, 1)
    sums = {plain.face for face in state.faces if (plain := sum_of(face))}
    tables = [set(facts_of(topic)) for topic in ("x2", "x5", "x10")]
    assert state.level is None and len(state.faces) == 144
    assert sums <= set.union(*tables) and all(len(sums & table) >= 8 for table in tables)
    assert RULES.start({"topics": ",".join(TITLES)}, 1).pairs_left == 23


@pytest.mark.parametrize(
    "options",
    [
        {"level": "37"},
        {"topics": "x13"},
        {"topics": ","},
        {"layout": "nowhere"},
        {"layout": '{"name": 1}'},
    ],
)
def test_bad_options_are_refused(options):
    with pytest.raises(ValueError):
        RULES.start(options, 1)


def test_a_missed_fact_comes_back_in_practice_until_it_is_mastered_and_never_changes_a_level():
    progress, practice = Notes({}), with_defaults(topics="tables", layout="heart")

    def attempt(faces, how):
        progress.update(Record, lambda now: now.after_attempt("tables", faces, how))

    def dealt():
        options = starting.prepare(practice, progress)
        return sum("7 × 8" in RULES.start(options, seed).faces for seed in range(20))

    usual = dealt()
    attempt(["7 × 8", "6 × 9"], "wrong")
    attempt(["6 × 9"], "wrong")
    assert progress.get(Record).to_work_on() == ["6 × 9", "7 × 8"]
    assert starting.prepare(for_level(24), progress) == for_level(24)
    for _ in range(3):
        assert dealt() == 20 > 2 * usual
        attempt(["7 × 8"], "right")
    assert dealt() < 10 and progress.get(Record).topics == {"tables": Tally(right=3, wrong=2)}


@pytest.mark.parametrize(
    ("level", "attempt", "stars"),
    [
        (1, Attempt(misses=(6,)), [True, True, True]),
        (1, Attempt(misses=(6, 6)), [True, False, False]),
        (36, Attempt(misses=(1,) * 8, hinted=True), [True, True, False]),
        (36, Attempt(misses=(1,) * 9), [True, False, False]),
        (1, Attempt(revealed=(6, 5), hinted=True), [True, False, False]),
    ],
)
def test_stars_are_for_clearing_accuracy_and_no_hint(level, attempt, stars):
    assert list(attempt.stars(deal(level, 1))) == stars


def test_each_world_starts_open_and_a_cleared_level_opens_the_next_and_keeps_its_bests():
    now = Record().after_level(7, 3, 90).after_level(7, 1, 60)
    assert [level for level in LEVELS if now.is_open(level)] == [1, 7, 8, 13, 19, 25, 31]
    assert (now.levels[7].stars, now.levels[7].seconds) == (3, 60)


def test_bonds_to_10_are_shown_as_sums_too():
    assert all(sum("+" in face for face in deal(6, seed).faces) >= 5 for seed in range(10))
