"""Opening, filling and reading a data folder without the app."""

import shutil
import sqlite3
import sys
from contextlib import closing, contextmanager
from pathlib import Path

import pytest

from parlour.core.session import Session
from parlour.storage import backups
from parlour.storage.database import Database
from parlour.storage.files import DATABASE_NAME
from parlour.storage.store import Store
from sample_game import MODE, Carry, Finish

FIXTURES = Path(__file__).parent / "fixtures"

posix_only = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX limits and owners")


@contextmanager
def opened(folder, told=None, profile=1):
    """With no list for `told`, any notice fails the test."""
    with closing(Database(folder, pytest.fail if told is None else told.append)) as database:
        yield Store(database, profile)
        database.catch_up()


def save_game(store, *moves):
    slot = store.slot(MODE)
    session = slot.session or Session.start(MODE, {}, 1)
    for move in moves:
        session.play(move)
        slot.write(session)


def finish_games(store, count):
    for seed in range(count):
        session = Session.start(MODE, {}, seed)
        for move in (Carry(1), Finish()):
            session.play(move)
        store.slot(MODE, "other").write(session)
    store.database.catch_up()


def saved_moves(folder, told=None):
    with opened(folder, told) as store:
        session = store.slot(MODE).session
    return session and session.history


def games(store):
    return sum(store.records.games_finished().values())


def by_hand(folder, statement):
    """As with the sqlite3 shell."""
    with closing(sqlite3.connect(folder / DATABASE_NAME, isolation_level=None)) as connection:
        return connection.execute(statement).fetchall()


def names(folder):
    return [name for (name,) in by_hand(folder, "SELECT name FROM profiles ORDER BY id")]


def spoil(folder, change):
    path = folder / DATABASE_NAME
    path.write_bytes(damaged := change(whole := path.read_bytes()))
    assert damaged != whole
    return damaged


def remove_backups(folder):
    for path in backups.newest_first(folder):
        path.unlink()


def lone_copy(folder, goal):
    """The one file, as a person or a sync tool takes it."""
    goal.mkdir(exist_ok=True)
    shutil.copyfile(folder / DATABASE_NAME, goal / DATABASE_NAME)
    return goal


@contextmanager
def full_disk():
    import resource

    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (1, limits[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
