"""Reads layouts from a file of any format that docs/solitaire.md describes, and checks them."""

import itertools
import unicodedata
from collections.abc import Iterable, Iterator, Sized
from pathlib import PurePath
from typing import NamedTuple

from msgspec import Struct

from parlour import sentences
from parlour_games.mahjong import tr
from parlour_games.mahjong.formats import gnome, grids, mah, packs
from parlour_games.mahjong.formats.draft import (
    LONGEST_NAME,
    MOST_BYTES,
    MOST_LAYOUTS,
    MOST_TILES,
    TOO_LARGE,
    TOO_MANY,
    Draft,
    OtherFormat,
    PastLimit,
)
from parlour_games.mahjong.shape import Place, careful_clearing, shape_of

__all__ = ["Layout", "parse"]

ENCODINGS = ["utf_8", "utf_16", "cp1252"]


class Layout(Struct, frozen=True, omit_defaults=True):
    """A shape that can be cleared. Its `len` is its number of tiles."""

    name: str
    places: tuple[Place, ...]
    author: str = ""

    def __len__(self) -> int:
        return len(self.places)


class Refusal(NamedTuple):
    """Of one layout among those of a file."""

    name: str
    cause: str

    @property
    def words(self) -> str:
        left_out = tr("“{name}” was left out.", name=self.name) if self.name else None
        return sentences(left_out, self.cause)


def parse(data: bytes) -> Layout:
    """The first playable layout in a file. Raises `ValueError`, which names the cause."""
    return next(each for each in parse_all(data) if isinstance(each, Layout))


def parse_all(data: bytes) -> Iterator[Layout | Refusal]:
    """Each layout in a file, or why it cannot be played. Raises `ValueError` if none can."""
    is_pack = packs.is_pack(data)
    drafts = _in_pack(data) if is_pack else _in_file(data)
    if len(drafts) > MOST_LAYOUTS:
        raise PastLimit(TOO_MANY)
    if not drafts:
        raise (OtherFormat if is_pack else ValueError)(tr("It holds no layouts."))
    refusals = []
    for draft in drafts:
        verdict = draft if isinstance(draft, Refusal) else _judged(draft)
        if isinstance(verdict, Refusal):
            refusals.append(verdict)
        yield verdict
    if len(refusals) == len(drafts):
        raise ValueError(refusals[0].words if is_pack or refusals[1:] else refusals[0].cause)


def name_from(file: PurePath) -> str:
    """For a layout that has none."""
    name = tidy(file.stem.replace("_", " "))
    return name[:1].upper() + name[1:]


def tidy(name: str) -> str:
    name = unicodedata.normalize("NFC", name)  # macOS keeps accents apart from their letters.
    words = "".join(char if char.isprintable() else " " for char in name).split()
    return " ".join(words)[:LONGEST_NAME].rstrip()


def checked(name: str, given: Iterable[Place], author: str = "") -> Layout:
    """A layout of these places, moved to the origin. Raises `ValueError` if it is unplayable."""
    places = list(itertools.islice(given, MOST_TILES + 1))
    if not places:
        raise ValueError(tr("It has no tiles."))
    if len(places) > MOST_TILES:
        count = str(len(given)) if isinstance(given, Sized) else f"{len(places)}+"
        raise ValueError(
            tr(
                "It has too many tiles: {tiles}, and the most is {most}.",
                tiles=count,
                most=MOST_TILES,
            )
        )
    taken: set[Place] = set()
    for x, y, z in places:
        cells = set(itertools.product((x, x + 1), (y, y + 1), (z,)))
        if cells & taken:
            raise ValueError(
                tr(
                    "Two tiles overlap at column {column}, row {row} of layer {layer}.",
                    column=str(x + 1),
                    row=str(y + 1),
                    layer=str(z + 1),
                )
            )
        taken |= cells
    if len(places) % 2:
        raise ValueError(
            tr(
                "It has an odd number of tiles ({tiles}), so one has no partner.",
                tiles=str(len(places)),
            )
        )
    left, top = min(x for x, _, _ in places), min(y for _, y, _ in places)
    layers = {z: rank for rank, z in enumerate(sorted({z for _, _, z in places}))}
    moved = tuple((x - left, y - top, layers[z]) for x, y, z in places)
    shape = shape_of(moved)
    if careful_clearing(shape, shape.whole) is None:
        raise ValueError(tr("Its shape cannot be cleared: too few tiles are free at a time."))
    return Layout(tidy(name), moved, tidy(author))


def _judged(draft: Draft) -> Layout | Refusal:
    try:
        return checked(draft.name, draft.places, draft.author)
    except ValueError as error:
        return Refusal(tidy(draft.name), str(error))


def _in_pack(data: bytes) -> list[Draft | Refusal]:
    found: list[Draft | Refusal] = []
    for path, unpack in packs.entries(data):
        try:
            found += (d._replace(name=tidy(d.name) or name_from(path)) for d in _in_file(unpack()))
        except ValueError as error:
            if not (isinstance(error, OtherFormat) and path.suffix.lower() == ".json"):
                found.append(Refusal(tidy(path.name), str(error)))
        if len(found) > MOST_LAYOUTS:
            break
    return found


def _in_file(data: bytes) -> list[Draft]:
    if len(data) > MOST_BYTES:
        raise (PastLimit if mah.opens(data[:1000].decode("utf-8-sig", "ignore")) else OtherFormat)(
            TOO_LARGE
        )
    from charset_normalizer import from_bytes  # It would add 30 ms to every start.

    if (reading := from_bytes(data, cp_isolation=ENCODINGS).best()) is None:
        raise OtherFormat(tr("It is not a Mahjong layout in UTF-8, UTF-16 or Windows-1252."))
    text = str(reading).rstrip("\x1a\0")  # DOS ends a file with Ctrl-Z.
    if not text.strip():
        raise OtherFormat(tr("The file is empty."))
    for read in (mah.read, gnome.read, grids.read):
        if (drafts := read(text)) is not None:
            return drafts
    raise OtherFormat(tr("It is not a Mahjong layout from KMahjongg, Kyodai, Mah or GNOME."))
