import os
import random
import shutil
import sqlite3
import sys
import tempfile
from contextlib import closing, contextmanager, nullcontext
from pathlib import Path

import pytest

from parlour.core.session import Session
from parlour.storage import database, schema
from parlour.storage.database import Database
from parlour.storage.files import BACKUP_NAME, DATABASE_NAME, LOCK_NAME
from parlour.storage.profiles import Profiles
from parlour.storage.store import Store
from sample_game import MODE, Carry, Finish

posix_only = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX limits and owners")


@contextmanager
def opened(folder, told=None):
    with closing(Database(folder, ([] if told is None else told).append)) as db:
        yield Store(db)


def save_game(store, *moves):
    slot = store.slot(MODE)
    session = slot.session or Session.start(MODE, {}, 1)
    for move in moves:
        session.play(move)
        slot.write(session)


def saved_moves(folder, told=None):
    with opened(folder, told) as store:
        session = store.slot(MODE).session
    return session and session.history


@pytest.fixture
def folder(tmp_path):
    """A folder with a saved game, and a name that is awkward in a URI."""
    path = tmp_path / "my dätä #1 100%?".replace("?", "" if sys.platform == "win32" else "?")
    with opened(path) as store:
        save_game(store, Carry(1))
        store.set("effects_volume", 0.25)
        store.set("quality", "high")
        row = "1, 'run', 'other', 'main', 1, 2, 'finished', NULL, NULL, 0, '{}', NULL, NULL"
        store.database.write(lambda db: db.execute(f"INSERT INTO results VALUES ({row})"))
    return path


def test_a_closed_folder_holds_the_database_and_its_backup(folder):
    assert {path.name for path in folder.iterdir()} == {DATABASE_NAME, BACKUP_NAME, LOCK_NAME}
    with closing(sqlite3.connect(folder / DATABASE_NAME)) as connection:
        assert schema.version_of(connection) == schema.VERSION


