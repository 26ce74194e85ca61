"""Layouts that are dropped on the window."""

from pathlib import Path
from typing import NamedTuple

from parlour import Progress
from parlour_games.mahjong import library, tr
from parlour_games.mahjong.layout import SUFFIXES, OtherFormat


class Imported(NamedTuple):
    first: str
    """The value of the option that chooses the file's first layout."""
    news: str


def add_layouts(path: Path, progress: Progress) -> Imported | None:
    """None if the file was not meant as a layout. Raises `ValueError`."""
    try:
        layout, known = library.read(path), progress.get(library.Added).layouts
    except ValueError as error:
        if isinstance(error.__cause__, OtherFormat) and path.suffix.lower() not in SUFFIXES:
            return None
        raise
    option = library.add(layout, progress)
    if option in known:
        news = tr.plural(
            "“{name}” ({n} tile) was already among the layouts in Mahjong’s Practice.",
            "“{name}” ({n} tiles) was already among the layouts in Mahjong’s Practice.",
            len(layout),
            name=layout.name,
        )
    else:
        news = tr.plural(
            "“{name}” ({n} tile) is now among the layouts in Mahjong’s Practice.",
            "“{name}” ({n} tiles) is now among the layouts in Mahjong’s Practice.",
            len(layout),
            name=layout.name,
        )
    return Imported(option, news)
