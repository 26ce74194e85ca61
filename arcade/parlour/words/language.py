"""A language turns messages into the text that is drawn or spoken."""

import gettext
from collections.abc import Iterable
from functools import cache, partial
from pathlib import Path

from parlour.words.forms import THOUSANDS
from parlour.words.joining import DOT, Series, sentences
from parlour.words.messages import Domain, Entry, Phrase, Value, Variants, fill, tr
from parlour.words.pseudo import disguised

SOURCE, PSEUDO = "en", "pseudo"
STOPS = (".", "!", "?")


class Language:
    def __init__(self, code: str = SOURCE) -> None:
        self.code = code
        self._catalogue = cache(self._load)

    def write(self, text: str) -> str:
        """Plain strings, such as names, stay as they are."""
        return text if self.code == SOURCE else self._render(text, aloud=False)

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
                return self._render(value.joint, aloud).join(parts)
            case Variants():
                return self._render(value.spoken if aloud else value.written[0], aloud)
            case int():
                return f"{value:,}".replace(",", self._render(THOUSANDS, aloud))
        return value

    def _look_up(self, entry: Entry, n: Value | None) -> str:
        if self.code in (SOURCE, PSEUDO):
            return entry.english(n) if self.code == SOURCE else disguised(entry.english(n))
        catalogue = self._catalogue(entry.domain)
        if entry.plural is not None and isinstance(n, int):
            return catalogue.ngettext(entry.text, entry.plural, n)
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


def language_codes(folders: Iterable[Path]) -> list[str]:
    """Those for which the engine, or any of these folders, has a catalogue."""
    catalogues = (mo for at in (tr.folder, *folders) if at for mo in at.glob("*/LC_MESSAGES/*.mo"))
    found = {mo.parents[1].name.replace("_", "-") for mo in catalogues}
    return [SOURCE, *sorted(found - {SOURCE}), PSEUDO]
