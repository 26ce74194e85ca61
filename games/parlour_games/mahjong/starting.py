"""How a game comes to start: its slot, what a practice is told, and which level is next."""

from collections.abc import Mapping
from pathlib import Path

from msgspec.structs import replace

from parlour import Progress
from parlour_games.mahjong import importing, library, times
from parlour_games.mahjong.levels import LEVELS
from parlour_games.mahjong.options import (
    MISSED,
    for_level,
    is_classic,
    is_practice,
    layout_of,
    topics_of,
)
from parlour_games.mahjong.progress import Record
from parlour_games.mahjong.rules import Board


def slot(options: Mapping[str, str]) -> str:
    if is_classic(options):
        return "classic"
    return "practice" if is_practice(options) else "main"


def prepare(options: Mapping[str, str], progress: Progress) -> Mapping[str, str]:
    """Keep a layout from a file, and tell a practice what to bring back. Levels never adapt."""
    if is_classic(options):
        layout = library.kept(layout_of(options), progress)
        times.choose(layout, progress)
        return {**options, "layout": layout}
    if not is_practice(options):
        return options
    layout, topics = library.kept(layout_of(options), progress), ",".join(topics_of(options))
    progress.update(Record, lambda now: replace(now, practice=(topics, layout)))
    return {**options, "layout": layout, MISSED: ",".join(progress.get(Record).to_work_on())}


def advance(options: Mapping[str, str], board: Board) -> Mapping[str, str]:
    return for_level(board.level + 1) if board.level and board.level < len(LEVELS) else options


def open_file(path: Path, progress: Progress) -> str | None:
    """Add a file that was dropped on the window, as the layout of the next practice."""
    if (imported := importing.add_layouts(path, progress)) is None:
        return None
    progress.update(Record, lambda now: replace(now, practice=(now.practice[0], imported.first)))
    return imported.news
