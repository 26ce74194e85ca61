"""The Shell Game between two people, under the house rule, in its daily and in its looks."""

from collections import Counter

import pytest

from parlour import IllegalMove
from parlour.driver import Driver
from parlour_games.shells import teaching
from parlour_games.shells.contest import MOVES
from parlour_games.shells.progress import Hearing, Record, Seen
from parlour_games.shells.rules import Leave, Pick, Rehearse, Start
from parlour_games.shells.view.looks import LOOKS, STYLES
from playing import press, way_to
from shell_play import RULES, after, ball, can_pick, play, wait_for
from shell_players import eyes

pytestmark = pytest.mark.usefixtures("slow_display")

ROUTINE = ("1-2", "1-3", "feint", "2-3", "turn", "1-3")
SWITCH = ("settings", "tab/house", "rule/no-betting", "back")


def duel(seed=1, handicap=0):
    return RULES.start(teaching.DUEL.one_table(handicap), seed)


def begun(state, routine=ROUTINE):
    return after(state, *map(Rehearse, routine), Start())


def guessed(state, results):
    for result in results:
        state = begun(state)
        state = after(state, Pick((state.round.end + (result == "M")) % 3))
    return state


def use(driver, device, target):
    wait_for(driver, target)
    if device in ("mouse", "touch"):
        (driver.click if device == "mouse" else driver.tap)(target)
        return
    button, accept = (driver.pad, "a") if device == "pad" else (driver.press, "enter")
    button("down")
    for way in way_to(driver.probe.scene.attention, driver.probe.targets, target):
        button(way)
    button(accept)


@pytest.mark.parametrize(
    ("results", "seat"),
    [("WMWMWM", 1), ("MWWWWW", 0), ("WWMMWWMW", 0), ("WWWWWWWW", None)],
)
def test_most_finds_win_and_a_tie_gets_one_more_round(results, seat):
    assert RULES.outcome(guessed(duel(), results[:-1])) is None
    assert RULES.outcome(guessed(duel(), results)).seat == seat


def test_the_moves_come_before_the_start_and_only_in_a_duel():
    made = after(duel(), *map(Rehearse, ROUTINE))
    for state, move in (
        (duel(), Start()),
        (made, Rehearse("1-2")),
        (guessed(duel(), "W"), Leave()),
        (RULES.start({}, 1), Rehearse("1-2")),
    ):
        with pytest.raises(IllegalMove):
            RULES.apply(state, move)


@pytest.mark.parametrize("routine", [ROUTINE, ["feint"] * MOVES, ["1-2"] * MOVES])
def test_knowing_the_moves_and_the_start_tells_the_guesser_nothing(routine):
    rounds = [begun(duel(seed), routine).round for seed in range(900)]
    ways = Counter((played.start, played.end) for played in rounds)
    assert len(ways) == 9 and max(ways.values()) < 130


@pytest.mark.parametrize(("handicap", "speeds"), [(0, [12, 12]), (2, [8, 12]), (-3, [12, 6])])
def test_a_handicap_slows_only_what_the_helped_player_watches(handicap, speeds):
    first = duel(handicap=handicap)
    assert [begun(state).round.speed for state in (first, guessed(first, "W"))] == speeds


@pytest.mark.parametrize(
    ("size", "devices"), [((1280, 720), ("mouse", "keys")), ((800, 1280), ("pad", "touch"))]
)
def test_a_watcher_beats_a_lazy_guesser_across_a_restart(tmp_path, size, devices):
    def take_turn(driver):
        contest = driver.state.contest
        for sleight in ROUTINE[len(contest.moves) :]:
            use(driver, devices[contest.shuffler], f"move/{sleight}")
        use(driver, devices[contest.guesser], "start")
        place = driver.state.round.end if contest.guesser else 0
        use(driver, devices[contest.guesser], f"shell/{place}")
        driver.settle()

    with Driver(tmp_path, size) as driver:
        driver.play("shells", seed=2, players=2)
        driver.settle()
        take_turn(driver)
        press(driver, "shell/1", "shell/0")
        saved = driver.state
        assert saved.contest.moves[0].places == (0, 1) and not ball(driver)
    with Driver(tmp_path, size) as driver:
        driver.play("shells")
        driver.settle()
        assert driver.state == saved
        while not driver.outcome:
            take_turn(driver)
        assert driver.outcome.seat == 1 and "Guest 2 wins!" in driver.texts
        progress = driver.progress("shells")
        assert progress.get(Record) == Record() and progress.get(Seen) == Seen()


