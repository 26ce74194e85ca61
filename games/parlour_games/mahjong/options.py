"""What can be chosen before a game: a level, or the facts, layout and clock of a practice."""

import re
from collections.abc import Mapping
from fractions import Fraction

from parlour import Option, listed
from parlour_games.mahjong import library, tr
from parlour_games.mahjong.faces import value_of
from parlour_games.mahjong.facts import topic_of
from parlour_games.mahjong.levels import LEVELS, TITLES
from parlour_games.mahjong.lists import MOST_FACTS, can_be_listed, read_facts

FIRST_TABLES = "x2,x5,x10"


def split_topics(option: str) -> tuple[str, ...]:
    """From names with commas between them. Raises `ValueError`."""
    topics = tuple(dict.fromkeys(name.strip() for name in option.split(",") if name.strip()))
    if unknown := [name for name in topics or (option,) if name not in TITLES]:
        topic, known = repr(unknown[0]), listed(*TITLES)
        raise ValueError(
            tr("Unknown topic {topic}. Choose from: {known}.", topic=topic, known=known)
        )
    return topics


def is_classic(options: Mapping[str, str]) -> bool:
    return options.get("tiles") == "classic"


def split_due(option: str) -> tuple[str, ...]:
    """From faces with commas between them. Raises `ValueError`."""
    faces = tuple(dict.fromkeys(filter(None, option.split(","))))[:MOST_FACTS]
    for face in faces:
        if not (_is_whole_sum(face) or topic_of(face, TITLES) or can_be_listed(face)):
            raise ValueError(tr("{fact} is not a fact.", fact=repr(face)))
    return faces


def _is_whole_sum(face: str) -> bool:
    """Its numbers may be longer than can be typed, as in a division that undoes a typed product."""
    is_sum = re.fullmatch(r"[0-9]{1,9} ([+−×] [0-9]{1,9}|÷ [1-9][0-9]{0,8})", face)
    return bool(is_sum) and Fraction(value_of(face)).denominator == 1


def is_practice(options: Mapping[str, str]) -> bool:
    chosen = options["topics"] or options["layout"] or options.get("facts")
    return not is_classic(options) and (bool(chosen) or is_today(options) or is_timed(options))


def is_today(options: Mapping[str, str]) -> bool:
    return options.get("pick") == "today"


def is_race(options: Mapping[str, str]) -> bool:
    return options.get("pick") == "race"


def is_timed(options: Mapping[str, str]) -> bool:
    return options.get("clock") == "minute"


def listed_facts(options: Mapping[str, str]) -> tuple[str, ...]:
    """Those that were typed, or picked for today. Each of them is dealt."""
    if is_today(options):
        return split_due(options["due"])
    return read_facts(options["facts"]) if options.get("facts") else ()


def topics_of(options: Mapping[str, str]) -> tuple[str, ...]:
    if listed_facts(options) and (is_today(options) or not options["topics"]):
        return ()
    return split_topics(options["topics"] or LEVELS[int(options["level"]) - 1].topic)


def layout_of(options: Mapping[str, str]) -> str:
    """Empty for a practice whose board is to be fitted to its facts."""
    if is_classic(options):
        return options["layout"] or library.TURTLE
    return options["layout"] if is_practice(options) else LEVELS[int(options["level"]) - 1].layout


def for_level(level: int) -> dict[str, str]:
    return with_defaults(level=str(level))


def for_classic(layout: str) -> dict[str, str]:
    return with_defaults(layout=layout, tiles="classic")


def with_defaults(**chosen: str) -> dict[str, str]:
    return {option.key: option.default for option in OPTIONS} | chosen


OPTIONS = (
    Option("level", tuple(str(number + 1) for number in range(len(LEVELS))), "1"),
    # A value that is listed has a short code, which a child can type.
    Option("topics", ("", *TITLES, FIRST_TABLES), "", split_topics, portable=True),
    Option("layout", ("", *library.OURS), "", library.find),
    Option("tiles", ("math", "classic"), "math"),
    Option("facts", ("",), "", read_facts, portable=True),
    Option("clock", ("off", "minute"), "off"),
    Option("pick", ("chosen", "today", "race"), "chosen", passing=True),
    # `prepare` sets this from the player's history. As an option it travels in the game's code.
    Option("due", ("",), "", split_due, portable=True),
)
