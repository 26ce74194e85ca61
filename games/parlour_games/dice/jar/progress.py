"""A player's best scores in the jar."""

from typing import Any

from msgspec import Struct

from parlour import Best, Moment, Progress, Table
from parlour_games.dice import tr
from parlour_games.dice.bests import Rival, card_line, note_start, rival_from

JAR = tr.context("mode", "Jar")


class JarRecord(Struct, frozen=True):
    classic: Best = Best()


def note_score(now: Moment[Any]) -> None:
    def change(record: JarRecord) -> JarRecord:
        return JarRecord(record.classic.after(now.state.score, now.assisted))

    if not now.events:
        return
    before = now.bests.get(JarRecord)
    note_start(now, before.classic)
    if change(before) != before:
        now.bests.update(JarRecord, change)


def rival_of(table: Table[Any, Any]) -> Rival:
    return rival_from(table, table.progress.get(JarRecord).classic)


def has_best(progress: Progress) -> bool:
    return progress.get(JarRecord) != JarRecord()


def best_line(progress: Progress, alone: bool) -> str | None:
    return card_line(JAR, progress.get(JarRecord).classic, alone)