@pytest.mark.parametrize("seconds", [6, 12], ids=["in the shuffle", "at the pick"])
@pytest.mark.parametrize("way", ["pause resume", "back together continue"])
def test_an_interruption_shows_neither_the_ball_nor_a_move_again(driver, way, seconds):
    def wait(seconds):
        for _ in range(round(seconds * 10)):
            driver.tick(0.1, unseen=True)
        driver.tick(0.01)

    driver.play("shells", seed=1, players=2)
    press(driver, *(f"move/{sleight}" for sleight in ROUTINE))
    driver.click("start")
    wait(seconds)
    assert can_pick(driver) == (seconds == 12)
    *away, home = way.split()
    press(driver, *away)
    driver.click(home)
    for _ in range(8):
        wait(0.1)
        assert not ball(driver) and can_pick(driver) == (seconds == 12)
    wait(4)  # less than the moves take, and more than is left of them
    assert can_pick(driver)
    press(driver, f"shell/{driver.state.round.end}")
    assert driver.state.contest.found == (True,)


def test_a_duel_can_be_played_by_ear_and_is_not_assisted(driver):
    driver.progress("shells").update(Hearing, lambda _: Hearing("words"))
    driver.play("shells", seed=1, players=2)
    press(driver, *(f"move/{sleight}" for sleight in ROUTINE))
    driver.click("start")
    driver.step(3)
    assert "1 and 2 swap." in driver.texts and not driver.probe.view.table.assisted


@pytest.mark.parametrize("options", [{"dealer": 2}, {"test": "eye"}, {"players": 2}])
def test_the_house_rule_spares_the_saves_and_codes_of_games_without_money(driver, options):
    driver.play("shells", seed=1, **options)
    press(driver, "move/1-2" if "players" in options else "start")
    saved, code = driver.state, driver.probe.sitting.session.code
    press(driver, "back", *SWITCH)
    if "players" in options:
        press(driver, "together", "continue")
    else:
        press(driver, "mode/shells")
    assert driver.state == saved
    press(driver, "back", "code")
    driver.type(code)
    press(driver, "play")
    assert driver.mode == "shells" and not driver.state.betting


def test_the_house_rule_takes_the_money_from_the_street_and_its_page(driver):
    press(driver, *SWITCH, "setup/shells")
    assert "no-betting" not in driver.targets and "No betting (house rule)" in driver.texts
    press(driver, "start")
    assert driver.state.is_street and not driver.state.betting
    press(driver, "back")
    driver.play("shells", betting="on")
    assert driver.mode is None


@pytest.mark.parametrize(
    ("results", "tier"), [("WMM", None), ("WWMM", "bronze"), ("WMWWW", "silver"), ("WWWW", "gold")]
)
def test_the_medals_of_the_daily_pass_over_its_practice_round(results, tier):
    end = play(RULES.start(teaching.daily(0), 1), "M" + results)
    assert end.is_over and teaching.medal(end) == tier


def test_a_guesser_almost_never_gets_silver():
    ends = (eyes.watching(eyes.guessing, teaching.daily(day), day) for day in range(300))
    assert sum(teaching.medal(end) in ("silver", "gold") for end in ends) <= 12


def test_every_look_has_its_style():
    assert [look.id for look in LOOKS] == list(STYLES)
