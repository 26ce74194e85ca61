"""Parlour's own languages, and what each does that no message can say."""

from collections.abc import Iterable
from typing import NamedTuple

SOURCE, PSEUDO = "en", "pseudo"
AUTO = "auto"
"""As a setting: the system's language, or the language's notation."""

_SPACE, _THIN = "\N{NO-BREAK SPACE}", "\N{NARROW NO-BREAK SPACE}"


class Customs(NamedTuple):
    name: str
    """The language's own."""
    notation: str = "point-cross"
    thousands: str = ","
    least_grouped: int = 1000
    comma: str = ", "
    """Between the items of a list."""


LANGUAGES = {
    "en": Customs("English"),
    "es": Customs("Español", "comma-colon", ".", 10_000),
    "fr": Customs("Français", "comma-cross", _THIN),
    "de": Customs("Deutsch", "comma-dot", "."),
    "it": Customs("Italiano", "comma-colon", "."),
    "pt-BR": Customs("Português (Brasil)", "comma-cross", "."),
    "pl": Customs("Polski", "comma-dot", _SPACE, 10_000),
    "uk": Customs("Українська", "comma-dot", _SPACE),
    "ja": Customs("日本語", comma="、"),
    "zh-Hans": Customs("简体中文", comma="\N{FULLWIDTH COMMA}"),
}


def customs_of(code: str) -> Customs:
    """A language that only a plug-in has goes by its code, and keeps the customs of English."""
    return LANGUAGES.get(code) or Customs(code)


def best_match(wanted: Iterable[str]) -> str:
    """For the first of a system's locales, such as "pt_PT.UTF-8", whose language is here."""
    codes = {code.partition("-")[0]: code for code in LANGUAGES}
    spoken = (each.replace("-", "_").partition(".")[0].partition("_")[0].lower() for each in wanted)
    return next((codes[each] for each in spoken if each in codes), SOURCE)
