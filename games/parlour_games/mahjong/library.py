"""The layouts that can be played: our own, and those that a player has added.

The option `layout` names one of ours or a file. A file is read once, and from then on the option
holds the layout itself as JSON, so that a game never depends on a file that may be gone.
"""

from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from pathlib import Path

import msgspec
from msgspec.structs import replace

from parlour import Progress, asset, sentences
from parlour_games.mahjong import tr
from parlour_games.mahjong.formats import grids, packs
from parlour_games.mahjong.formats.draft import LONGEST_NAME, MOST_BYTES
from parlour_games.mahjong.layout import Layout, Refusal, checked, name_from, parse_all

MOST_ADDED = 1000  # layouts that a player keeps
UNNAMED = tr("My layout")
TURTLE = "turtle"
NAMES = {
    "pyramid": tr.context("layout", "Pyramid"),
    "steps": tr.context("layout", "Steps"),
    "flower": tr.context("layout", "Flower"),
    "cottage": tr.context("layout", "Cottage"),
    "boat": tr.context("layout", "Boat"),
    "heart": tr.context("layout", "Heart"),
    "tower": tr.context("layout", "Tower"),
    "twins": tr.context("layout", "Twins"),
    "footbridge": tr.context("layout", "Footbridge"),
    "fish": tr.context("layout", "Fish"),
    "kite": tr.context("layout", "Kite"),
    "crown": tr.context("layout", "Crown"),
    "ring": tr.context("layout", "Ring"),
    "tree": tr.context("layout", "Tree"),
    "butterfly": tr.context("layout", "Butterfly"),
    "star": tr.context("layout", "Star"),
    "train": tr.context("layout", "Train"),
    "gate": tr.context("layout", "Gate"),
    "windmill": tr.context("layout", "Windmill"),
    "octopus": tr.context("layout", "Octopus"),
    "viaduct": tr.context("layout", "Viaduct"),
    "cat": tr.context("layout", "Cat"),
    "anchor": tr.context("layout", "Anchor"),
    "keep": tr.context("layout", "Keep"),
    "hourglass": tr.context("layout", "Hourglass"),
    "owl": tr.context("layout", "Owl"),
    "cake": tr.context("layout", "Cake"),
    "islands": tr.context("layout", "Islands"),
    "whale": tr.context("layout", "Whale"),
    "ziggurat": tr.context("layout", "Ziggurat"),
    "lantern": tr.context("layout", "Lantern"),
    "robot": tr.context("layout", "Robot"),
    "crab": tr.context("layout", "Crab"),
    "harbour": tr.context("layout", "Harbour"),
    "snowflake": tr.context("layout", "Snowflake"),
    "palace": tr.context("layout", "Palace"),
    "duck": tr.context("layout", "Duck"),
    "mushroom": tr.context("layout", "Mushroom"),
    "rocket": tr.context("layout", "Rocket"),
    "key": tr.context("layout", "Key"),
    "bell": tr.context("layout", "Bell"),
    "kitten": tr.context("layout", "Kitten"),
    "leaf": tr.context("layout", "Leaf"),
    "umbrella": tr.context("layout", "Umbrella"),
    "cube": tr.context("layout", "Cube"),
    "apple": tr.context("layout", "Apple"),
    "tent": tr.context("layout", "Tent"),
    TURTLE: tr.context("layout", "Turtle"),
    "fortress": tr.context("layout", "Fortress"),
    "lotus": tr.context("layout", "Lotus"),
    "crossroads": tr.context("layout", "Crossroads"),
    "arena": tr.context("layout", "Arena"),
    "pagoda": tr.context("layout", "Pagoda"),
}
OURS = tuple(NAMES)
"""Game codes go by this order, so a new layout goes at the end."""
FULL_SETS = (TURTLE, "fortress", "lotus", "crossroads", "arena", "pagoda")
"""Those that were made for the 144 classic tiles."""


class Added(msgspec.Struct, frozen=True):
    layouts: tuple[str, ...] = ()
    """As values of the option, newest first."""

    def joined(self, other: "Added") -> "Added":
        return Added(tuple(dict.fromkeys(self.layouts + other.layouts)))


