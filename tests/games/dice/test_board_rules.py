import random
from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

import balance_dice
from dice_levelling import bots
from parlour import IllegalMove, Rng, find_modes
from parlour.core.jobs import finish
from parlour.core.session import Session
from parlour_games.dice.board.advice import hint
from parlour_games.dice.board.dealing import deal
from parlour_games.dice.board.grid import JEWEL, Exploded, Merged, written
from parlour_games.dice.board.moves import Dealt, HammerEarned, Held, Hold, Place, Smash, Smashed
from parlour_games.dice.board.rules import RULES
from staging.staged_dice import LONG_CHAIN, NO_ROOM, TRAYS, tray

RIGHT, DOWN, LEFT, UP = range(4)
CHEQUERED = "12121 21212 12121 21212 12121"


def after(rows, piece, cell, turn=RIGHT):
    """The board, written as it is given, and the merges."""
    state, events = RULES.apply(tray(rows, piece), Place(cell, turn))
    text = written(state.cells)
    rows = " ".join(text[start : start + 5] for start in range(0, 25, 5))
    while rows.endswith(" ....."):
        rows = rows[:-6]
    return rows, [event for event in events if isinstance(event, Merged | Exploded)]


@pytest.mark.parametrize(
    ("turn", "expected"),
    [
        (RIGHT, "..... .12.."),
        (DOWN, "..... .1... .2..."),
        (LEFT, "..... 21..."),
        (UP, ".2... .1..."),
    ],
)
def test_a_double_turns_about_its_anchor(turn, expected):
    assert after("", "12", 6, turn) == (expected, [])


@pytest.mark.parametrize(
    "move",
    [
        Place(0),
        Place(1, LEFT),
        Place(4, RIGHT),
        Place(5, LEFT),
        Place(2, UP),
        Place(22, DOWN),
        Place(25),
        Place(-1),
        Place(12, 4),
        Place(12, from_hold=True),
    ],
)
def test_a_piece_goes_only_on_free_cells_of_the_board(move):
    with pytest.raises(IllegalMove):
        RULES.apply(tray("3", "12"), move)


@pytest.mark.parametrize(
    ("rows", "cell", "expected"),
    [
        ("22...", 2, "..3.."),
        ("2.2..", 1, ".3..."),
        ("2.... 2....", 6, "..... .3..."),
        (".2... 2.22. .2...", 6, "..... .3..."),
        ("2....", 1, "22..."),
        ("2.2..", 6, "2.2.. .2..."),
        ("...22", 5, "...22 2...."),
    ],
    ids=["row", "between", "corner", "any shape", "two", "diagonal", "round the edge"],
)
def test_three_or_more_that_touch_merge_on_the_cell_played(rows, cell, expected):
    assert after(rows, "2", cell)[0] == expected


@pytest.mark.parametrize(("piece", "cell", "turn"), [("14", 6, RIGHT), ("41", 7, LEFT)])
def test_when_both_halves_merge_the_lower_goes_first(piece, cell, turn):
    rows, steps = after(".14.. ..... .14..", piece, cell, turn)
    assert rows == "..... .25.."
    assert [(step.value, step.combo) for step in steps] == [(2, 1), (5, 2)]


def test_the_lower_half_going_first_can_complete_the_higher():
    rows, steps = after(".12.. ..... .1...", "21", 7, LEFT)
    assert (rows, [step.into for step in steps]) == ("..... ..3..", [6, 7])


@pytest.mark.parametrize(("cell", "turn", "expected"), [(1, RIGHT, ".4..."), (2, LEFT, "..4..")])
def test_halves_in_one_group_land_on_the_anchor(cell, turn, expected):
    assert after("3....", "33", cell, turn)[0] == expected


def test_the_other_half_merges_on_its_own_cell():
    assert after("...55", "15", 1)[0] == ".16.."


def test_a_chain_climbs_to_a_jewel_with_a_rising_combo():
    rows, steps = after("..4.. ..4.. 55.66", "4", 12)
    assert rows == "..... ..... ..J.."
    assert [(step.value, step.combo, step.points) for step in steps] == [
        (5, 1, 120),
        (6, 2, 300),
        (JEWEL, 3, 540),
    ]


def test_three_jewels_clear_the_nine_cells_around_them():
    rows, steps = after("12J21 21J12 66.34 21212 12121", "6", 12)
    assert rows == "12.21 2...2 ....4 2...2 12121"
    assert steps[-1].points == 2 * (210 + 500)


@pytest.mark.parametrize(
    ("rows", "cell", "expected"),
    [
        (".6612 J1212 J2121", 0, "...12 ..212 .2121"),
        ("66.JJ 21212 12121", 2, "..... 2...2 12121"),
        ("..... 1.... ....J 3212J 1266.", 24, "..... 1.... ..... 321.. 12..."),
    ],
)
def test_an_explosion_stops_at_the_edges(rows, cell, expected):
    assert after(rows, "6", cell)[0] == expected


