import random
import subprocess
import sys
import time
from contextlib import closing
from dataclasses import replace
from pathlib import Path

import pytest
from msgspec import Struct

from parlour import find_modes, resolve_options
from parlour.core.session import Session
from parlour.storage.database import Database
from parlour.storage.settings import Settings
from parlour.storage.store import Store
from sample_game import MODE, Carry, Finish


class Stars(Struct):
    count: int = 0


@pytest.fixture
def open_store(tmp_path):
    databases = []

    def open_one(profile=1):
        databases.append(Database(tmp_path, pytest.fail))
        return Store(databases[-1], profile)

    yield open_one
    for database in databases:
        database.close()


def play(slot, session, *moves):
    for move in moves:
        session.play(move)
        slot.write(session)
    return session


def all_games(store):
    rows = store.database.read("SELECT data FROM saves")
    return {Session.load(MODE, data).history for (data,) in rows}


def test_a_result_is_counted_once_however_often_it_is_reached(open_store):
    store = open_store()
    slot = store.slot(MODE)
    session = play(slot, Session.start(MODE, {}, 1), Finish())
    session.undo()
    play(slot, session, Carry(1), Finish())
    assert store.database.read("SELECT score, assisted FROM results") == [(1000, 0)]


def test_records_count_all_dailies_together_and_every_other_slot_alone(open_store):
    store = open_store()
    assert store.records.played_slots(MODE.id) == []
    slots = ["main", "daily/2026-03-04", "main", "code/A", "daily/2026-03-02", "main/2"]
    for seed, name in enumerate(slots):
        play(store.slot(MODE, name), Session.start(MODE, {}, seed), Finish())
    assert sorted(store.records.played_slots(MODE.id)) == sorted(set(slots))
    assert store.records.played_slots("another") == []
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
    first.database.write(lambda c: c.execute("INSERT INTO profiles VALUES (2, 'Two', '#ffffff')"))
    second = open_store(profile=2)
    play(first.slot(MODE), Session.start(MODE, {}, 1), Carry(1))
    play(first.slot(MODE, "daily"), Session.start(MODE, {}, 1), Carry(2))
    first.set("muted", True)
    first.set("quality", "high")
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
    print(session.run, len(session.history), flush=True)
    database.back_up()
"""


def test_two_copies_killed_at_any_moment_keep_their_last_finished_move(tmp_path):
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
