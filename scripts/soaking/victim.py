"""The process that is killed. It plays the real app, and says what it has finished."""

import random
import sqlite3
import threading
import time
import traceback
from collections.abc import Callable
from multiprocessing.connection import Connection
from pathlib import Path
from typing import Any, NamedTuple

import msgspec

from parlour import find_modes
from parlour.core.session import Session
from parlour.storage.database import Database
from soaking import player
from soaking.findings import watching_the_log
from soaking.rig import Rig
from staging import staged_dice, staged_jar

MOVES_A_SITTING = 40  # and then it quits and starts again, so that kills fall there too
MOST_SITTINGS = 30
NEAR_THE_END = {"dice/board": staged_dice.LAST_CELL, "dice/jar": staged_jar.BRIMFUL}
NEAR_THE_END_CHANCE = 0.5


class Aim(NamedTuple):
    """When to ask for the kill: at the start of an SQL statement, which may be in a transaction."""

    after: str
    """Counting begins at the first statement that holds these words."""
    statements: int
    delay: float
    """Seconds for which the process then runs on. With none, it waits for the kill."""


class Game(NamedTuple):
    mode: str
    run: str
    moves: list[bytes]
    over: bool

    @classmethod
    def of(cls, session: Session[Any, Any]) -> "Game":
        moves = list(map(msgspec.json.encode, session.history))
        return cls(session.mode.id, session.run, moves, session.outcome is not None)


class Records(NamedTuple):
    results: list[tuple[Any, ...]]
    """Each begins with its run."""
    progress: dict[str, str]

    @classmethod
    def of(cls, database: Database) -> "Records":
        results = database.read("SELECT run, mode, finished_at, result, score FROM results")
        return cls(results, dict(database.read("SELECT game, data FROM progress")))


class Finished(NamedTuple):
    """What the player has seen happen, once the app says that it is saved."""

    game: Game
    records: Records


class Failed(NamedTuple):
    why: str


class Ready(NamedTuple):
    cpu_seconds: float


class Dealing(NamedTuple):
    """A new game is about to take the place of this mode's."""

    mode: str


def live(
    folder: Path, seed: int, aim: Aim, pipe: Connection, prepare: Callable[[], None] | None
) -> None:
    random.seed(seed)
    rng = random.Random(seed)
    _count_statements(aim, pipe)
    if prepare:
        prepare()
    try:
        for _ in range(MOST_SITTINGS):
            with watching_the_log() as errors, _Reporting(folder, pipe) as rig:
                if rig.notices:
                    pipe.send(Failed(f"A restart said: {rig.notices[0]}"))
                _sit_down(rig, rng, pipe)
                for _ in range(MOVES_A_SITTING):
                    player.move(rig, rng)
                    errors.check()
        pipe.send(Failed(f"The moment for the kill never came: {aim}."))
    except Exception:
        pipe.send(Failed(traceback.format_exc()))


def _sit_down(rig: Rig, rng: random.Random, pipe: Connection) -> None:
    mode = rng.choice(list(find_modes()))
    rig.play(mode)
    if not rig.history or (mode in NEAR_THE_END and rng.random() < NEAR_THE_END_CHANCE):
        with _sending:
            pipe.send(Dealing(mode))
        rig.play(mode, NEAR_THE_END.get(mode, 1), **player.OPTIONS.get(mode, {}))


class _Reporting(Rig):
    def __init__(self, folder: Path, pipe: Connection) -> None:
        self._pipe = pipe
        self._told: Finished | None = None
        super().__init__(folder)
        self.draws_every = None  # A drawn frame stores nothing, and would only be slow.

    def _tick(self, *events: Any, seconds: float = 1 / 60, unseen: bool = False) -> None:
        super()._tick(*events, seconds=seconds, unseen=unseen)
        if self.sitting:
            database = self.app.household.store.database
            if not database.is_saved:
                database.catch_up()
            with _quiet:
                records = Records.of(database)
            if (now := Finished(Game.of(self.sitting.session), records)) != self._told:
                with _sending:
                    self._pipe.send(now)
                self._told = now


_quiet = threading.Lock()
"""Held while the statements are the soak's own."""
_sending = threading.Lock()
"""The thread that saves may ask for the kill at any moment."""


def _count_statements(aim: Aim, pipe: Connection) -> None:
    connect, left = sqlite3.connect, aim.statements
    counting = False

    def hear(statement: str) -> None:
        nonlocal counting, left
        counting = counting or aim.after in statement
        if counting and not _quiet.locked() and (left := left - 1) == -1:
            with _sending:
                pipe.send(Ready(time.process_time()))
            if not aim.delay:
                pipe.poll(None)  # Nothing is ever sent, so this ends only if the soak does.

    def traced(*arguments: Any, **keywords: Any) -> Any:
        connection = connect(*arguments, **keywords)
        connection.set_trace_callback(hear)
        return connection

    sqlite3.connect = traced
