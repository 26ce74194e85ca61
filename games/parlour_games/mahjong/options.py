"""What can be chosen before a game: a level, or the topics and the layout of a practice."""

from collections.abc import Mapping

from parlour import Option, listed
from parlour_games.mahjong import library, tr
from parlour_games.mahjong.levels import LEVELS, TITLES

MISSED = "missed"
"""The key under which the rules are told of missed facts. It is not the player's to set."""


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


def is_practice(options: Mapping[str, str]) -> bool:
    return not is_classic(options) and bool(options["topics"] or options["layout"])


def topics_of(options: Mapping[str, str]) -> tuple[str, ...]:
    return split_topics(options["topics"] or LEVELS[int(options["level"]) - 1].topic)


def layout_of(options: Mapping[str, str]) -> str:
    if is_classic(options):
        return options["layout"] or library.TURTLE
    return options["layout"] or LEVELS[int(options["level"]) - 1].layout


def for_level(level: int) -> dict[str, str]:
    return {"level": str(level), "topics": "", "layout": "", "tiles": "math"}


def for_classic(layout: str) -> dict[str, str]:
    return {**for_level(1), "layout": layout, "tiles": "classic"}


OPTIONS = (
    Option("level", tuple(str(number + 1) for number in range(len(LEVELS))), "1"),
    Option("topics", ("",), "", split_topics),
    Option("layout", ("", *library.OURS), "", library.find),
    Option("tiles", ("math", "classic"), "math"),
)
