"""Layouts that are dropped on the window."""

from pathlib import Path
from typing import NamedTuple

from parlour import Progress, sentences
from parlour_games.mahjong import library, times, tr
from parlour_games.mahjong.formats.draft import OtherFormat
from parlour_games.mahjong.layout import Layout, Refusal

SUFFIXES = (".layout", ".lay", ".mah", ".map", ".zip")
"""A file with one of these was meant as a layout, whatever it holds."""


class Imported(NamedTuple):
    first: str
    """The value of the option that chooses the file's first layout."""
    news: str


def add_layouts(path: Path, progress: Progress) -> Imported | None:
    """None if the file was not meant as a layout. Raises `ValueError`."""
    try:
        found = list(library.read_all(path))
    except ValueError as error:
        suffix, cause = path.suffix.lower(), error.__cause__
        if isinstance(cause, OtherFormat) and suffix not in SUFFIXES:
            return None
        if suffix == ".json" and (isinstance(cause, OSError) or not path.is_file()):
            return None
        raise
    layouts = [each for each in found if isinstance(each, Layout)]
    refusals = [each for each in found if isinstance(each, Refusal)]
    known = set(progress.get(library.Added).layouts)
    options = library.add(layouts, progress)
    times.choose(options[0], progress)
    new = len(set(options) - known)
    news = _of_many(new, len(options) - new) if options[1:] else _of_one(layouts[0], bool(new))
    return Imported(options[0], sentences(news, *_left_out(refusals)))


def _of_one(layout: Layout, is_new: bool) -> str:
    if is_new:
        return tr.plural(
            "“{name}” ({n} tile) is now among Mahjong’s layouts.",
            "“{name}” ({n} tiles) is now among Mahjong’s layouts.",
            len(layout),
            name=layout.name or library.UNNAMED,
        )
    return tr.plural(
        "“{name}” ({n} tile) was already among Mahjong’s layouts.",
        "“{name}” ({n} tiles) was already among Mahjong’s layouts.",
        len(layout),
        name=layout.name or library.UNNAMED,
    )


def _of_many(new: int, known: int) -> str:
    added = tr.plural("{n} layout was added to Mahjong.", "{n} layouts were added to Mahjong.", new)
    there = tr.plural("{n} layout was there already.", "{n} layouts were there already.", known)
    return sentences(added if new else None, there if known else None)


def _left_out(refusals: list[Refusal]) -> list[str]:
    """A notice has room for one cause."""
    more = len(refusals) - 1
    others = tr.plural("{n} more was left out.", "{n} more were left out.", more)
    return [refusal.words for refusal in refusals[:1]] + [others] * (more > 0)
