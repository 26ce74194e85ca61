"""Generations of backups, and bringing one back."""

import sqlite3
from contextlib import closing
from dataclasses import replace
from functools import partial

import pytest
from msgspec import Struct

from parlour import Best
from parlour.core.session import Session
from parlour.storage import backups, news, restoring, rota, schema
from parlour.storage.files import DATABASE_NAME, peek
from parlour.storage.profiles import Profiles
from parlour.storage.saves import discard
from parlour.storage.store import Store
from sample_game import MODE, Carry, Finish
from storing import (
    FIXTURES,
    by_hand,
    finish_games,
    games,
    lone_copy,
    names,
    opened,
    save_game,
    saved_moves,
)


class Stars(Struct):
    levels: dict[int, int] = {}
    solved: frozenset[int] = frozenset()
    best: Best = Best()


def counts(folder):
    def results(path):
        with peek(path) as backup:
            return schema.count(backup, "results")

    return [results(path) for path in backups.newest_first(folder)]


def bring_in(store, path):
    store.database.ask(partial(restoring.bring_in, path), (said := []).append)
    store.database.catch_up()
    return said[0]


def play_an_evening(folder, told=None):
    with opened(folder, told) as store:
        store.database.catch_up()
        finish_games(store, 1)


def test_a_finished_game_is_backed_up_at_once_and_a_move_soon_after(tmp_path):
    with opened(tmp_path / "data") as store:
        finish_games(store, 2)
        assert counts(tmp_path / "data") == [2]
        save_game(store, Carry(2))
        store.database.update(rota.KEEP_UP_EVERY)
        store.database.catch_up()
        (tmp_path / DATABASE_NAME).write_bytes((tmp_path / "data/parlour.1.backup").read_bytes())
    assert saved_moves(tmp_path) == (Carry(2),)


def test_generations_thin_out_with_age_and_idle_starts_push_none_out(tmp_path):
    for _ in range(20):
        play_an_evening(tmp_path)
    assert counts(tmp_path) == [20, 19, 18, 17, 9, 1]
    for _ in range(10):
        saved_moves(tmp_path)
    assert counts(tmp_path) == [20, 20, 19, 17, 9, 1]


def test_a_long_sitting_gets_new_generations(tmp_path):
    with opened(tmp_path) as store:
        for _ in range(3):
            finish_games(store, 1)
            store.database.update(rota.NEW_GENERATION_EVERY)
            store.database.catch_up()
    assert len(set(counts(tmp_path))) == 3


def test_an_older_database_that_is_put_back_destroys_no_newer_backup(tmp_path):
    folder, told = tmp_path / "data", []
    play_an_evening(folder)
    older = lone_copy(folder, tmp_path / "older")
    with opened(folder) as store:
        finish_games(store, 99)
        Profiles(store.database).add("Ann", "#ffffff")
    lone_copy(older, folder)
    for _ in range(12):
        play_an_evening(folder, told)
    assert told == [news.BACKUP_IS_AHEAD] and 100 in counts(folder)
    with opened(folder) as store:
        store.database.ask(restoring.list_backups, (listed := []).extend)
        store.database.catch_up()
        (ahead,) = (backup for backup in listed if backup.is_ahead)
        assert bring_in(store, ahead.path) == "Brought in: 1 player, 99 game results."
        assert games(store) == 112 and names(folder) == ["Player", "Ann"]
        assert bring_in(store, ahead.path) == "Everything in it was already here."


def test_restoring_an_older_backup_takes_nothing_away_and_brings_a_player_back(tmp_path):
    with opened(tmp_path) as store:
        save_game(store, Carry(1))
        Profiles(store.database).add("Ann", "#ffffff")
    with opened(tmp_path) as store:
        store.database.catch_up()
        save_game(store, Carry(2))
        finish_games(store, 2)
        Profiles(store.database).delete(2)
        assert bring_in(store, tmp_path / "parlour.1.backup") == "Brought in: 1 player."
        assert games(store) == 2 and len(store.unfinished(MODE)) == 1
        assert store.slot(MODE).session.history == (Carry(1), Carry(2))


def test_a_strangers_database_brings_its_own_players_once(tmp_path):
    for name, count in (("ours", 2), ("theirs", 5)):
        with opened(tmp_path / name) as store:
            finish_games(store, count)
    with opened(tmp_path / "ours") as store:
        for _ in range(2):
            bring_in(store, tmp_path / "theirs" / DATABASE_NAME)
            assert [games(Store(store.database, player)) for player in (1, 2)] == [2, 5]
    assert names(tmp_path / "ours") == ["Player", "Player 2"]


