"""A player's best scores."""

from typing import Any, Literal

from msgspec import Struct
from msgspec.structs import replace

from parlour import Best, Progress, Table

Mode = Literal["board", "jar"]


class Record(Struct, frozen=True):
    board: Best = Best()
    board_before: Best = Best()
    """The best when the latest game began, which is what that game has to beat."""
    jar: Best = Best()
    jar_before: Best = Best()


def note_score(table: Table[Any, Any], mode: Mode, score: int, *, first: bool) -> None:
    def change(record: Record) -> Record:
        best: Best = getattr(record, mode)
        before = {f"{mode}_before": best} if first else {}
        return replace(record, **{mode: best.after(score, table.assisted)}, **before)

    if not table.is_pinned and change(now := table.progress.get(Record)) != now:
        table.progress.update(Record, change)


def best_to_beat(table: Table[Any, Any], mode: Mode) -> Best:
    record, has_counted = table.progress.get(Record), table.history and not table.is_pinned
    now: Best = getattr(record, mode)
    before: Best = getattr(record, f"{mode}_before") if has_counted else now
    # What this game scored before it took any help stands.
    return replace(before, unaided=now.unaided) if table.assisted else before


def against_best(table: Table[Any, Any], score: int, to_beat: Best) -> str | None:
    """The line on the result card."""
    best = to_beat.rival(table.assisted)[0]
    if table.is_pinned:
        return "Well played!"
    if best == score:
        return "That equals your best!"
    if best == 0:
        return "Your first score. Well played!"
    return f"Up from {best:,}" if score > best else f"Your best is {best:,}"


def board_best(progress: Progress) -> str | None:
    record = progress.get(Record)
    return _line("Board", record.board, record.jar == Best())


def jar_best(progress: Progress) -> str | None:
    record = progress.get(Record)
    return _line("Jar", record.jar, record.board == Best())


def _line(name: str, best: Best, alone: bool) -> str | None:
    """The card has room for two scores, so a mode that shares it gives only one."""
    scores = [f"{best.unaided:,}"] if best.unaided else []
    scores += [f"{best.assisted:,} assisted"] if best.assisted > best.unaided else []
    if not scores:
        return None
    return f"{name} best: {'  ·  '.join(scores)}" if alone else f"{name}: {scores[0]}"
