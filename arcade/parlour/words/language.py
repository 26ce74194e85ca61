"""A language turns messages into the text that is drawn or spoken."""

import gettext
import re
from collections.abc import Iterable
from functools import cache, lru_cache, partial
from pathlib import Path

from parlour.words.customs import AUTO, LANGUAGES, PSEUDO, SOURCE, customs_of
from parlour.words.joining import COMMA, DOT, SPACE, Series, sentences
from parlour.words.messages import Domain, Entry, Phrase, Value, Variants, fill, tr
from parlour.words.notation import NOTATIONS, Maths, Notation
from parlour.words.pseudo import disguised

WIDE_STOPS = "。\N{FULLWIDTH EXCLAMATION MARK}\N{FULLWIDTH QUESTION MARK}"
"""Each has its own space after it."""
STOPS = (".", "!", "?", *WIDE_STOPS)


class Language:
    def __init__(self, code: str = SOURCE, notation: str = AUTO) -> None:
        self.code = code
        self._customs = customs_of(code)
        self.notation = NOTATIONS.get(notation) or NOTATIONS[self._customs.notation]
        self._is_source = code == SOURCE and self.notation == Notation()
        self._catalogue = cache(self._load)

    def write(self, text: str) -> str:
        """Plain strings, such as names, stay as they are."""
        return text if self._is_source else self._render(text, aloud=False)

    def speak(self, text: str) -> str:
        return self._render(text, aloud=True)

    def _render(self, value: Value, aloud: bool) -> str:
        match value:
            case Phrase():
                template = self._look_up(value.entry, value.values.get("n"))
                return fill(template, value.values, partial(self._render, aloud=aloud))
            case Series():
                parts = [self._render(part, aloud) for part in value.parts]
                if aloud and value.joint is DOT:
                    return self._render(sentences(*map(_closed, parts[:-1]), *parts[-1:]), aloud)
                return self._joined(value.joint, parts)
            case Variants():
                return self._render(value.spoken if aloud else value.written[0], aloud)
            case Maths():
                return self.notation.write(value)
            case int():
                return self._grouped(value, aloud)
        return value

    def _joined(self, joint: str, parts: list[str]) -> str:
        if joint == SPACE:
            return re.sub(f"(?<=[{WIDE_STOPS}]) ", "", joint.join(parts))
        if joint == DOT and self.notation.times in DOT:  # Between numbers it would read as times.
            return re.sub(rf"(?<=[\d?)]){DOT}(?=[\d?(])", ";  ", joint.join(parts))
        return (self._customs.comma if joint == COMMA else joint).join(parts)

    def _grouped(self, number: int, aloud: bool) -> str:
        """A voice would take groups that a space parts for numbers of their own."""
        sign = self._customs.thousands
        is_bare = abs(number) < self._customs.least_grouped or (aloud and sign.isspace())
        return f"{number:,}".replace(",", "" if is_bare else sign)

    def _look_up(self, entry: Entry, n: Value | None) -> str:
        if self.code in (SOURCE, PSEUDO):
            return entry.english(n) if self.code == SOURCE else disguised(entry.english(n))
        catalogue = self._catalogue(entry.domain)
        if entry.plural is not None and isinstance(n, int):
            return catalogue.ngettext(entry.text, entry.plural, abs(n))
        if entry.context:
            return catalogue.pgettext(entry.context, entry.text)
        return catalogue.gettext(entry.text)

    def _load(self, domain: Domain) -> gettext.NullTranslations:
        """A domain without this language stays in English."""
        if domain.folder is None:
            return gettext.NullTranslations()
        locale = self.code.replace("-", "_")
        return gettext.translation(domain.name, domain.folder, [locale], fallback=True)


def _closed(remark: str) -> str:
    """So that a voice pauses after it."""
    return remark if remark.endswith(STOPS) else tr("{remark}.", remark=remark)


ENGLISH = Language()


@lru_cache(maxsize=16)
def language_for(code: str, notation: str = AUTO) -> Language:
    """The same object each time, since what is drawn is remembered by its language."""
    return Language(code, notation)


def language_codes(folders: Iterable[Path]) -> list[str]:
    """Parlour's own, and those for which the engine or any of these folders has a catalogue."""
    catalogues = (mo for at in (tr.folder, *folders) if at for mo in at.glob("*/LC_MESSAGES/*.mo"))
    found = {mo.parents[1].name.replace("_", "-") for mo in catalogues}
    return [*LANGUAGES, *sorted(found - set(LANGUAGES))]
