"""Damage costs only what it touches, and the player is told what that was."""

import random
import shutil
from contextlib import closing

import pytest

from parlour.storage import backups, disk, merging, news, rota, schema
from parlour.storage.files import DATABASE_NAME, peek
from parlour.storage.pages import USUAL_PAGE, Pages
from parlour.storage.profiles import Profiles
from sample_game import Carry
from staging import years
from staging.xvfb import wait_for
from storing import (
    FIXTURES,
    by_hand,
    finish_games,
    games,
    lone_copy,
    names,
    opened,
    remove_backups,
    save_game,
    saved_moves,
    spoil,
)

GAMES = 150


@pytest.fixture
def folder(tmp_path):
    with opened(tmp_path / "data") as store:
        save_game(store, Carry(1))
        store.set("effects_volume", 0.25)
        store.set("quality", "high")
        Profiles(store.database).add("Ann", "#123456")
        years.add_results(store.database, GAMES)
    return tmp_path / "data"


def rows(folder):
    with peek(folder / DATABASE_NAME) as file:
        return {table: set(schema.rows(file, table)) for table in merging.TABLES}


def page_of_results(folder):
    """The number of a page in the middle of the results, and how many lie on it."""
    records = Pages((folder / DATABASE_NAME).read_bytes()).records()
    pages = [record.pages[0] for record in records if "dice/board" in record.values[4:5]]
    return pages[len(pages) // 2], pages.count(pages[len(pages) // 2])


def zeroed(page):
    start = (page - 1) * USUAL_PAGE
    return lambda data: data[:start] + bytes(USUAL_PAGE) + data[start + USUAL_PAGE :]


DAMAGE = {
    "overwritten": lambda data: b"not a database" * 99,
    "emptied": lambda data: b"",
    "cut off": lambda data: data[: len(data) // 2],
    "pages zeroed": lambda data: data[:4096] + bytes(len(data) - 4096),
    "no header": zeroed(1),
    "a result changed": lambda data: data.replace(b"finished\x1e\xef", b"finished\x1f\xef"),
    "a colour changed": lambda data: data.replace(b"#123456", b"#123457"),
    "a setting changed": lambda data: data.replace(b"0.25", b"0.35"),
    "a computer's setting changed": lambda data: data.replace(b'"high"', b'"hugh"'),
    "a column renamed": lambda data: data.replace(b"finished_at REAL", b"finishes_at REAL"),
}


@pytest.mark.parametrize("damage", DAMAGE)
def test_with_a_backup_nothing_is_lost_and_the_damaged_file_is_kept(folder, damage):
    before, damaged, told = rows(folder), spoil(folder, DAMAGE[damage]), []
    assert saved_moves(folder, told) == (Carry(1),) and rows(folder) == before
    (kept,) = folder.glob("damaged-*.sqlite3")
    assert kept.read_bytes() == damaged and len(told) == 1 and kept.name in told[0]
    assert saved_moves(folder) == (Carry(1),)


def test_a_database_that_is_gone_comes_back_from_its_backup(folder):
    before, told = rows(folder), []
    (folder / DATABASE_NAME).unlink()
    saved_moves(folder, told)
    assert rows(folder) == before and "missing" in told[0] and f"{GAMES} game results" in told[0]


def test_with_no_backup_a_spoilt_page_costs_its_own_games_and_they_are_counted(folder):
    (page, lying_there), told = page_of_results(folder), []
    remove_backups(folder)
    spoil(folder, zeroed(page))
    with opened(folder, told) as store:
        assert games(store) == GAMES - lying_there > GAMES / 2
    assert f"Lost: {lying_there} game results." in told[0] and names(folder) == ["Player", "Ann"]


def test_with_no_backup_a_lost_header_costs_nothing(folder):
    before, told = rows(folder), []
    remove_backups(folder)
    spoil(folder, zeroed(1))
    saved_moves(folder, told)
    assert rows(folder) == before and news.NOTHING_LOST in told[0]


def test_a_valid_row_with_no_sound_copy_is_kept_and_called_doubtful(folder):
    remove_backups(folder)
    spoil(folder, DAMAGE["a colour changed"])
    saved_moves(folder, told := [])
    assert names(folder) == ["Player", "Ann"] and "perhaps altered: 1 player’s name" in told[0]


def test_games_outlive_the_row_of_their_player(folder):
    remove_backups(folder)
    spoil(
        folder,
        zeroed(*by_hand(folder, "SELECT rootpage FROM sqlite_master WHERE name = 'profiles'")[0]),
    )
    with opened(folder, told := []) as store:
        assert games(store) == GAMES
    assert names(folder) == ["Player 1"] and "Lost: 2 players’ names" in told[0]


def test_a_save_that_goes_back_to_the_backup_is_said_to(folder):
    stale = (newest := backups.newest_first(folder)[0]).read_bytes()
    with opened(folder) as store:
        save_game(store, Carry(2))
    remove_backups(folder)
    newest.write_bytes(stale)
    ((save,),) = by_hand(folder, "SELECT data FROM saves")
    spoil(folder, lambda data: data.replace(save, save[:-1] + bytes([save[-1] ^ 1])))
    assert saved_moves(folder, told := []) == (Carry(1),)
    assert "Gone back to the backup: 1 saved game." in told[0]


def test_a_damaged_backup_is_passed_over_for_an_older_one(folder):
    saved_moves(folder)
    before = rows(folder)
    backups.newest_first(folder)[0].write_bytes(b"more junk" * 99)
    spoil(folder, DAMAGE["overwritten"])
    saved_moves(folder, [])
    assert rows(folder) == before


def test_with_everything_destroyed_the_player_starts_afresh_and_all_is_kept(folder):
    spoil(folder, DAMAGE["overwritten"])
    (backup,) = backups.newest_first(folder)
    backup.write_bytes(b"more junk" * 99)
    assert saved_moves(folder, told := []) is None and "no game results" in told[0]
    assert backup.read_bytes() == b"more junk" * 99 and list(folder.glob("damaged-*"))


@pytest.mark.parametrize("damage", [*DAMAGE, "deleted"])
def test_damage_during_play_is_filled_from_what_the_app_holds(folder, damage):
    with opened(folder, told := []) as store:
        finish_games(store, 3)
        before = rows(folder)
        remove_backups(folder)
        spoil(folder, DAMAGE[damage]) if damage in DAMAGE else shutil.rmtree(folder)
        for _ in range(2):
            store.database.catch_up()
            store.database.update(disk.QUIET)
    assert rows(folder) == before and len(told) == 1 and news.NOTHING_LOST in told[0]


def test_a_copy_that_is_still_arriving_is_not_taken_for_damage(folder, tmp_path):
    with opened(other := lone_copy(folder, tmp_path / "other")) as store:
        Profiles(store.database).add("Zed", "#ffffff")
        finish_games(store, 1)
    arriving = (other / DATABASE_NAME).read_bytes()
    with opened(folder) as store, (folder / DATABASE_NAME).open("wb", buffering=0) as file:
        for start in range(0, len(arriving), 32_768):
            file.write(arriving[start : start + 32_768])
            store.database.update(disk.QUIET - 1)
            store.database.catch_up()
        assert games(store) == GAMES + 1
    assert names(folder) == ["Player", "Ann", "Zed"]


def test_a_lost_history_does_not_make_the_backup_look_ahead(folder):
    ((page,),) = by_hand(folder, "SELECT rootpage FROM sqlite_master WHERE name = 'history'")
    spoil(folder, zeroed(page))
    saved_moves(folder, told := [])
    assert len(told) == 1 and news.NOTHING_LOST in told[0]


def test_a_large_file_is_checked_in_the_background_and_repaired_during_play(folder, monkeypatch):
    with opened(folder) as store:
        years.add_results(store.database, 4 * GAMES, seed=1)
    before, told = rows(folder), []
    spoil(folder, DAMAGE["a result changed"])
    monkeypatch.setattr(disk, "SMALL_FILE", 0)
    with opened(folder, told) as store:
        store.database.catch_up()
        assert not told
        store.database.update(rota.FIRST_LARGE_COPY)
        wait_for(
            lambda: store.database.update(1) or store.database.catch_up() or told, "the repair"
        )
    assert rows(folder) == before and news.NOTHING_LOST in told[0]


@pytest.mark.parametrize("version", [1, 2, 3])
def test_a_released_database_is_salvaged_too(tmp_path, version):
    shutil.copy(FIXTURES / f"format-{version}.sqlite3", tmp_path / DATABASE_NAME)
    with opened(whole := lone_copy(tmp_path, tmp_path / "whole")):
        spoil(tmp_path, zeroed(1))
    with opened(tmp_path, told := []):
        assert rows(tmp_path) == rows(whole) and "damaged" in told[0]


def test_the_page_reader_finds_what_sqlite_does_in_rows_of_every_size():
    rng = random.Random(1)
    written = [
        (
            rng.getrandbits(rng.randrange(1, 64)) * rng.choice((1, -1)),
            rng.random(),
            "é" * n,
            blob,
            None,
        )
        for n in range(0, 9000, 53)
        for blob in (b"", rng.randbytes(n))
    ]
    with closing(schema.in_memory()) as database:
        database.execute("CREATE TABLE t (a, b, c, d, e)")
        database.executemany("INSERT INTO t VALUES (?, ?, ?, ?, ?)", written)
        records = sorted(r for r in Pages(database.serialize()).records() if r.pages[0] > 1)
    assert [tuple(record.values) for record in records] == written