DAMAGE = {
    "overwritten": lambda data: b"not a database" * 99,
    "emptied": lambda data: b"",
    "cut off": lambda data: data[: len(data) // 2],
    "pages zeroed": lambda data: data[:4096] + bytes(len(data) - 4096),
    "a save changed": lambda data: data.replace(b'"pad":1', b'"pad":2'),
    "a result changed": lambda data: data.replace(b"finished{}", b"vanished{}"),
    "a colour changed": lambda data: data.replace(b"#ffc53d", b"#ffc5#d"),
    "a setting changed": lambda data: data.replace(b"0.25", b"0.35"),
    "a computer's setting changed": lambda data: data.replace(b'"high"', b'"hugh"'),
    "a column renamed": lambda data: data.replace(b"finished_at REAL", b"finishes_at REAL"),
}


@pytest.mark.parametrize("damage", DAMAGE)
def test_a_damaged_database_is_set_aside_and_the_backup_restored(folder, damage):
    damaged = DAMAGE[damage]((folder / DATABASE_NAME).read_bytes())
    (folder / DATABASE_NAME).write_bytes(damaged)
    told = []
    assert saved_moves(folder, told) == (Carry(1),)
    (kept,) = folder.glob("damaged-*.sqlite3")
    assert kept.read_bytes() == damaged
    assert told == [f"{database.RESTORED} The damaged file is kept as {kept.name}."]


def test_no_flipped_bit_raises_or_changes_a_game(folder):
    whole, backup, rng = (
        (folder / DATABASE_NAME).read_bytes(),
        (folder / BACKUP_NAME).read_bytes(),
        random.Random(1),
    )
    used = [index for index, byte in enumerate(whole) if byte]
    for index in [*range(100), *rng.sample(used, 300)]:
        flipped = bytearray(whole)
        flipped[index] ^= 1 << rng.randrange(8)
        for path in folder.iterdir():
            path.unlink()
        (folder / DATABASE_NAME).write_bytes(flipped)
        (folder / BACKUP_NAME).write_bytes(backup)
        told = []
        with opened(folder, told) as store:
            session = store.slot(MODE).session
            store.set("muted", True)
        if told != [database.TOO_NEW]:
            assert session and session.history == (Carry(1),), index


def test_no_way_of_changing_rows_is_taken_for_damage(folder):
    with opened(folder) as store:
        profiles = Profiles(store.database)
        guest, gone = (profiles.add(name, "#ffffff") for name in ("Guest", "Gone"))
        save_game(Store(store.database, gone.id), Carry(1), Finish())
        store.database.write(lambda db: db.execute("UPDATE results SET guest = ?", (gone.id,)))
        profiles.change(guest._replace(name="Zoë"))
        profiles.delete(gone.id)
        store.set("quality", "low")
    told = []
    assert saved_moves(folder, told) == (Carry(1),) and not told


def test_a_migration_does_not_vouch_for_damage(folder, monkeypatch):
    path = folder / DATABASE_NAME
    path.write_bytes(DAMAGE["a result changed"](path.read_bytes()))
    monkeypatch.setattr(schema, "MIGRATIONS", (*schema.MIGRATIONS, ()))
    monkeypatch.setattr(schema, "VERSION", schema.VERSION + 1)
    told = []
    assert saved_moves(folder, told) == (Carry(1),) and told[0].startswith(database.RESTORED)


def test_with_the_backup_damaged_too_the_player_starts_afresh_and_both_are_kept(folder):
    (folder / DATABASE_NAME).write_bytes(b"junk" * 99)
    (folder / BACKUP_NAME).write_bytes(b"more junk" * 99)
    told = []
    assert saved_moves(folder, told) is None
    assert told[0].startswith(database.STARTED_AFRESH)
    assert {path.read_bytes() for path in folder.glob("damaged-*")} == {
        b"junk" * 99,
        b"more junk" * 99,
    }


def test_a_journal_that_a_kill_left_is_rolled_back_and_saving_goes_on(folder, tmp_path):
    with closing(sqlite3.connect(folder / DATABASE_NAME, isolation_level=None)) as connection:
        connection.executescript(
            "PRAGMA journal_mode = DELETE; PRAGMA cache_size = 1;"
            "BEGIN; DELETE FROM saves; CREATE TABLE spill AS SELECT zeroblob(500000)"
        )
        killed = shutil.copytree(folder, tmp_path / "killed")
    told = []
    assert saved_moves(killed, told) == (Carry(1),) and not told


def test_half_a_backup_that_a_kill_left_is_cleared_away(folder):
    before = set(folder.iterdir())
    for name in (f"{BACKUP_NAME}.7.part", f"{BACKUP_NAME}.7.part-journal"):
        (folder / name).write_bytes(b"half")
    saved_moves(folder)
    assert set(folder.iterdir()) == before


def test_a_database_from_a_newer_version_is_left_untouched(folder):
    with closing(sqlite3.connect(folder / DATABASE_NAME)) as connection:
        connection.execute(f"PRAGMA user_version = {schema.VERSION + 1}")
    before = {path.name: path.read_bytes() for path in folder.iterdir()}
    told = []
    with opened(folder, told) as store:
        save_game(store, Carry(2))
        assert store.slot(MODE).session.history == (Carry(2),)
    assert told == [database.TOO_NEW]
    assert {path.name: path.read_bytes() for path in folder.iterdir()} == before


def test_a_later_schema_migrates_an_earlier_database(folder, monkeypatch):
    step = ("ALTER TABLE profiles ADD COLUMN motto TEXT NOT NULL DEFAULT 'hello'",)
    monkeypatch.setattr(schema, "MIGRATIONS", (*schema.MIGRATIONS, step))
    monkeypatch.setattr(schema, "VERSION", schema.VERSION + 1)
    with opened(folder) as store:
        assert store.database.read("SELECT motto FROM profiles") == [("hello",)]
    assert saved_moves(folder) == (Carry(1),)


def test_what_is_written_together_reaches_the_disk_at_once_even_after_an_exception(folder):
    def half_a_change(connection):
        connection.execute("DELETE FROM saves")
        raise KeyError

    with opened(folder) as store, closing(sqlite3.connect(folder / DATABASE_NAME)) as other:
        before = list(other.iterdump())
        with pytest.raises(KeyError), store.database.together():
            save_game(store, Carry(2))
            store.set("muted", True)
            assert store.settings().muted and list(other.iterdump()) == before
            store.database.write(half_a_change)
        assert saved_moves(folder) == (Carry(1), Carry(2))


def test_a_folder_that_cannot_be_made_gives_a_notice_and_play_goes_on(tmp_path):
    (tmp_path / "file").touch()
    told = []
    with opened(tmp_path / "file" / "data", told) as store:
        save_game(store, Carry(1), Carry(2))
        assert len(store.slot(MODE).session.history) == 2
    assert told == [database.CANNOT_SAVE]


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
    assert told == [database.CANNOT_SAVE]


@posix_only
@pytest.mark.parametrize("together", [False, True])
def test_what_a_full_disk_missed_is_written_once_there_is_room(folder, caplog, together):
    import resource

    caplog.set_level("CRITICAL")  # The captured log is a file too.
    limits, told = resource.getrlimit(resource.RLIMIT_FSIZE), []
    with opened(folder, told) as store:
        resource.setrlimit(resource.RLIMIT_FSIZE, (1, limits[1]))
        try:
            with store.database.together() if together else nullcontext():
                save_game(store, Carry(2), Finish())
                store.set("music_volume", 0.25)
        finally:
            resource.setrlimit(resource.RLIMIT_FSIZE, limits)
        assert told == [database.CANNOT_SAVE]
    with opened(folder) as store:
        assert store.slot(MODE).session.history == (Carry(1), Carry(2), Finish())
        assert store.settings().music_volume == 0.25
        assert store.records.games_finished()[MODE.id] == 1
