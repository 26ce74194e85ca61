"""A player's best scores."""

from msgspec import Struct
from msgspec.structs import replace

from parlour import Best, Progress


class Record(Struct, frozen=True):
    board: Best = Best()
    board_before: Best = Best()
    """The best when the latest game began, which is what that game has to beat."""
    jar: Best = Best()
    jar_before: Best = Best()


def note_board_move(progress: Progress, score: int, assisted: bool, *, first: bool) -> None:
    _note(progress, "board", score, assisted, first)


def note_jar_score(progress: Progress, score: int, assisted: bool, *, first: bool) -> None:
    _note(progress, "jar", score, assisted, first)


def against_best(score: int, to_beat: Best, assisted: bool) -> str | None:
    """The line on the result card."""
    best = to_beat.rival(assisted)[0]
    if best == score:
        return None
    if best == 0:
        return "Your first score. Well played!"
    return f"Up from {best:,}" if score > best else f"Your best is {best:,}"


def board_best(progress: Progress) -> str | None:
    record = progress.get(Record)
    return _line("Board", record.board, record.jar == Best())


def jar_best(progress: Progress) -> str | None:
    record = progress.get(Record)
    return _line("Jar", record.jar, record.board == Best())


def _note(progress: Progress, mode: str, score: int, assisted: bool, first: bool) -> None:
    def change(record: Record) -> Record:
        best: Best = getattr(record, mode)
        before = {f"{mode}_before": best} if first else {}
        return replace(record, **{mode: best.after(score, assisted)}, **before)

    if change(now := progress.get(Record)) != now:
        progress.update(Record, change)


def _line(name: str, best: Best, alone: bool) -> str | None:
    """The card has room for two scores, so a mode that shares it gives only one."""
    scores = [f"{best.unaided:,}"] if best.unaided else []
    scores += [f"{best.assisted:,} assisted"] if best.assisted > best.unaided else []
    if not scores:
        return None
    return f"{name} best: {'  ·  '.join(scores)}" if alone else f"{name}: {scores[0]}"
