from dataclasses import replace as with_fields

import numpy as np
import pytest
from msgspec.structs import replace

from cataloguing.proofing import untranslated, words_of
from parlour import Best, find_modes
from parlour.driver import Driver
from parlour_games.shells.game import GAME
from parlour_games.shells.progress import Record
from parlour_games.shells.rules import Pick, ShellRules, Start, Started
from parlour_games.shells.view import acts, models
from playing import DEVICES, press
from shell_play import ball, can_pick, drawn
from staging.staged import games
from staging.staged_shells import FASTEST, STALL

pytestmark = pytest.mark.usefixtures("slow_display")

MONEY_SOUNDS = {"till", "coins"}
FIRST_ROUND = acts.COVERED + acts.READY + 3 * 1.5  # seconds
SIDES = ("left", "middle", "right")


def right(driver):
    return f"shell/{driver.state.round.end}"


def wrong(driver):
    return f"shell/{(driver.state.round.end + 1) % 3}"


def heard(driver):
    return [name for name, _ in driver.sounds]


def assisted(driver):
    return "Balance · assisted" in driver.texts


def said_of(driver):
    return {name: (t.label, t.value, t.state) for name, t in driver.targets.items()}


def with_ball_at(place, speed):
    class Rules(ShellRules):
        def start(self, options, seed):
            return replace(super().start(options, seed), ball=place, speed=speed)

        def apply(self, state, move):
            """The last few steps of a shuffle are enough."""
            after, events = super().apply(state, move)
            if not isinstance(move, Start):
                return after, events
            begun = replace(after.round, steps=after.round.steps[-4:])
            return replace(after, round=begun), (Started(begun),)

    return [with_fields(GAME, modes=(with_fields(GAME.modes[0], rules=Rules()),))]


@pytest.fixture
def stall(tmp_path):
    with Driver(tmp_path, games=games()) as driver:
        driver.play("shells", seed=1)
        driver.settle()
        yield driver


@pytest.mark.parametrize(("quality", "every"), [("low", 1), ("high", 25)])
def test_from_cover_to_pick_nothing_depends_on_where_the_ball_is(quality, every):
    def watch(place):
        with Driver(size=(640, 480), quality=quality, games=with_ball_at(place, 15)) as driver:
            driver.play("shells", seed=6)
            driver.settle()
            driver.press("enter")
            driver.step(1)
            revealed, seen = driver.screenshot(), []
            while ball(driver):
                driver.step(1 / 60)
            while not can_pick(driver):
                seen.append((driver.screenshot().tobytes(), driver.targets, driver.focused))
                driver.step(every / 60)
            for key in ("left", "right", "right"):
                driver.press(key)
                driver.step(0.2)
                seen.append((driver.screenshot().tobytes(), driver.targets, driver.focused))
            return driver.state.round, revealed, seen, driver.sounds

    (one, shown, *first), (other, also_shown, *second) = watch(0), watch(2)
    assert one.steps == other.steps and one.end != other.end
    assert not np.array_equal(shown, also_shown)
    assert len({picture for picture, *_ in first[0]}) > 60 / every and first == second


@pytest.mark.parametrize("device", DEVICES)
def test_a_whole_run_from_the_menu_to_the_next(driver, device):
    def use(*targets):
        for target in targets:
            DEVICES[device](driver, target)
            driver.settle()

    use("mode/shells", "bet/50", "start")
    use(right(driver))
    assert {"$150", "You win $50!"} <= set(driver.texts) and set(heard(driver)) >= MONEY_SOUNDS
    use("bet/10", "start")
    use(wrong(driver), "replay")
    assert "$140" in driver.texts and "womp" in heard(driver)
    use("bet/max", "start")
    use(right(driver), "leave")
    assert (driver.outcome.score, len(driver.history)) == (280, 7)
    use("again", "back")
    assert "Top balance: $280  ·  Best streak: 1" in driver.texts


