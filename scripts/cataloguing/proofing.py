"""In the language `pseudo` every letter of a message is accented, so a plain one has missed it."""

import re

from parlour.driver import Driver
from parlour.words.customs import LANGUAGES

TYPED = (r"\bPlayer\b", r"\bZoë?", r"\b1A[-A-Z]*")
"""The first player's name, which is stored, and what the tour types."""
NOT_WORDS = re.compile(
    "|".join(
        (
            *TYPED,
            *(re.escape(customs.name) for customs in LANGUAGES.values()),
            r"\b[0-9][0-9A-Z]{3}(-[0-9A-Z]{1,4})+\b",  # a game code
            r"\b([A-Za-z]|[LR][BTS1-3]|Z[LR]|F[0-9]+)\b",  # what is printed on a key or a button
        )
    )
)


def untranslated(texts: list[str]) -> list[str]:
    return [text for text in texts if re.search("[A-Za-z]", NOT_WORDS.sub("", text))]


def words_of(driver: Driver) -> list[str]:
    """All that can be seen on this screen, or heard from its targets."""
    targets = driver.targets.values()
    return [*driver.texts, *(t.label for t in targets), *(t.value for t in targets if t.value)]
