"""Writing: the one file holds everything, whoever else uses it and whatever the disk does."""

import os
import shutil
import sqlite3
import sys
import tempfile
import threading
from contextlib import closing, nullcontext
from pathlib import Path

import pytest

from parlour.storage import disk, excerpt, files, news, schema, writer
from parlour.storage.files import DATABASE_NAME, LOCK_NAME
from parlour.storage.profiles import Profiles
from sample_game import MODE, Carry, Finish
from staging import years
from staging.xvfb import wait_for
from storing import (
    FIXTURES,
    by_hand,
    finish_games,
    full_disk,
    games,
    lone_copy,
    names,
    opened,
    posix_only,
    save_game,
    saved_moves,
)


@pytest.fixture
def folder(tmp_path):
    """A folder with a saved game, and a name that is awkward in a URI."""
    path = tmp_path / "my dätä #1 100%?".replace("?", "" if sys.platform == "win32" else "?")
    with opened(path) as store:
        save_game(store, Carry(1))
    return path


def test_the_folder_holds_the_database_and_backups_and_no_log_even_in_play(folder):
    with opened(folder) as store:
        finish_games(store, 1)
        backups = {"parlour.1.backup", "parlour.2.backup"}
        assert {path.name for path in folder.iterdir()} == {DATABASE_NAME, LOCK_NAME, *backups}
    assert by_hand(folder, "PRAGMA user_version") == [(schema.VERSION,)]
    assert by_hand(folder, "PRAGMA journal_mode") == [("delete",)]


def test_a_game_reaches_the_file_without_the_app_doing_anything_more(folder, tmp_path):
    with opened(folder) as store:
        save_game(store, Finish())
        wait_for(lambda: store.database.is_saved, "the writer")
        with opened(lone_copy(folder, tmp_path / "copy")) as copy:
            assert games(copy) == 1


def test_reading_and_writing_never_touch_a_file_on_the_apps_thread(folder, monkeypatch):
    threads, connect = set(), files.connect
    with opened(folder) as store:
        years.add_results(store.database, 2 * excerpt.LATEST_RESULTS)
    with opened(folder) as store:
        monkeypatch.setattr(
            files, "connect", lambda *a: threads.add(threading.current_thread()) or connect(*a)
        )
        finish_games(store, 2)
        store.records.high_scores("dice/board", "main")
    assert threads and threading.current_thread() not in threads


def test_starting_and_leaving_do_not_change_the_file(folder):
    before = (folder / DATABASE_NAME).read_bytes()
    saved_moves(folder)
    assert (folder / DATABASE_NAME).read_bytes() == before


def test_another_program_that_chose_a_log_is_overruled(folder):
    by_hand(folder, "PRAGMA journal_mode = WAL")
    with opened(folder) as store:
        save_game(store, Carry(2))
    assert by_hand(folder, "PRAGMA journal_mode") == [("delete",)]


@pytest.mark.parametrize("running", [False, True])
def test_what_is_edited_by_hand_is_data(folder, running):
    def edit():
        by_hand(folder, "UPDATE profiles SET name = 'Ann'")
        by_hand(folder, "UPDATE results SET score = 7, result = 'won' WHERE id = 1")
        by_hand(folder, "DELETE FROM results WHERE id = 2")
        columns = ", ".join(schema.columns("results"))
        by_hand(folder, f"REPLACE INTO results SELECT {columns} FROM results WHERE id = 3")
        by_hand(
            folder,
            "INSERT INTO results (profile, run, mode, slot, finished_at, seconds, result, assisted,"
            " options, checksum) VALUES (1, 'mine', 'sample', 'other', 0, 60, 'won', 0, '{}', 5)",
        )

    with opened(folder) as store:
        finish_games(store, 20)
        if running:
            edit()
            finish_games(store, 1)
            assert Profiles(store.database).find(1).name == "Ann"
    if not running:
        edit()
    for _ in range(2):
        with opened(folder) as store:
            assert store.records.totals(MODE.id, "other") == (20 + running, 2, 60)
    assert names(folder) == ["Ann"]


