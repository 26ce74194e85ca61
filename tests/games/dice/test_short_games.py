"""The games that a daily and a duel are made of, and the pebbles of the jar's duel."""

import random

import pytest
from msgspec.structs import replace

from dice_levelling.bots import lookahead_bot
from parlour import Best, IllegalMove, Moment
from parlour.core.progress import Notes
from parlour_games.dice.bests import card_line
from parlour_games.dice.board import rules as board
from parlour_games.dice.board.moves import Dealt, Hold
from parlour_games.dice.jar.contests import DUEL, medal_of
from parlour_games.dice.jar.ladder import PEBBLE
from parlour_games.dice.jar.rules import Crumbled, Drop, JarRules, Pelt, RanOut, Tick
from parlour_games.dice.length import SHORT
from staging.staged_jar import jar

JAR = JarRules()


def ticks(state, count, **report):
    events = []
    for _ in range(count):
        state, new = JAR.apply(state, Tick(tuple(die.pose for die in state.dice), **report))
        events += new
    return state, events


def test_a_short_board_deals_thirty_pieces_and_holding_gains_none():
    anchors = []
    for holds in (False, True):
        state, rng = board.RULES.start(SHORT, 3), random.Random(1)
        dealt = [state.piece[0]]
        while not state.is_over:
            move = Hold() if holds and not state.dealt - 1 else lookahead_bot(state, rng)
            state, events = board.RULES.apply(state, move)
            dealt += [event.piece[0] for event in events if isinstance(event, Dealt)]
        assert (state.placed, state.piece, state.held, state.next_piece) == (30, (), (), ())
        assert board.RULES.outcome(state).score == state.score > 0
        anchors.append(dealt)
    assert anchors[0] == anchors[1] and len(anchors[0]) == 30


def test_a_short_jar_ends_three_seconds_after_its_fiftieth_die():
    state, _ = JAR.apply(replace(JAR.start(SHORT, 1), drops=49), Drop(0))
    state, _ = ticks(state, 179)
    with pytest.raises(IllegalMove):
        JAR.apply(state, Drop(0))
    assert JAR.outcome(state) is None
    state, events = ticks(state, 1)
    assert events == [RanOut()] and JAR.outcome(state).headline == "Out of dice"


@pytest.mark.parametrize(("rolling", "hits"), [(0, 1), (10, 0)])
def test_a_die_that_has_to_roll_to_its_match_is_no_hit(rolling, hits):
    state, _ = JAR.apply(replace(jar((0, 0, 1)), limit=50), Drop(0))
    state, _ = ticks(state, 1 + rolling, struck=(1,))
    state, (merged,) = ticks(state, 9, contacts=((0, 1),))
    assert (merged.die.rung, state.hits) == (1, hits)


def test_the_medals_go_by_hits_and_not_by_points():
    short = replace(JAR.start(SHORT, 1), score=999)
    medals = [medal_of(replace(short, hits=hits)) for hits in (10, 11, 13, 14, 17, 18)]
    assert medals == [None, "bronze", "bronze", "silver", "silver", "gold"]


@pytest.mark.parametrize(("rung", "sent"), [(3, []), (4, [Pelt(1)]), (5, [Pelt(2)])])
def test_only_a_big_merge_sends_pebbles(rung, sent):
    state, events = ticks(jar((rung, -2, 4), (rung, 2, 4)), 9, contacts=((0, 1),))
    assert DUEL.attack.moves(Moment(state, events, None, Notes({}))) == sent


def test_pebbles_change_neither_the_deal_nor_a_combo_and_never_merge():
    before = replace(JAR.start({}, 1), combo=2)
    state, _ = ticks(JAR.apply(before, Pelt(2))[0], 20, struck=(0, 1), contacts=((0, 1),))
    assert [die.rung for die in state.dice] == [PEBBLE] * 2
    assert replace(state, dice=(), made=0) == before


def test_a_merge_breaks_the_pebbles_beside_it_and_no_others():
    state = jar((0, 0, 1), (0, 2, 1), (PEBBLE, 4, 1), (PEBBLE, 9, 1))
    after, (_, crumbled) = ticks(state, 9, contacts=((0, 1),))
    assert crumbled == Crumbled(state.dice[2:3]) and [die.id for die in after.dice] == [3, 4]


def test_a_best_under_earlier_rules_stands_in_until_there_is_one_under_todays():
    assert card_line("Jar", Best(), False, Best(4200)) == "Jar: 4,200 (earlier)"
    assert card_line("Jar", Best(90), False, Best(4200)) == "Jar: 90"
    assert card_line("Jar", Best(), True, Best()) is None