def test_four_jewels_clear_the_whole_board_and_the_score_adds_up():
    before = TRAYS[LONG_CHAIN]
    state, _ = RULES.apply(before, Place(12))
    assert not any(state.cells)
    assert state.score - before.score == 4 + 120 + 300 + 540 + 4 * (280 + 2000)
    assert state.held == before.held


def dealt(count):
    return [deal(count, Rng.seeded(seed))[0] for seed in range(1500)]


def test_fives_and_sixes_come_in_later_and_jewels_never():
    early, later, late = (Counter(v for piece in dealt(n) for v in piece) for n in (0, 20, 500))
    assert (set(early), set(later), set(late)) == (
        {1, 2, 3, 4},
        {1, 2, 3, 4, 5},
        {1, 2, 3, 4, 5, 6},
    )
    assert {len(piece) for piece in dealt(0)} == {1, 2}


def test_a_double_with_no_room_arrives_as_its_anchor():
    crowded = [
        replace(tray(CHEQUERED.replace("1", "."), "5"), rng=Rng.seeded(n)) for n in range(20)
    ]
    assert {len(state.next_piece) for state in crowded} == {1, 2}
    for state in crowded:
        coming = state.next_piece
        assert RULES.apply(state, Place(0))[1][-1] == Dealt(coming[:1], cut=len(coming) > 1)


@pytest.mark.parametrize("bot", [bots.random_bot, bots.lookahead_bot, bots.planning_bot])
def test_the_pieces_depend_on_the_seed_alone_and_next_never_lies(bot):
    stream, rng = [], Rng.seeded(4)
    for count in range(100):
        piece, rng = deal(count, rng)
        stream.append(piece)
    state, luck, count = RULES.start({}, 4), random.Random(1), 1
    while not state.is_over and count < len(stream):
        assert state.next_piece == stream[count]
        state, events = RULES.apply(state, bot(state, luck))
        for event in (event for event in events if isinstance(event, Dealt)):
            assert event.piece == (stream[count][:1] if event.cut else stream[count])
            count += 1
    assert count > 12


def test_a_seed_deals_these_pieces_everywhere():
    state, pieces = RULES.start({}, 1), []
    for _ in range(6):
        pieces.append(state.piece)
        state, _ = RULES.apply(state, RULES.moves(state)[0])
    assert pieces == [(1,), (3, 2), (2,), (2,), (1, 1), (2, 2)]


def test_hold_takes_the_piece_and_deals_and_then_swaps():
    state, events = RULES.apply(tray("", "56"), Hold())
    assert (state.held, events) == ((5, 6), (Held(False), Dealt(state.piece)))
    swapped, events = RULES.apply(state, Hold())
    assert (swapped, events) == (replace(state, piece=state.held, held=state.piece), (Held(True),))


def test_playing_from_hold_keeps_the_piece_and_deals_nothing():
    before = tray("", "1", held="23")
    state, _ = RULES.apply(before, Place(0, DOWN, from_hold=True))
    assert (state.cells[0], state.cells[5], state.piece, state.held, state.rng) == (
        2,
        3,
        (1,),
        (),
        before.rng,
    )


ONE_GAP = "." + CHEQUERED[1:]


def test_a_double_that_does_not_fit_is_not_the_end_while_hold_can_deal_a_single():
    state = tray(ONE_GAP, "56")
    assert (RULES.outcome(state), RULES.moves(state), finish(hint(state))) == (
        None,
        [Hold()],
        Hold(),
    )
    state, _ = RULES.apply(state, Hold())
    assert Place(0) in RULES.moves(state)


def test_a_held_single_keeps_the_game_going():
    assert RULES.moves(tray(ONE_GAP, "56", held="4")) == [Place(0, from_hold=True), Hold()]


@pytest.mark.parametrize(
    "state", [tray(ONE_GAP, "56", held="34"), tray(CHEQUERED, "5"), tray(CHEQUERED, "5", held="4")]
)
def test_the_game_ends_when_nothing_fits(state):
    state = replace(state, score=77)
    assert (RULES.outcome(state).score, RULES.moves(state)) == (77, [])
    with pytest.raises(IllegalMove, match="over"):
        RULES.apply(state, Hold())


def test_filling_the_last_cell_with_a_merge_is_not_the_end():
    assert RULES.outcome(RULES.apply(tray(ONE_GAP, "2"), Place(0))[0]) is None