@pytest.mark.parametrize("touch", [False, True])
def test_a_shell_answers_on_the_press_and_glows_before_it_lifts_or_the_score_tells(stall, touch):
    press(stall, "start")
    name = right(stall)
    x, y = map(round, stall.targets[name].rect.centre)
    before = stall.screenshot()[y, x].sum()
    stall.pointer_down(name, touch=touch)
    assert stall.history[-1] == Pick(stall.state.round.end)
    assert stall.screenshot()[y, x].sum() > before + 40
    stall.step(0.3)
    assert all(at[1] == 0 for at in drawn(stall, models.shell())) and "$90" in stall.texts
    stall.step(0.5)
    assert ball(stall) and any(at[1] > 2 for at in drawn(stall, models.coin()))
    stall.pointer_up(name, touch=touch)
    assert len(stall.history) == 2


def test_keys_pick_but_not_before_the_shells_have_stopped(stall):
    stall.click("start")
    stall.step(3)
    for _ in range(3):
        stall.press("3")
        stall.click("shell/1")
        stall.press("enter")
    stall.settle()
    assert stall.history == (Start(10),)
    stall.press("3")
    assert stall.history[-1] == Pick(2) and "undo" not in stall.targets


def test_a_bet_above_the_purse_cannot_be_chosen_and_an_empty_purse_offers_a_fresh_run(stall):
    press(stall, "bet/any")
    stall.type("60")
    press(stall, "done", "start")
    press(stall, wrong(stall))
    assert [stall.targets[f"bet/{n}"].enabled for n in (10, 50, "max")] == [True, False, True]
    press(stall, "bet/50", "start")
    assert stall.state.round.stake == 10
    press(stall, wrong(stall), "bet/max", "start")
    press(stall, wrong(stall))
    assert {"Out of money. Good try!", "$0", "3 rounds played"} <= set(stall.texts)
    assert len(ball(stall)) == 1
    stall.click("replay")
    stall.step(1)
    assert "again" not in stall.targets and "Your pick" in stall.texts
    press(stall, "replay", "again")
    assert (stall.state.purse, stall.state.rounds) == (100, 0)


def test_quitting_neither_refunds_the_bet_nor_changes_the_answer(tmp_path):
    with Driver(tmp_path) as driver:
        driver.play("shells", seed=1)
        press(driver, "bet/50")
        driver.click("start")
        begun = driver.state
    for showing in (1, 2):
        with Driver(tmp_path) as driver:
            driver.play("shells")
            driver.step(1)
            assert driver.state == begun and begun.purse == 50 and ball(driver)
            assert assisted(driver) == (showing == 2)


INTERRUPTIONS = {
    "pause": (lambda driver: driver.press("p"), lambda driver: driver.press("p")),
    "focus": (Driver.lose_focus, Driver.gain_focus),
    "question": (lambda driver: driver.click("restart"), lambda driver: driver.press("esc")),
}


@pytest.mark.parametrize("how", INTERRUPTIONS)
def test_a_pause_covers_the_table_and_a_second_one_in_a_round_is_assisted(stall, how):
    def interrupt(seconds):
        stall.step(seconds)
        stop, go_on = INTERRUPTIONS[how]
        stop(stall)
        assert drawn(stall, models.cloth()) and not drawn(stall, models.shell())
        stall.step(20)
        go_on(stall)
        stall.step(1)
        assert ball(stall) and not can_pick(stall) and not drawn(stall, models.cloth())

    for _ in range(2):
        stall.click("start")
        begun = stall.state
        interrupt(3)
        stall.settle()
        assert stall.state == begun and not assisted(stall)
        press(stall, right(stall))
    stall.click("start")
    interrupt(10)
    interrupt(2)
    assert assisted(stall)


def test_the_shells_are_where_the_clock_says_at_any_frame_rate_and_under_reduced_motion():
    def shells_after_three_seconds(rate, reduced):
        with Driver(games=games()) as driver:
            driver.change_setting("reduced_motion", reduced)
            driver.play("shells", seed=FASTEST)
            driver.click("start")
            for _ in range(3 * rate):
                driver.tick(1 / rate)
            return np.array(drawn(driver, models.shell()))

    usual = shells_after_three_seconds(60, False)
    assert usual[:, 2].any()
    for rate, reduced in ((12, False), (144, False), (60, True)):
        assert np.allclose(shells_after_three_seconds(rate, reduced), usual, atol=1e-4)


def test_each_move_has_its_slide_and_a_pick_and_a_win_rumble(stall):
    stall.click("start")
    stall.step(acts.COVERED + acts.READY + 0.1)
    for moves in (1, 2, 3):
        assert heard(stall).count("slide-slow") == moves and not stall.rumbles
        stall.step(1.5)
    press(stall, right(stall))
    assert len(stall.rumbles) == 2 and heard(stall).count("hollow") == 3