def find(option: str) -> Layout:
    """Raises `ValueError`."""
    if option in OURS:
        return _ours(option)
    return _inline(option) if is_inline(option) else read(Path(option))


def name_of(option: str) -> str:
    """A layout that a player has added keeps the name that it came with."""
    return NAMES.get(option) or find(option).name or UNNAMED


def title_of(option: str) -> str:
    """For the records, where the option may name a file that is long gone."""
    return name_of(option) if option in OURS or is_inline(option) else Path(option).stem


def id_of(option: str) -> str:
    """What a board keeps of its layout, to be named by: a key of `NAMES`, or else the name."""
    return option if option in ("", *OURS) else find(option).name


def is_inline(option: str) -> bool:
    return option.startswith('{"')


def read(path: Path) -> Layout:
    """The first in a file. Raises `ValueError`."""
    return next(each for each in read_all(path) if isinstance(each, Layout))


def read_all(path: Path) -> Iterator[Layout | Refusal]:
    """Raises `ValueError`, with a message that names the file and the cause."""
    try:
        file = path.expanduser()
        if file.is_dir():
            raise ValueError(tr("It is a folder. Try a file from inside it."))
        if not file.is_file():
            raise ValueError(
                tr("It cannot be opened.") if file.exists() else tr("There is no such file.")
            )
        with file.open("rb") as opened:
            data = opened.read(MOST_BYTES + 1)
            data += opened.read(packs.MOST_PACKED) if packs.is_pack(data) else b""
        for each in parse_all(data):
            if isinstance(each, Layout):
                yield replace(each, name=each.name or name_from(path))
            else:
                yield each
    except (OSError, RuntimeError, ValueError) as error:
        cause = f"{error.strerror}." if isinstance(error, OSError) else str(error)
        refusal = tr("“{file}” was not added.", file=_printable(path.name))
        raise ValueError(sentences(refusal, cause)) from error


def add(layouts: Sequence[Layout], progress: Progress) -> list[str]:
    """Keep each layout once, and return the values of the option that choose them.

    Raises `ValueError` if that would be too many.
    """
    before = progress.get(Added).layouts
    options = list(dict.fromkeys(map(_option, layouts)))
    new = [option for option in options if option not in before]
    # A layout that was added before authors were kept gives way to the same with its author.
    outdated = {_option(replace(layout, author="")) for layout in layouts} - set(options)
    if len(new) + len(set(before) - outdated) > max(MOST_ADDED, len(before)):
        raise ValueError(
            tr("Parlour keeps at most {most} added layouts. Remove some first.", most=MOST_ADDED)
        )
    if new:
        progress.update(Added, lambda added: Added((*new, *_without(added, *new, *outdated))))
    return options


def kept(option: str, progress: Progress) -> str:
    """The value of the option that needs no file. A file's layout is added."""
    return option if option in OURS or is_inline(option) else add([find(option)], progress)[0]


def remove(option: str, progress: Progress) -> None:
    progress.update(Added, lambda added: Added(_without(added, option)))


def _option(layout: Layout) -> str:
    return msgspec.json.encode(layout).decode()


def _without(added: Added, *options: str) -> tuple[str, ...]:
    unwanted = set(options)
    return tuple(other for other in added.layouts if other not in unwanted)


def _printable(name: str) -> str:
    return "".join(char if char.isprintable() else "?" for char in name)[:LONGEST_NAME]


@cache
def _ours(name: str) -> Layout:
    drafts = grids.read(asset("layouts", f"{name}.layout").read_text("utf-8"))
    assert drafts
    return checked(drafts[0].name, drafts[0].places)


@lru_cache(maxsize=32)
def _inline(option: str) -> Layout:
    try:
        layout = msgspec.json.decode(option, type=Layout)
    except msgspec.DecodeError as error:
        raise ValueError(tr("That is not a layout: {reason}", reason=str(error))) from None
    return checked(layout.name, layout.places, layout.author)