def test_sqlite_refuses_an_edit_that_parlour_could_not_use(folder):
    with pytest.raises(sqlite3.IntegrityError, match="colour"):
        by_hand(folder, "UPDATE profiles SET colour = 'gold'")


def kill_in_a_commit(folder, goal):
    with closing(sqlite3.connect(folder / DATABASE_NAME, isolation_level=None)) as connection:
        connection.executescript(
            "PRAGMA cache_size = 1;"
            "BEGIN; DELETE FROM saves; CREATE TABLE spill AS SELECT zeroblob(500000)"
        )
        return shutil.copytree(folder, goal)


def test_a_journal_that_a_kill_left_is_rolled_back_and_saving_goes_on(folder, tmp_path):
    killed = kill_in_a_commit(folder, tmp_path / "killed")
    with opened(killed) as store:
        save_game(store, Carry(2))
    assert saved_moves(killed) == (Carry(1), Carry(2)) and not list(killed.glob("*journal"))


def test_a_leftover_journal_does_not_spoil_a_database_that_was_synced_in(folder, tmp_path):
    killed = kill_in_a_commit(folder, tmp_path / "killed")
    with opened(folder) as store:
        Profiles(store.database).add("Ann", "#ffffff")
        finish_games(store, 30)
    with opened(lone_copy(folder, killed)) as store:
        assert games(store) == 30 and names(killed) == ["Player", "Ann"]


@pytest.mark.parametrize("how", [shutil.copyfile, os.replace])
def test_a_database_that_is_synced_in_during_play_is_joined_by_what_was_played(
    folder, tmp_path, how
):
    with opened(other := lone_copy(folder, tmp_path / "other")) as store:
        store.profile = Profiles(store.database).add("Bob", "#ffffff").id
        finish_games(store, 3)
    told = []
    with opened(folder, told, profile=2) as store:
        Profiles(store.database).add("Ann", "#ffffff")
        finish_games(store, 2)
        how(other / DATABASE_NAME, folder / DATABASE_NAME)
        finish_games(store, 2)
        store.database.update(disk.QUIET)
    assert told == [news.REPLACED] and names(folder) == ["Player", "Ann", "Bob"]
    assert by_hand(folder, "SELECT profile, count(*) FROM results GROUP BY 1") == [(2, 4), (3, 3)]


def test_half_a_backup_that_a_kill_left_is_cleared_away(folder):
    for name in ("parlour.backup.7.part", "parlour.backup.7.part-journal", "parlour.f00d.part"):
        (folder / name).write_bytes(b"half")
    saved_moves(folder)
    assert not list(folder.glob("*.part*"))


def test_a_database_from_a_newer_version_is_left_untouched(folder):
    by_hand(folder, f"PRAGMA user_version = {schema.VERSION + 1}")
    before = {path.name: path.read_bytes() for path in folder.iterdir()}
    told = []
    with opened(folder, told) as store:
        save_game(store, Carry(2))
        assert store.slot(MODE).session.history == (Carry(2),)
    assert told == [news.TOO_NEW]
    assert {path.name: path.read_bytes() for path in folder.iterdir()} == before


def test_what_is_written_together_reaches_the_disk_at_once_even_after_an_exception(folder):
    def half_a_change(connection):
        connection.execute("DELETE FROM saves")
        raise KeyError

    with opened(folder) as store:
        before = (folder / DATABASE_NAME).read_bytes()
        with pytest.raises(KeyError), store.database.together():
            save_game(store, Carry(2))
            store.set("muted", True)
            store.database._writer.wait_for_round()
            assert store.settings().muted and (folder / DATABASE_NAME).read_bytes() == before
            store.database.write(half_a_change)
        store.database.catch_up()
        assert saved_moves(folder) == (Carry(1), Carry(2))