def test_with_no_betting_money_is_neither_seen_nor_heard_and_the_other_run_is_kept(stall):
    press(stall, "start")
    press(stall, right(stall), "setup", "no-betting")
    kept, words, earlier = stall.state, [], len(stall.sounds)

    def use(*targets):
        for target in targets:
            words.extend([*stall.texts, *(each.label for each in stall.targets.values())])
            stall.click(target)
            stall.step(0.9)
            assert not drawn(stall, models.coin())
            stall.settle()

    use("start")
    words.clear()  # The page lay over the other run.
    said = len(stall.spoken)
    for choose in (right, wrong, wrong, wrong):
        use("start")
        use(choose(stall))
    assert stall.outcome.score == 1
    use("again", "back", "mode/shells", "setup")
    assert not [w for w in stall.spoken[said:] if "dollar" in w]
    use("no-betting")
    money = [w for w in words if "$" in w or {"Bet", "Balance", "Cash", "purse"} & set(w.split())]
    assert not money and not MONEY_SOUNDS & set(heard(stall)[earlier:])
    press(stall, "continue")
    assert stall.state == kept


def test_a_run_may_start_at_a_speed_that_has_been_reached(stall):
    def offered():
        press(stall, "setup")
        return [speed for speed in (1, 5, 10, 15) if stall.targets[f"speed/{speed}"].enabled]

    for wins, speeds in ((3, [1]), (1, [1, 5])):
        for _ in range(wins):
            press(stall, "start")
            press(stall, right(stall))
        assert offered() == speeds
        press(stall, "back")
    press(stall, "setup", "speed/5", "start", "confirm")
    assert (stall.state.speed, stall.state.streak, stall.state.purse) == (5, 0, 100)
    assert not find_modes()["shells"].undo


@pytest.mark.parametrize(("keys", "place"), [("left", 0), ("left left", 1), ("up", 1)])
def test_arrows_pressed_in_the_shuffle_leave_the_focus_on_a_shell(stall, keys, place):
    stall.press("enter")
    stall.step(3)
    for key in keys.split():
        stall.press(key)
    stall.settle()
    stall.press("enter")
    assert stall.history[-1] == Pick(place)


def test_the_next_round_waits_until_a_miss_has_shown_the_ball(stall):
    press(stall, "start")
    stall.click(wrong(stall))
    while not stall.targets["start"].enabled:
        stall.step(1 / 60)
    assert sum(at[1] > 1 for at in drawn(stall, models.shell())) == 2


def test_max_stays_chosen_and_cashing_out_of_a_streak_asks_first(stall):
    press(stall, "bet/max")
    for stake in (100, 120):
        press(stall, "start")
        assert stall.state.round.stake == stake
        stall.click(right(stall), at=(0.5, 0.9))  # On its number.
        stall.settle()
    press(stall, "leave", "cancel")
    assert stall.outcome is None
    press(stall, "leave", "confirm")
    assert stall.outcome.score == 320


def test_a_run_that_lost_money_is_no_best_even_if_it_lost_less(stall):
    for bet in ("bet/50", "bet/10"):
        press(stall, bet, "start")
        press(stall, wrong(stall), "leave")
        assert stall.outcome and "New best!" not in stall.texts
        press(stall, "again")


def test_a_run_that_is_resumed_still_bets_max(stall):
    press(stall, "bet/max", "start")
    press(stall, right(stall), "back", "mode/shells", "start")
    assert stall.state.round.stake > 100


@pytest.mark.parametrize(("early", "counts"), [(0.2, True), (0.6, False)])
def test_a_pick_waits_only_if_the_shells_have_all_but_stopped(stall, early, counts):
    stall.click("start")
    stall.step(FIRST_ROUND - early)
    stall.click("shell/2")
    assert len(stall.history) == 1
    stall.settle()
    assert stall.history[1:] == (Pick(2),) * counts


def test_of_two_picks_that_wait_the_first_counts(stall):
    stall.click("start")
    stall.step(FIRST_ROUND - 0.2)
    stall.click("shell/2")
    stall.click("shell/0")
    assert len(stall.history) == 1
    stall.settle()
    assert stall.history[1:] == (Pick(2),)


