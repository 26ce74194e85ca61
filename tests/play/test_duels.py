"""Two people at once, on the halves of a table, with any two devices."""

from dataclasses import replace

import pygame
import pytest
from pygame.event import Event

import duelling
from duelling import LANDSCAPE, PORTRAIT
from parlour import Attack, Best, Duel
from parlour.driver import Driver
from parlour.input import synthetic
from playing import press
from sample_game import GAME, Carry, variant

pytestmark = pytest.mark.usefixtures("slow_display")

BY_PAD = Duel(measure=lambda state: 10 * state.pad, seconds=5)


class Hand(duelling.Hand):
    def carry(self, pad):
        self.use("cube")
        self.use(f"pad/{pad}")


def seated(driver, *devices):
    hands = [Hand(driver, seat, device) for seat, device in enumerate(devices or ["touch"] * 2)]
    driver.settle()
    for hand in hands:
        hand.use("cube")
    return hands


def with_ada(driver):
    driver.play("sample")
    driver.probe.view.table.desk.add_players(["Ada"])


@pytest.mark.parametrize("size", [LANDSCAPE, PORTRAIT])
@pytest.mark.parametrize(
    "devices",
    [
        ("touch", "touch"),
        ("pad", "pad"),
        ("mouse", "right keys"),
        ("left keys", "right keys"),
        ("touch", "mouse"),
        ("pad", "right keys"),
        ("mouse", "pad"),
        ("left keys", "touch"),
        ("pad", "touch"),
    ],
    ids=" and ".join,
)
def test_each_device_plays_its_own_side_to_a_result(devices, size):
    with Driver(size=size, games=[variant(duel=BY_PAD)]) as driver:
        driver.play("sample", seed=1, players=2)
        first, second = seated(driver, *devices)
        assert [state.pad for state in driver.states] == [0, 0]
        first.carry(1)
        assert [state.pad for state in driver.states] == [1, 0]
        second.carry(2)
        assert [state.pad for state in driver.states] == [1, 2] and not driver.outcome
        driver.step(5)
        driver.settle()
        assert driver.outcome.seat == 1 and "Guest 2 wins!" in driver.texts


def test_fingers_that_press_and_drag_at_the_same_moment_are_two_moves_and_no_pinch():
    with Driver(games=[variant(duel=BY_PAD)]) as driver:
        driver.play("sample", seed=1, players=2)
        seated(driver)
        ways = [
            (driver.point(f"seat/{n}/cube"), driver.point(f"seat/{n}/pad/{n + 1}")) for n in (0, 1)
        ]
        for phase, end in (("down", 0), ("move", 1), ("up", 1)):
            for finger, way in enumerate(ways):
                pygame.event.post(synthetic.finger(phase, way[end], LANDSCAPE, finger))
            driver.frame()
        assert [state.pad for state in driver.states] == [1, 2]
        assert not any(sitting.view.steers for sitting in driver.probe.sittings)


def test_nothing_of_one_player_reaches_the_other_side():
    with Driver(games=[variant(duel=replace(BY_PAD, seconds=60))]) as driver:
        driver.play("sample", seed=1, players=2)
        seated(driver, "mouse", "pad")
        for device in ("mouse", "touch"):
            Hand(driver, 1, device).carry(1)
        driver.drag("seat/0/cube", "seat/1/pad/1")
        for key in ("enter", "down", "enter", "space", "r"):
            driver.press(key)
        driver.stick("right", 1, 0, pad=0)
        driver.pointer_move("seat/1/cube")
        driver.wheel(1)
        driver.step(0.5)
        assert [state.pad for state in driver.states] == [0, 0]
        assert not driver.probe.sittings[1].view.steers


def test_the_clock_waits_for_both_and_a_lost_pad_pauses_and_frees_its_seat():
    with Driver(games=[variant(duel=BY_PAD)]) as driver:
        driver.play("sample", players=2)
        driver.pad("a", pad=0)
        driver.step(6)
        assert "0:05" in driver.texts
        driver.pad("a", pad=1)
        driver.pad("start", pad=1)
        press(driver, "resume")
        pygame.event.post(Event(pygame.CONTROLLERDEVICEREMOVED, instance_id=0))
        driver.step(6)
        press(driver, "resume")
        driver.step(6)
        assert not driver.outcome
        driver.press("space")
        driver.step(6)
        assert driver.outcome.result == "drawn"


def test_a_duel_is_saved_from_its_start_and_only_the_command_line_and_together_reopen_it(tmp_path):
    game = variant(duel=replace(BY_PAD, seconds=60))
    with Driver(tmp_path, games=[game]) as driver:
        driver.play("sample", seed=1, players=2)
    with Driver(tmp_path, games=[game]) as driver:
        driver.play("sample")
        seated(driver)[1].carry(2)
    with Driver(tmp_path, games=[game]) as driver:
        press(driver, "mode/sample")
        assert len(driver.states) == 1
        press(driver, "back", "together", "continue")
        assert [state.pad for state in driver.states] == [0, 2]
        driver.play("sample", seed=2, players=2)
        press(driver, "back", "records", "tab/unfinished", "open/1")
        assert [state.pad for state in driver.states] == [0, 2]


