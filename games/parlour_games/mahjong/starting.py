"""How a game comes to start: its slot, what a practice is told, and which level is next."""

from collections.abc import Mapping
from pathlib import Path

from msgspec.structs import replace

from parlour import Progress
from parlour_games.mahjong import library, tr
from parlour_games.mahjong.layout import SUFFIXES, OtherFormat
from parlour_games.mahjong.levels import LEVELS
from parlour_games.mahjong.options import MISSED, for_level, is_practice, layout_of, topics_of
from parlour_games.mahjong.progress import Record
from parlour_games.mahjong.rules import Board


def slot(options: Mapping[str, str]) -> str:
    return "practice" if is_practice(options) else "main"


def prepare(options: Mapping[str, str], progress: Progress) -> Mapping[str, str]:
    """Keep a layout from a file, and tell a practice what to bring back. Levels never adapt."""
    if not is_practice(options):
        return options
    layout, topics = layout_of(options), ",".join(topics_of(options))
    if layout not in library.OURS and not library.is_inline(layout):
        layout = library.add(library.find(layout), progress)
    progress.update(Record, lambda now: replace(now, practice=(topics, layout)))
    return {**options, "layout": layout, MISSED: ",".join(progress.get(Record).to_work_on())}


def advance(options: Mapping[str, str], board: Board) -> Mapping[str, str]:
    return for_level(board.level + 1) if board.level and board.level < len(LEVELS) else options


def open_file(path: Path, progress: Progress) -> str | None:
    """Add a file that was dropped on the window, as the layout of the next practice."""
    try:
        layout, known = library.read(path), progress.get(library.Added).layouts
    except ValueError as error:
        if isinstance(error.__cause__, OtherFormat) and path.suffix.lower() not in SUFFIXES:
            return None
        raise
    option = library.add(layout, progress)
    progress.update(Record, lambda now: replace(now, practice=(now.practice[0], option)))
    if option in known:
        return tr.plural(
            "“{name}” ({n} tile) was already among the layouts in Mahjong’s Practice.",
            "“{name}” ({n} tiles) was already among the layouts in Mahjong’s Practice.",
            len(layout),
            name=layout.name,
        )
    return tr.plural(
        "“{name}” ({n} tile) is now among the layouts in Mahjong’s Practice.",
        "“{name}” ({n} tiles) is now among the layouts in Mahjong’s Practice.",
        len(layout),
        name=layout.name,
    )