def test_a_bet_is_typed_on_digits_and_erase_alone(stall):
    press(stall, "bet/any", "key/7", "key/7", "keys/erase")
    assert [name for name in stall.targets if name.startswith("keys/")] == ["keys/erase"]
    press(stall, "done", "start")
    assert stall.state.round.stake == 7


@pytest.mark.parametrize("typed", ["0", "101", "ten", "1.5", "1,0", "-5"])
def test_a_bet_that_is_not_allowed_is_refused_with_the_bounds(stall, typed):
    press(stall, "bet/any")
    stall.type(typed)
    press(stall, "done")
    assert "Bet whole dollars, from $1 to $100." in stall.texts and "done" in stall.targets


@pytest.mark.parametrize("typed", ["37", " $37 ", "37.00"])
def test_any_bet_can_be_typed_and_stands_when_the_run_is_resumed(stall, typed):
    press(stall, "bet/any")
    stall.type(typed)
    press(stall, "done", "start")
    press(stall, right(stall), "back", "mode/shells")
    assert (stall.state.purse, stall.targets["bet/any"].state) == (137, "chosen")
    press(stall, "start")
    assert stall.state.round.stake == 37


def test_the_purse_is_a_pile_that_grows(stall):
    few = len(drawn(stall, models.coin()))
    stall.play("shells", seed=FASTEST)
    stall.settle()
    assert 0 < 3 * few < len(drawn(stall, models.coin()))


@pytest.mark.parametrize("how", ["key", "click"])
def test_a_press_hurries_the_reveal_and_the_payout_but_never_the_shuffle(stall, how):
    def frames_until(is_done, hurries):
        if hurries:
            stall.press("enter") if how == "key" else stall.click("hurry", at=(0.02, 0.3))
        frames = 0
        while not is_done():
            stall.tick(0.05)
            frames += 1
        return frames

    def one_round(hurries):
        stall.click("start")
        reveal = frames_until(lambda: not ball(stall), hurries)
        assert "hurry" not in stall.targets
        stall.press("enter")
        shuffle = frames_until(lambda: can_pick(stall), False)
        stall.click(right(stall))
        payout = frames_until(lambda: heard(stall)[-1] == "coins", hurries)
        return reveal, shuffle, payout

    stall.play("shells", seed=1, speed=15)
    usual = one_round(False)
    stall.play("shells", seed=1, speed=15)
    hurried = one_round(True)
    assert hurried[0] < usual[0] / 3 and hurried[2] < usual[2] / 3
    assert hurried[1] == pytest.approx(usual[1], abs=1)
    assert stall.state.purse == 110


def test_a_deal_that_a_seed_has_shown_already_counts_as_assisted(stall):
    press(stall, "start")
    assert not stall.assisted
    for seed, was_seen in ((1, True), (2, False)):
        stall.play("shells", seed=seed, betting="off")
        press(stall, "start")
        assert stall.assisted == was_seen


def test_bests_from_runs_without_an_end_are_kept_apart():
    record = Record(balance=Best(7500))
    assert record.headline(betting=True) == "Earlier rules: $7,500"
    record = record.after(replace(STALL, purse=130, longest=0), False)
    assert (record.headline(betting=True), record.balance) == ("Top balance: $130", Best(7500))


def test_a_shell_pressed_between_rounds_points_to_start(stall):
    stall.click("shell/0")
    assert "Press Start to play a round" in stall.texts and not stall.history


def test_the_warning_of_a_second_pause_lasts_until_the_pick(stall):
    press(stall, "start", "pause", "resume")
    assert can_pick(stall) and "Another pause in this round counts as assisted" in stall.texts


def test_a_result_tells_of_its_own_run_and_the_help_keeps_a_buttons_usual_name(stall):
    for _ in range(2):
        press(stall, "start")
        press(stall, right(stall))
    press(stall, "leave", "confirm")
    assert "You found the ball twice in a row" in stall.texts
    press(stall, "again", "bet/max", "start")
    press(stall, wrong(stall))
    assert not [text for text in stall.texts if "in a row" in text or "$120" in text]
    stall.click("replay")
    press(stall, "help", "tab/controls")
    assert "Show me" in stall.texts


