"""How a game comes to start: its slot, what a practice is told, and which level is next."""

from collections.abc import Mapping
from pathlib import Path

from msgspec.structs import replace

from parlour import Progress, today
from parlour_games.mahjong import importing, library, lists, times, tr
from parlour_games.mahjong.facts import topic_of
from parlour_games.mahjong.history import History, pick_facts
from parlour_games.mahjong.levels import LEVELS
from parlour_games.mahjong.options import (
    for_level,
    is_classic,
    is_practice,
    is_race,
    is_timed,
    is_today,
    layout_of,
    listed_facts,
    topics_of,
)
from parlour_games.mahjong.progress import DEALING, OwnList, Record
from parlour_games.mahjong.rules import Board

MOST_DUE = 24  # missed facts that a practice of their topics is told of


def slot(options: Mapping[str, str]) -> str:
    if is_classic(options):
        return "classic"
    if is_timed(options):
        return "minute"
    return "practice" if is_practice(options) else "main"


def dealing(options: Mapping[str, str]) -> int:
    return 1 if is_classic(options) else DEALING


def prepare(options: Mapping[str, str], progress: Progress) -> Mapping[str, str]:
    """Keep a layout from a file, and tell a practice what to bring back. Levels never adapt."""
    if is_race(options):  # It is no choice of the player's next practice.
        return {
            **options,
            "layout": options["layout"] and library.kept(options["layout"], progress),
        }
    if is_classic(options):
        layout = library.kept(layout_of(options), progress)
        times.choose(layout, progress)
        return {**options, "layout": layout}
    if not is_practice(options):
        return options
    layout, record = options["layout"], progress.get(Record)
    layout = layout and library.kept(layout, progress)
    if is_today(options):
        due = pick_facts(progress.get(History), record, today())
        return {**options, "layout": layout, "due": ",".join(due)}
    topics, facts = topics_of(options), lists.written(listed_facts(options))
    chosen = ",".join(topics) or record.practice[0], layout
    progress.update(Record, lambda now: replace(now, practice=chosen))
    progress.update(OwnList, lambda now: OwnList(facts or now.facts, bool(facts)))
    due = [fact for fact in record.to_work_on() if topic_of(fact, topics)][:MOST_DUE]
    return {**options, "layout": layout, "facts": facts, "due": ",".join(due)}


def advance(options: Mapping[str, str], board: Board) -> Mapping[str, str]:
    return for_level(board.level + 1) if board.level and board.level < len(LEVELS) else options


def open_file(path: Path, progress: Progress) -> str | None:
    """Add a file that was dropped on the window, as the layout or the list of the next practice."""
    if (imported := importing.add_layouts(path, progress)) is None:
        return _open_list(path, progress) if path.suffix.lower() in lists.SUFFIXES else None
    progress.update(Record, lambda now: replace(now, practice=(now.practice[0], imported.first)))
    return imported.news


def _open_list(path: Path, progress: Progress) -> str:
    facts = lists.read_file(path)
    progress.update(OwnList, lambda _: OwnList(lists.written(facts), is_chosen=True))
    return tr.plural(
        "A list of {n} fact is ready in Mahjong’s Practice.",
        "A list of {n} facts is ready in Mahjong’s Practice.",
        len(facts),
    )