def test_a_folder_that_cannot_be_made_gives_a_notice_and_play_goes_on(tmp_path):
    (tmp_path / "file").touch()
    told = []
    with opened(tmp_path / "file" / "data", told) as store:
        save_game(store, Carry(1), Carry(2))
        assert len(store.slot(MODE).session.history) == 2
    assert told == [news.CANNOT_SAVE]


@posix_only
def test_a_read_only_folder_still_gives_its_saves():
    with tempfile.TemporaryDirectory() as name:
        folder, user, told = Path(name), os.geteuid(), []
        with opened(folder) as store:
            save_game(store, Carry(1))
        for path in (*folder.iterdir(), folder):
            path.chmod(0o555)
        os.seteuid(user or 65534)  # Root can write anywhere.
        try:
            with opened(folder, told) as store:
                save_game(store, Carry(2))
                assert store.slot(MODE).session.history == (Carry(1), Carry(2))
        finally:
            os.seteuid(user)
            folder.chmod(0o755)
    assert told == [news.CANNOT_SAVE]


@posix_only
@pytest.mark.parametrize("together", [False, True])
def test_what_a_full_disk_missed_is_written_once_there_is_room(folder, caplog, together):
    caplog.set_level("CRITICAL")  # The captured log is a file too.
    told = []
    with opened(folder, told) as store:
        with full_disk():
            with store.database.together() if together else nullcontext():
                save_game(store, Carry(2), Finish())
                store.set("music_volume", 0.25)
            store.database.catch_up()
            assert not store.database.save_now()
        assert told == [news.CANNOT_SAVE]
    assert told == [news.CANNOT_SAVE, news.SAVING_AGAIN]
    with opened(folder) as store:
        assert store.slot(MODE).session.history == (Carry(1), Carry(2), Finish())
        assert store.settings().music_volume == 0.25 and games(store) == 1


@posix_only
def test_a_household_that_is_still_in_a_released_log_plays_on_a_full_disk(tmp_path, caplog):
    caplog.set_level("CRITICAL")
    for suffix in ("", "-wal"):
        shutil.copy(
            f"{FIXTURES}/killed-format-3.sqlite3{suffix}", f"{tmp_path / DATABASE_NAME}{suffix}"
        )
    with full_disk(), opened(tmp_path, told := [], profile=2) as store:
        assert games(store) == 3 and told == [news.CANNOT_SAVE]


def test_a_lock_is_waited_out_and_is_not_blamed_on_the_disk(folder, monkeypatch):
    told = []
    with opened(folder, told) as store, closing(sqlite3.connect(folder / DATABASE_NAME)) as shell:
        store.database.catch_up()
        monkeypatch.setattr(writer, "LOCK_PATIENCE", 3600)
        shell.execute("BEGIN EXCLUSIVE")
        finish_games(store, 2)
        assert games(store) == 2 and not store.database.is_saved and not told
        monkeypatch.setattr(writer, "LOCK_PATIENCE", 0)
        store.database.catch_up()
        shell.rollback()
    assert told == [news.LOCKED, news.SAVING_AGAIN]
    assert by_hand(folder, "SELECT count(*) FROM results") == [(2,)]


def test_the_work_of_a_start_a_win_and_leaving_does_not_grow_with_history(tmp_path, monkeypatch):
    steps, connect = [], files.connect

    def counting(*arguments):
        (connection := connect(*arguments)).set_progress_handler(lambda: steps.append(1), 100)
        return connection

    def work(results):
        with opened(folder := tmp_path / str(results)) as store:
            Profiles(store.database).add("Ann", "#ffffff")
            years.add_results(store.database, results, mode=MODE.id, players=(1, 2))
        lone_copy(folder, folder / "b").joinpath(DATABASE_NAME).replace(folder / "parlour.9.backup")
        with monkeypatch.context() as patch:
            patch.setattr(files, "connect", counting)
            steps.clear()
            with opened(folder) as store:
                store.database.catch_up()
                finish_games(store, 1)
                assert sum(store.records.head_to_head(MODE.id, 2)) == results
        return len(steps)

    assert work(12_000) < 1.2 * work(3000)