def test_two_computers_that_went_their_own_ways_keep_the_stars_and_games_of_both(tmp_path):
    play_an_evening(here := tmp_path / "here")
    there = lone_copy(here, tmp_path / "there")
    for level, folder in enumerate((here, there), start=1):
        with opened(folder) as store:
            store.progress("game").update(
                Stars,
                lambda _, level=level: Stars(
                    {level: 3}, frozenset({level}), Best(level, 9 - level)
                ),
            )
            save_game(store, Carry(level))
            finish_games(store, 1)
    with opened(here) as store:
        bring_in(store, there / DATABASE_NAME)
        progress = store.progress("game")
        assert progress.get(Stars) == Stars({1: 3, 2: 3}, frozenset({1, 2}), Best(2, 8))
        progress.update(Stars, lambda _: Stars())
        assert progress.get(Stars) == Stars() and games(store) == 3
        kept = {saved.load(MODE).history for saved in store.unfinished(MODE)}
        assert kept == {(Carry(1),), (Carry(2),)} and names(here) == ["Player"]


@pytest.mark.parametrize(
    ("ours", "theirs", "kept"),
    [("23", "3", {"123", "13"}), ("23", "2", {"123"}), ("2", "23", {"123"}), ("F", "232", set())],
)
def test_one_game_that_went_on_in_two_places_loses_no_move_and_ends_once(
    tmp_path, ours, theirs, kept
):
    with opened(here := tmp_path / "here") as store:
        save_game(store, Carry(1))
    there = lone_copy(here, tmp_path / "there")
    for folder, pads, others in ((here, ours, 0), (there, theirs, 9)):
        with opened(folder) as store:
            finish_games(store, others)
            save_game(store, *(Finish() if pad == "F" else Carry(int(pad)) for pad in pads))
    with opened(here) as store:
        bring_in(store, there / DATABASE_NAME)
        histories = (saved.load(MODE).history for saved in store.unfinished(MODE))
        assert {"".join(str(move.pad) for move in moves) for moves in histories} == kept


def test_a_guest_keeps_their_seat_and_no_backup_looks_ahead_when_numbers_have_clashed(tmp_path):
    play_an_evening(here := tmp_path / "here")
    there, mode = lone_copy(here, tmp_path / "there"), replace(MODE, hotseat=lambda _: True)
    for folder, name in ((here, "Cy"), (there, "Di")):
        with opened(folder) as store:
            (session := Session.start(mode, {}, 1)).seat_guest(
                Profiles(store.database).add(name, "#ffffff").id
            )
            store.slot(mode, name).write(session)
    with opened(here) as store:
        bring_in(store, there / DATABASE_NAME)
        assert Profiles(store.database).find(store.slot(mode, "Di").session.guest).name == "Di"
    saved_moves(lone_copy(here, there))


def test_a_discarded_game_comes_back_from_a_backup_only_as_assisted(tmp_path):
    with opened(tmp_path) as store:
        save_game(store, Carry(1))
    with opened(tmp_path) as store:
        store.database.catch_up()
        discard(store.database, *store.unfinished(MODE))
        bring_in(store, tmp_path / "parlour.1.backup")
        assert store.slot(MODE).session.assisted


def test_a_released_database_can_be_brought_in(tmp_path):
    with opened(tmp_path) as store:
        bring_in(store, FIXTURES / "format-3.sqlite3")
        assert Store(store.database, 2).records.head_to_head("four", 1) == (1, 0, 0)
    assert names(tmp_path) == ["Player", "Zoë"]


def foreign(path, version=0):
    with closing(sqlite3.connect(path)) as other:
        other.executescript(f"CREATE TABLE profiles (a); PRAGMA user_version = {version}")


def newer(path):
    path.write_bytes((FIXTURES / "format-4.sqlite3").read_bytes())
    by_hand(path.parent, f"PRAGMA user_version = {schema.VERSION + 1}")


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda path: path.write_bytes(b""), "not a Parlour database"),
        (lambda path: path.write_bytes(b"junk" * 9999), "not a Parlour database"),
        (foreign, "not a Parlour database"),
        (partial(foreign, version=77), "not a Parlour database"),
        (lambda path: path.write_bytes(b"SQLite format 3\0" + bytes(9999)), "no player"),
        (newer, "newer Parlour"),
        (lambda path: path.mkdir(), "folder"),
        (lambda path: None, "no longer there"),
    ],
)
def test_a_file_that_is_no_parlour_database_is_refused_and_changes_nothing(tmp_path, make, cause):
    make(tmp_path / DATABASE_NAME)
    with opened(folder := tmp_path / "data") as store:
        finish_games(store, 1)
        before = {path: path.read_bytes() for path in folder.iterdir()}
        assert cause in bring_in(store, tmp_path / DATABASE_NAME)
        assert {path: path.read_bytes() for path in folder.iterdir()} == before