def test_the_cloth_fades_away_when_the_window_has_the_focus_again(stall):
    stall.click("start")
    stall.step(1)
    stall.lose_focus()
    stall.step(1)
    stall.gain_focus()
    assert drawn(stall, models.shell()) and stall.probe.frame.fade > 0.5


def test_runs_with_and_without_betting_keep_their_own_streaks():
    betting = replace(STALL, purse=130, longest=3)
    record = Record().after(betting, False)
    record = record.after(replace(betting, betting=False, stars=1, longest=1), False)
    assert record.headline(betting=True) == "Top balance: $130  ·  Best streak: 3"
    assert record.headline(betting=False) == "Most stars: 1  ·  Best streak: 1"


def test_from_the_cover_until_a_shell_lifts_nothing_said_depends_on_where_the_ball_is():
    def listen(place):
        with Driver(size=(640, 480), games=with_ball_at(place, 15)) as driver:
            driver.play("shells", seed=6)
            driver.settle()
            shown = driver.spoken
            driver.press("enter")
            while ball(driver):
                driver.step(1 / 60)
            earlier, frames = len(driver.spoken), []
            while not can_pick(driver):
                driver.step(1 / 60)
                frames.append((driver.spoken[earlier:], said_of(driver)))
            # The help brings back the description of the board, with the pick already in it.
            for key in ("left", "right", "right", "1", "f1", "esc"):
                driver.press(key)
                frames.append((driver.spoken[earlier:], said_of(driver)))
            while all(at[1] == 0 for at in drawn(driver, models.shell())):
                frames.append((driver.spoken[earlier:], said_of(driver)))
                driver.step(1 / 60)
            return shown, frames, driver.state.round.missed

    shown, frames, missed = zip(*map(listen, range(3)), strict=True)
    assert frames[0] == frames[1] == frames[2] and sorted(missed) == [False, True, True]
    assert {
        "You pick the left shell.",
        "Three shells stand in a row. You have played 1 round.",
    } <= set(frames[0][-1][0])
    for side, said in zip(SIDES, shown, strict=True):
        assert f"The ball is under the {side} shell." in said


def test_a_miss_is_told_once_and_the_balls_place_only_when_its_own_shell_lifts(stall):
    press(stall, "start")
    end, earlier = stall.state.round.end, len(stall.spoken)
    stall.press(str((end + 1) % 3 + 1))
    while not ball(stall):
        assert not [words for words in stall.spoken[earlier:] if "The ball is" in words]
        stall.step(1 / 60)
    stall.settle()
    told = [
        f"You pick the {SIDES[(end + 1) % 3]} shell.",
        "Not there. You lose 10 dollars",
        f"The ball is under the {SIDES[end]} shell.",
    ]
    assert [words for words in stall.spoken[earlier:] if words in told] == told
    assert not [words for words in stall.spoken if {*"$·–"} & {*words}]


def test_a_round_that_is_shown_again_names_the_shell_it_starts_under(stall):
    press(stall, "start", "pause")
    earlier, start = len(stall.spoken), SIDES[stall.state.round.start]
    press(stall, "resume")
    said = stall.spoken[earlier:]
    assert "Three shells stand in a row. Round 1 is under way." in said
    assert [w for w in said if "The ball is" in w] == [f"The ball is under the {start} shell."]


def test_bets_are_choices_and_max_says_its_amount(stall):
    press(stall, "bet/max")
    assert "Max, choice, 100 dollars, chosen" in stall.spoken
    assert [stall.targets[f"bet/{n}"].state for n in (10, 50, "max")] == [None, None, "chosen"]


@pytest.mark.parametrize("betting", ["on", "off"])
def test_a_whole_run_is_translated_and_has_room_in_the_smallest_window(betting):
    with Driver(size=(480, 480), language="pseudo", games=with_ball_at(0, 15)) as driver:

        def use(*targets):
            for target in targets:
                driver.click(target)
                driver.settle()
                assert not untranslated(words_of(driver)) and not driver.clipped

        earlier = len(driver.spoken)
        driver.play("shells", seed=6, betting=betting)
        driver.settle()
        for choose in (wrong, right, right, right):
            use("start")
            use(choose(driver))
        use("leave", "confirm", "setup")
        assert not untranslated(driver.spoken[earlier:])
