import random
import subprocess
import sys
import time
from contextlib import closing
from dataclasses import replace
from datetime import date
from pathlib import Path

import pytest
from msgspec import Struct

from parlour import find_modes, resolve_options
from parlour.core import daily
from parlour.core.session import Session
from parlour.storage import excerpt
from parlour.storage.database import Database
from parlour.storage.packing import unpack
from parlour.storage.profiles import DAYS_KEPT, OVERDUE_STARTS, Profiles
from parlour.storage.saves import find_saves
from parlour.storage.settings import Settings
from parlour.storage.store import Store
from sample_game import MODE, Carry, Finish
from staging import years


class Stars(Struct):
    count: int = 0


databases = []


def let_the_copies_meet():
    for database in databases * 2:
        database.catch_up()


@pytest.fixture
def open_store(tmp_path):
    def open_one(profile=1):
        databases.append(Database(tmp_path, pytest.fail))
        return Store(databases[-1], profile)

    yield open_one
    while databases:
        databases.pop().close()


def play(slot, session, *moves):
    for move in moves:
        session.play(move)
        slot.write(session)
    let_the_copies_meet()
    return session


def all_games(store):
    let_the_copies_meet()
    return {saved.load(MODE).history for saved in find_saves(store.database, "")}


def test_a_result_is_counted_once_however_often_it_is_reached(open_store):
    store = open_store()
    slot = store.slot(MODE)
    session = play(slot, Session.start(MODE, {}, 1), Finish())
    session.undo()
    play(slot, session, Carry(1), Finish())
    assert store.database.read("SELECT score, assisted FROM results") == [(1000, 0)]


def test_records_count_all_dailies_together_and_every_other_slot_alone(open_store):
    store = open_store()
    assert store.records.played_pages(MODE.id) == []
    slots = ["main", "daily/2026-03-04", "main", "code/A", "daily/2026-03-02", "main/2"]
    for seed, name in enumerate(slots):
        play(store.slot(MODE, name), Session.start(MODE, {}, seed), Finish())
    assert store.records.played_pages(MODE.id) == ["code/", "daily/", "main", "main/2"]
    assert store.records.played_pages("another") == []
    for name, games in {"main": 2, "main/2": 1, "daily/": 2, "code/": 1}.items():
        assert store.records.totals(MODE.id, name).games == games
        assert len(store.records.recent(MODE.id, name, 20)) == games


def test_a_new_game_takes_the_place_of_the_old(open_store):
    store = open_store()
    play(store.slot(MODE), Session.start(MODE, {}, 1), Carry(1))
    play(store.slot(MODE), Session.start(MODE, {}, 2), Carry(2))
    assert all_games(store) == {(Carry(2),)}


def test_slots_and_profiles_keep_apart(open_store):
    first = open_store()
    Profiles(first.database).add("Two", "#ffffff")
    second = open_store(profile=2)
    play(first.slot(MODE), Session.start(MODE, {}, 1), Carry(1))
    play(first.slot(MODE, "daily"), Session.start(MODE, {}, 1), Carry(2))
    first.set("muted", True)
    first.set("quality", "high")
    let_the_copies_meet()
    assert first.slot(MODE).session.history == (Carry(1),)
    assert second.slot(MODE).session is None
    assert second.settings() == Settings(quality="high")


def test_two_copies_that_play_on_from_one_save_both_keep_their_game(open_store):
    one, two = open_store(), open_store()
    play(one.slot(MODE), Session.start(MODE, {}, 1), Carry(1))
    here, there = one.slot(MODE), two.slot(MODE)
    play(here, here.session, Carry(2))
    play(there, there.session, Carry(3))
    assert all_games(one) == {(Carry(1), Carry(2)), (Carry(1), Carry(3))}
    play(there, there.session, Finish())
    assert one.slot(MODE).session.history == (Carry(1), Carry(2))


def test_a_new_game_in_one_copy_does_not_end_the_game_in_the_other(open_store):
    one, two = open_store(), open_store()
    here = one.slot(MODE)
    session = play(here, Session.start(MODE, {}, 1), Carry(1))
    play(two.slot(MODE), Session.start(MODE, {}, 2), Carry(2))
    here.close(session)
    assert all_games(one) == {(Carry(1),), (Carry(2),)}


def test_closing_does_not_bring_back_a_game_that_the_other_copy_played_on(open_store):
    one, two = open_store(), open_store()
    here = one.slot(MODE)
    session = play(here, Session.start(MODE, {}, 1), Carry(1))
    there = two.slot(MODE)
    play(there, there.session, Carry(2))
    here.close(session)
    assert all_games(one) == {(Carry(1), Carry(2))}


def test_two_copies_add_up_their_settings_and_progress(open_store):
    one, two = open_store(), open_store()
    one.set("music_volume", 0.1)
    two.set("rumble", False)
    for store in (one, two):
        store.progress("sample").update(Stars, lambda stars: Stars(stars.count + 1))
    let_the_copies_meet()
    assert one.settings() == Settings(music_volume=0.1, rumble=False)
    assert one.progress("sample").get(Stars).count == 2


def test_a_save_from_a_newer_game_is_passed_over_and_kept(open_store):
    store, newer = open_store(), replace(MODE, upgrades=(dict,))
    play(store.slot(newer), Session.start(newer, {}, 1), Carry(1))
    slot = store.slot(MODE)
    assert (slot.session, slot.unreadable) == (None, True)
    play(slot, Session.start(MODE, {}, 1), Finish())
    assert store.slot(newer).session.history == (Carry(1),)


