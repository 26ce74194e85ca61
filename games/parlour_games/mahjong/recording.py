"""Decides what a move shows that the player knows, and stores it. Undo takes none of it back."""

from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from parlour import Moment, Progress, today
from parlour_games.mahjong import times
from parlour_games.mahjong.advice import Advice
from parlour_games.mahjong.faces import (
    SHAPES,
    Number,
    form_of,
    kind_of,
    look_alike,
    look_of,
    sum_of,
    value_of,
)
from parlour_games.mahjong.facts import topic_of
from parlour_games.mahjong.history import DOUBT, RIGHT, WRONG, History
from parlour_games.mahjong.homework import Homework
from parlour_games.mahjong.levels import LEVEL_TOPICS
from parlour_games.mahjong.progress import (
    DEALING,
    OWN_FACTS,
    Attempt,
    Clearing,
    DailyMisses,
    How,
    Record,
    Shown,
)
from parlour_games.mahjong.rules import Board, Matched, Mismatched
from parlour_games.mahjong.shape import set_of


def record(now: Moment[Board]) -> None:
    if now.state.classic:
        times.record(now)
        return
    for event in now.events:
        match event:
            case Matched():
                _note_match(now, event)
            case Mismatched():
                _note_mismatch(now, event.faces)
    if now.events and now.won and now.state.level:
        _note_level(now, now.state.level)
    is_done = now.outcome and now.state.matched and not now.occasion.duel
    if is_done and now.progress.get(Homework).is_done_by(now.state):
        slips = now.notes.get(Attempt).slips
        now.progress.update(Homework, lambda set_: replace(set_, done_on=today(), slips=slips))


def note_miss(notes: Progress, board: Board, faces: Sequence[str]) -> None:
    def after(run: Attempt) -> Attempt:
        missed = tuple(dict.fromkeys([*run.missed, *_facts_in(faces, board)]))
        return replace(run, misses=(*run.misses, board.pairs_left), missed=missed, streak=0)

    notes.update(Attempt, after)
    note_shown(notes, faces)


def note_hint(notes: Progress, advice: Advice) -> None:
    """Hearing that the board is lost costs no star."""
    is_help = bool(advice.pair)
    notes.update(Attempt, lambda run: replace(run, hinted=run.hinted or is_help, plan=advice.plan))


def note_revealed(notes: Progress, board: Board, faces: Sequence[str]) -> None:
    """Hint has shown a pair. That is a slip, or hints alone would earn the star for accuracy."""
    left = board.pairs_left
    notes.update(Attempt, lambda run: replace(run, revealed=tuple({*run.revealed, left})))
    note_shown(notes, faces)


def note_shown(notes: Progress, faces: Iterable[str]) -> None:
    looks = {look_of(face) for face in _questions(faces)}
    notes.update(Shown, lambda shown: Shown(shown.looks | looks))


def _note_match(now: Moment[Board], event: Matched) -> None:
    board, faces, run = now.state, event.faces, now.notes.get(Attempt)
    shown, before = now.notes.get(Shown).looks, board.pairs_left + 1
    fresh = [face for face in _questions(faces) if look_of(face) not in shown]
    free = board.shape.free(board.present | set_of(event.tiles))
    is_forced = len({value_of(board.faces[tile]) for tile in free}) == 1
    by_sight = look_alike(*faces) and faces[0] not in SHAPES
    if fresh and not (is_forced or by_sight or run.is_guessing(before)):
        facts = _facts_in(fresh, board)
        _tally(now, faces, facts, "right")
        _date(now, facts, RIGHT)
        now.notes.update(Attempt, lambda run: replace(run, streak=run.streak + 1))
    else:
        _tally(now, faces, (), "given")
    note_shown(now.notes, faces)


def _note_mismatch(now: Moment[Board], faces: Sequence[str]) -> None:
    """One fact beside a number was missed. Of two, each is only in doubt, until it is so again."""
    board, run = now.state, now.notes.get(Attempt)
    is_guess = run.is_guessing(board.pairs_left)
    facts = [] if is_guess else [f for f in _facts_in(faces, board) if f not in run.missed]
    history = now.progress.get(History)
    is_plain = len(_facts_in(faces, board)) == 1
    missed = [fact for fact in facts if is_plain or history.is_doubted(fact)]
    if len(missed) > 1:  # Both were in doubt already, and it is still not known which is at fault.
        missed = []
    _tally(now, faces, missed, "wrong")
    _date(now, missed, WRONG)
    _date(now, [fact for fact in facts if fact not in missed], DOUBT)
    note_miss(now.notes, board, faces)
    if day := now.occasion.day:
        now.progress.update(DailyMisses, lambda misses: misses.after_miss(day))


def _questions(faces: Iterable[str]) -> list[str]:
    """All but the plain numbers. A missing number and an array stand for their sums."""
    asked = (face for face in faces if not isinstance(form_of(face), Number))
    return list(dict.fromkeys(plain.face if (plain := sum_of(f)) else f for f in asked))


def _facts_in(faces: Iterable[str], board: Board) -> list[str]:
    def is_fact(face: str) -> bool:
        is_set = face in board.facts or bool(topic_of(face, board.topics))
        return face not in SHAPES and (is_set or kind_of(face) == "expression")

    return [face for face in _questions(faces) if is_fact(face)]


def _tally(now: Moment[Board], faces: Sequence[str], facts: Sequence[str], how: How) -> None:
    """A pair counts once, for the topic of its first fact. A daily and a code count too."""
    board = now.state
    own = [topic for topic in board.topics if topic in LEVEL_TOPICS]
    first = next(iter([*facts, *_facts_in(faces, board)]), "")
    # A single table or a list counts towards the first level that teaches each of its facts.
    homes = own if own and len(own) == len(board.topics) else [*own, *LEVEL_TOPICS]
    topic = topic_of(first, homes) or (*own, OWN_FACTS)[0]
    now.progress.update(Record, lambda record: record.after_attempt(topic, facts, how))


def _date(now: Moment[Board], facts: Sequence[str], mark: str) -> None:
    if facts:
        now.progress.update(History, lambda history: history.after(facts, today(), mark))


def _note_level(now: Moment[Board], level: int) -> None:
    stars = sum(now.notes.get(Attempt).stars(now.state))
    before = now.bests.get(Record).levels.get(level)
    now.bests.update(
        Record, lambda record: record.after_level(level, stars, now.seconds, now.assisted)
    )
    is_rival = before is not None and before.dealing == DEALING
    beats = before and is_rival and (stars, -now.seconds) > (before.stars, -before.seconds)
    now.notes.update(Clearing, lambda _: Clearing(before is None, bool(beats)))