def largest_huddle(cells):
    """Any group of three holds a die with two equal neighbours."""
    grid = {(i % 5, i // 5): value for i, value in enumerate(cells) if value}
    sides = ((1, 0), (-1, 0), (0, 1), (0, -1))
    return max(
        (sum(grid.get((x + dx, y + dy)) == v for dx, dy in sides) for (x, y), v in grid.items()),
        default=0,
    )


@given(seed=st.integers(), rng=st.randoms(use_true_random=True), care=st.sampled_from([0, 0.8]))
def test_no_group_of_three_is_left_standing_and_undo_is_exact(seed, rng, care):
    session, states = Session.start(find_modes()["dice/board"], {}, seed), []
    while session.outcome is None and len(states) < 150:
        states.append(session.state)
        careful = rng.random() < care
        events = session.play(
            finish(hint(session.state)) if careful else rng.choice(RULES.moves(session.state))
        )
        assert largest_huddle(session.state.cells) < 2
        assert session.state.score == states[-1].score + sum(
            getattr(e, "points", 0) for e in events
        )
    session = Session.load(session.mode, session.save())
    while states:
        session.undo()
        assert session.state == states.pop()


def test_the_hint_takes_the_chain_and_does_not_peek_at_the_deal():
    state = tray("..4.. ..4.. 55.66", "1", held="4")
    assert {finish(hint(replace(state, rng=Rng.seeded(n)))) for n in range(5)} == {
        Place(12, from_hold=True)
    }


@pytest.mark.parametrize(
    ("rows", "piece", "held", "earned"),
    [
        ("..1.. ..1.. 22.33", "1", 0, [HammerEarned(1)]),
        ("..... ..... 66...", "6", 1, [HammerEarned(2)]),
        ("..... ..... 66...", "6", 2, []),
        ("..1.. ..1.. 22...", "1", 0, []),
    ],
    ids=["three merges", "a jewel", "two at most", "two merges"],
)
def test_good_play_earns_a_hammer(rows, piece, held, earned):
    state, events = RULES.apply(replace(tray(rows, piece), hammers=held), Place(12))
    assert [event for event in events if isinstance(event, HammerEarned)] == earned
    assert state.hammers == held + len(earned)


def test_a_hammer_breaks_one_die_and_changes_nothing_else():
    before = replace(tray("J2", "1", held="3", score=9), hammers=2)
    assert RULES.apply(before, Smash(0)) == (
        replace(before, cells=tray(".2", "1").cells, hammers=1),
        (Smashed(0, JEWEL),),
    )


@pytest.mark.parametrize(("hammers", "cell"), [(0, 0), (1, 1), (1, -25), (1, 25)])
def test_a_hammer_needs_to_be_held_and_needs_a_die(hammers, cell):
    with pytest.raises(IllegalMove):
        RULES.apply(replace(tray("3", "1"), hammers=hammers), Smash(cell))


def test_a_full_board_is_not_the_end_while_a_hammer_is_left_and_the_hint_uses_it_well():
    state = TRAYS[NO_ROOM]
    assert RULES.moves(state) == [Hold(), *map(Smash, range(25))]
    for _ in range(2):
        state = RULES.apply(state, finish(hint(state)))[0]
    assert state.best_chain and state.hammers


@pytest.mark.parametrize(
    ("rows", "piece", "cell", "expected"),
    [
        ("22.o. o...o ..o..", "2", 2, "..3.. ....o ..o.."),
        ("22.e. ...a.", "2", 2, "..35. ...a."),
        ("bb...", "2", 2, "bb2.."),
        ("11.bb ...2.", "1", 2, "..3.2"),
        ("11.e5 ....5", "1", 2, "..26."),
        ("55...", "W", 2, "..6.."),
        ("22.33", "W", 2, "..4.."),
        ("1.2..", "W", 1, "1W2.."),
        ("1W2..", "2", 3, "1..3."),
        ("WW...", "W", 2, "WWW.."),
        ("JJ.#o .ao..", "W", 2, "...#o"),
    ],
    ids=[
        "a merge breaks the stones beside its group",
        "and thaws the dice",
        "frozen dice do not merge",
        "a thawed die joins the chain",
        "or starts one of its own",
        "a wild die matches anything",
        "the lowest value first",
        "or it waits",
        "until a die comes",
        "wild dice alone have no value",
        "a blast clears obstacles and leaves the board's shape",
    ],
)
def test_stones_ice_and_wild_dice(rows, piece, cell, expected):
    assert after(rows, piece, cell)[0] == expected


@pytest.mark.parametrize(
    ("turn", "expected"),
    [
        (RIGHT, "..... .12.. .3..."),
        (DOWN, "..... 31... .2..."),
        (LEFT, ".3... 21..."),
        (UP, ".2... .13.."),
    ],
)
def test_a_piece_of_three_is_a_corner_that_turns_about_its_anchor(turn, expected):
    assert after("", "123", 6, turn)[0] == expected


def test_the_balance_holds_on_a_few_seeds():
    games = [balance_dice.endless_games(bot, 30) for bot in (bots.random_bot, bots.lookahead_bot)]
    assert all(game.is_over for each in games for game in each)
    assert all(balance_dice.endless_aims(*games).values())
    assert not any(balance_dice.endless_aims(*games[::-1]).values())