def test_stored_values_that_make_no_sense_take_their_defaults(open_store):
    store, four = open_store(), find_modes()["four"]
    for key, value in {
        "music_volume": 7,
        "quality": "ultra",
        "window_size": [0, -1],
        "muted": True,
    }.items():
        store.set(key, value)
    store.remember_options(four, {"opponent": "retired", "colour": "yellow", "old": "x"})
    assert store.settings() == Settings(muted=True)
    assert store.last_options(four) == resolve_options(four.options, {"colour": "yellow"})


def test_a_finished_game_keeps_its_first_state_and_every_move(open_store):
    store, session = open_store(), Session.start(MODE, {}, 1)
    first, moves = session.state, [*(Carry(n % 2 + 1) for n in range(300)), Finish()]
    for move in moves:
        session.play(move)
    store.slot(MODE).write(session)
    (result,) = store.records.recent(MODE.id, "main", 9)
    told = Session.load(MODE, unpack(result.transcript))
    assert (told.state, list(told.history)) == (first, moves)


def test_order_never_comes_from_the_clock(open_store, monkeypatch):
    store, day = open_store(), date(2026, 3, 4)
    runs = []
    for hour in (9, 8, 7):
        monkeypatch.setattr(time, "time", lambda hour=hour: 3600.0 * hour)
        for name in ("main", daily.slot_of(day)):
            runs.append(play(store.slot(MODE, name), Session.start(MODE, {}, 1), Finish()).run)
        play(store.slot(MODE, str(hour)), Session.start(MODE, {}, 1), Carry(1))
    records = store.records
    assert [result.run for result in records.dailies(MODE.id, day, day).values()] == [runs[1]]
    assert [result.run for result in records.recent(MODE.id, "main", 9)] == runs[::2]
    assert records.high_scores(MODE.id, "main")[store.profile].run == runs[0]
    assert [saved.slot for saved in store.unfinished(MODE)] == ["7", "8", "9"]


def test_results_that_are_older_than_the_latest_are_recalled(open_store):
    first, day = open_store(), date(2026, 3, 4)
    play(first.slot(MODE, daily.slot_of(day)), Session.start(MODE, {}, 1), Finish())
    years.add_results(first.database, 3 * excerpt.LATEST_RESULTS)
    let_the_copies_meet()
    store = open_store()
    assert not store.records.dailies(MODE.id, day, day)
    store.database.catch_up()
    assert store.records.dailies(MODE.id, day, day)
    assert store.records.games_finished() == {MODE.id: 1, "dice/board": 3 * excerpt.LATEST_RESULTS}


def test_four_seats_each_have_their_own_row_and_their_own_rivals(open_store):
    store = open_store()
    players = (1, *(Profiles(store.database).add(name, "#ffffff").id for name in "BCD"))
    years.add_results(store.database, 40, players=players)
    records = [Store(store.database, player).records for player in players]
    wins = [each.totals("dice/board", "main").wins for each in records]
    assert sum(wins) == 40
    assert records[2].head_to_head("dice/board", 4) == (wins[2], wins[3], wins[0] + wins[1])


def test_a_deleted_player_is_erased_after_30_days_but_not_by_one_wrong_clock(
    open_store, monkeypatch
):
    def start(days, times):
        monkeypatch.setattr(time, "time", lambda: now + days * 86_400)
        for _ in range(times):
            profiles.erase_overdue()
        return profiles.deleted()

    store, now = open_store(), time.time()
    profiles = Profiles(store.database)
    ann = profiles.add("Ann", "#ffffff")
    years.add_results(store.database, 10, players=(1, ann.id))
    before = store.records.totals("dice/board", "main")
    profiles.delete(ann.id)
    assert start(9999, OVERDUE_STARTS - 1) == start(DAYS_KEPT - 1, 99) == [ann]
    assert start(DAYS_KEPT + 1, OVERDUE_STARTS - 1) == [ann] and start(DAYS_KEPT + 1, 1) == []
    assert store.database.read("SELECT DISTINCT profile FROM results") == [(1,)]
    assert store.records.totals("dice/board", "main") == before
    assert profiles.add("Bob", "#ffffff").id > ann.id


PLAYER = """
import sys
from pathlib import Path
from parlour.core.session import Session
from parlour.storage.database import Database
from parlour.storage.store import Store
from sample_game import MODE, Carry

database = Database(Path(sys.argv[1]), sys.exit)
slot = Store(database).slot(MODE, sys.argv[2])
session = slot.session or Session.start(MODE, {}, 1)
while True:
    session = session.following(1) if session.outcome else session
    session.play(Carry((session.state.pad + 1) % 4))
    slot.write(session)
    while not database.save_now():
        pass
    print(session.run, len(session.history), flush=True)
    database.update(10)
"""


def test_two_copies_killed_at_any_moment_keep_their_last_saved_move(tmp_path):
    rng = random.Random(1)
    for _ in range(4):
        players = {
            name: subprocess.Popen(
                [sys.executable, "-c", PLAYER, tmp_path, name],
                stdout=subprocess.PIPE,
                text=True,
                cwd=Path(__file__).parents[2],
            )
            for name in ("a", "b")
        }
        first = {name: player.stdout.readline() for name, player in players.items()}
        time.sleep(rng.uniform(0, 0.1))
        for player in players.values():
            assert player.poll() is None
            player.kill()
        with closing(Database(tmp_path, pytest.fail)) as database:
            for name, player in players.items():
                with player:
                    run, moves = (
                        (first[name] + player.stdout.read()).rpartition("\n")[0].split()[-2:]
                    )
                session = Store(database).slot(MODE, name).session
                assert session.run == run
                assert len(session.history) - int(moves) in (0, 1)