def test_a_duel_counts_for_both_with_its_handicap_and_sets_no_best():
    def note(now):
        now.bests.update(Best, lambda best: best.after(now.state.pad, False))

    with Driver(games=[variant(duel=BY_PAD, record=note)]) as driver:
        with_ada(driver)
        press(driver, "back", "together", "help/1", "start")
        for hand in seated(driver):
            hand.carry(2)
        driver.step(5)
        driver.settle()
        assert {"Ada wins!", "20", "25"} <= set(driver.texts)
        household = driver.probe.household
        assert household.store.records.head_to_head("sample", 2) == (0, 1, 0)
        assert driver.progress("sample").get(Best) == Best()
        press(driver, "again")
        Hand(driver, 0, "touch").carry(1)
        assert driver.states[0].pad == 1
        press(driver, "back", "records")
        assert driver.targets["kind/duel/"].label == "Duels"
        press(driver, "kind/duel/", "tab/history")
        assert {"Lost", "Against Ada"} <= set(driver.texts)


def test_players_who_are_renamed_in_mid_duel_keep_their_seats_and_their_result():
    with Driver(games=[variant(duel=BY_PAD)]) as driver:
        with_ada(driver)
        press(driver, "back", "together", "start")
        seated(driver)[1].carry(2)
        press(driver, "back", "players")
        for player, more in ((1, " one"), (2, "m"), (2, "a")):
            press(driver, f"edit/{player}")
            driver.type(more)
            press(driver, "done")
        press(driver, "back", "together", "continue")
        seated(driver)
        driver.step(5)
        driver.settle()
        assert {"Adama wins!", "Player one"} <= set(driver.texts)
        assert driver.probe.household.store.records.head_to_head("sample", 2) == (0, 1, 0)


def test_in_a_race_a_head_start_holds_the_other_side():
    with Driver(games=[variant(duel=Duel(race=True))]) as driver:
        press(driver, "together", "help/0", "start")
        first, second = seated(driver)
        second.carry(1)
        first.carry(1)
        assert [state.pad for state in driver.states] == [1, 0]
        driver.step(15)
        second.carry(2)
        assert driver.states[1].pad == 2


@pytest.mark.parametrize("is_on", [False, True])
def test_an_attack_is_sent_only_if_it_was_switched_on(is_on):
    attack = Attack("Shove", lambda now: [Carry(2)] if now.state.pad == 1 else [])
    with Driver(games=[variant(duel=replace(BY_PAD, attack=attack))]) as driver:
        press(driver, "together", *["attacks"] * is_on, "start")
        seated(driver)[0].carry(1)
        assert driver.states[1].pad == 2 * is_on


def test_a_mode_that_declares_nothing_is_a_duel_of_its_own_endings():
    with Driver(games=[GAME]) as driver:
        driver.play("sample", players=2)
        first, second = seated(driver)
        first.use("finish")
        assert not driver.outcome
        second.use("finish")
        assert driver.outcome.result == "drawn"
        with pytest.raises(ValueError, match="Choose from: 1, 2"):
            driver.play("sample", players=3)


@pytest.mark.parametrize("gap", [0.1, 0.9])
def test_a_player_who_is_still_playing_when_time_is_up_does_not_wipe_the_result(gap):
    with Driver(games=[variant(duel=replace(BY_PAD, seconds=2))]) as driver:
        driver.play("sample", seed=1, players=2)
        seated(driver, "left keys", "right keys")
        match = driver.probe.split_match
        for _ in range(round(3 / gap)):
            driver.press("enter")
            driver.step(gap)
            if driver.outcome:
                driver.press("left")
        assert driver.probe.split_match is match and match.outcome
        driver.settle()
        driver.press("enter")
        assert driver.states and not driver.outcome


def test_a_duel_that_was_begun_by_keys_has_no_tooltip_over_a_side():
    with Driver(games=[variant(duel=BY_PAD)]) as driver:
        press(driver, "together")
        driver.press("enter")
        seated(driver, "left keys", "right keys")
        assert "Back to the menu" not in driver.texts


def test_a_duel_of_a_cup_cannot_be_discarded_for_another_deal():
    with Driver(games=[variant(duel=BY_PAD)]) as driver:
        press(driver, "together", "tab/cup", "start", "play")
        seated(driver)
        press(driver, "back", "records", "tab/unfinished")
        assert driver.targets["open/0"].label == "Duel of a Cup"
        assert not driver.targets["discard/0"].enabled


def test_the_podium_waits_for_those_who_leave_from_the_last_result():
    with Driver(games=[variant(duel=replace(BY_PAD, seconds=0.1))]) as driver:
        press(driver, "together", "tab/cup", "start")
        for _ in range(3):
            press(driver, "play")
            seated(driver)
            press(driver, "back", "together", "continue")
        assert "The Cup is shared!" in driver.texts
        press(driver, "done", "together", "tab/cup")
        assert "continue" not in driver.targets


@pytest.mark.parametrize(("players", "bouts"), [(2, 3), (3, 9), (4, 6)])
def test_a_whole_cup_survives_a_restart_and_ends_on_the_podium(tmp_path, players, bouts):
    game = variant(duel=replace(BY_PAD, seconds=2))

    def play_bout(driver):
        press(driver, "play")
        names = [seat.name for seat in driver.probe.split_match.seats]
        hands = seated(driver)
        if "Ada" in names:
            hands[names.index("Ada")].carry(1)
        driver.step(2)
        driver.settle()

    with Driver(tmp_path, games=[game]) as driver:
        with_ada(driver)
        press(driver, "back", "together", "tab/cup")
        press(driver, *(f"seat/{seat}/next" for seat in range(2, players)), "start")
        play_bout(driver)
    with Driver(tmp_path, games=[game]) as driver:
        press(driver, "together", "continue")
        for _ in range(bouts - 1):
            play_bout(driver)
            press(driver, "again")
        assert "Ada wins the Cup!" in driver.texts and "play" not in driver.targets
        assert f"{2 * 3 * (2 if players == 3 else 1)} points" in driver.texts
