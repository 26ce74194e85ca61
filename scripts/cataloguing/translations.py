"""The `.po` files: reading them, bringing them up to date, and finding what is wrong in them."""

import gettext
import io
from collections.abc import Iterator, Sequence
from pathlib import Path

from babel.messages import Catalog, Message, mofile, pofile

from cataloguing.domains import Sources, messages
from parlour.words.messages import PLACEHOLDER

_FEW = "n%10>=2 && n%10<=4 && (n%100<12 || n%100>14) ? 1 : 2"
PLURAL_FORMS = {
    "es": (2, "(n != 1)"),
    "fr": (2, "(n > 1)"),
    "de": (2, "(n != 1)"),
    "it": (2, "(n != 1)"),
    "pt-BR": (2, "(n > 1)"),
    "pl": (3, f"(n==1 ? 0 : {_FEW})"),
    "uk": (3, f"(n%10==1 && n%100!=11 ? 0 : {_FEW})"),
    "ja": (1, "0"),
    "zh-Hans": (1, "0"),
}
COUNTS_TRIED = range(200)
HEADER = """\
# Translated by a language model. Corrections are welcome: see docs/words.md.
msgid ""
msgstr ""
"Language: {locale}\\n"
"MIME-Version: 1.0\\n"
"Content-Type: text/plain; charset=UTF-8\\n"
"Content-Transfer-Encoding: 8bit\\n"
"Plural-Forms: nplurals={count}; plural={rule};\\n"

"""


def path_of(domain: Sources, code: str) -> Path:
    return domain.folder / code.replace("-", "_") / "LC_MESSAGES" / f"{domain.name}.po"


def begun(domains: Sequence[Sources]) -> list[str]:
    """The languages that have a folder in any of these."""
    folders = (folder for domain in domains for folder in domain.folder.glob("*/LC_MESSAGES"))
    return sorted({folder.parent.name.replace("_", "-") for folder in folders})


def read(domain: Sources, code: str) -> Catalog:
    """An empty catalogue, if there is none yet."""
    path = path_of(domain, code)
    text = path.read_bytes() if path.exists() else _header(code, *PLURAL_FORMS[code])
    return pofile.read_po(io.BytesIO(text), abort_invalid=True)


def updated(domain: Sources, code: str) -> Catalog:
    """With the messages of today's source, of which the new ones are untranslated."""
    old = read(domain, code)
    new = pofile.read_po(io.BytesIO(_header(code, old.num_plurals, old.plural_expr)))
    for source in filter(lambda each: each.id, messages(domain)):
        blank = ("",) * new.num_plurals if source.pluralizable else ""
        entry = Message(
            source.id, blank, auto_comments=source.auto_comments, context=source.context
        )
        if (known := old.get(source.id, source.context)) and known.id == source.id:
            entry.string, entry.user_comments = known.string, known.user_comments
            entry.flags |= known.flags & {"fuzzy"}
        new[source.id] = entry
    return new


def save(domain: Sources, code: str, catalogue: Catalog) -> None:
    """With no date and no line number, and with its `.mo`."""
    for entry in catalogue:
        entry.flags -= {"python-format", "python-brace-format"}
    body, path = io.BytesIO(), path_of(domain, code)
    pofile.write_po(body, catalogue, width=100, omit_header=True, sort_output=True)
    path.parent.mkdir(parents=True, exist_ok=True)
    header = _header(code, catalogue.num_plurals, catalogue.plural_expr)
    if path.exists():  # Its translators may have signed it.
        header = path.read_bytes().partition(b'msgid ""')[0] + header[header.index(b"msgid") :]
    path.write_bytes(header + body.getvalue().rstrip() + b"\n")
    path.with_suffix(".mo").write_bytes(compiled(path))


def compiled(path: Path) -> bytes:
    """The same bytes on any day. Babel would write the time into the header."""
    catalogue, written = pofile.read_po(io.BytesIO(path.read_bytes())), io.BytesIO()
    mofile.write_mo(written, _Plain(catalogue))
    return written.getvalue()


def forms_of(entry: Message) -> tuple[str, ...]:
    string = entry.string or ""
    return (string,) if isinstance(string, str) else tuple(string)


def fault_in(source: Message, forms: Sequence[str], catalogue: Catalog) -> str | None:
    """What is wrong with these forms as a translation of the source."""
    wanted = catalogue.num_plurals if source.pluralizable else 1
    if not any(forms):
        return "it is not translated"
    if len(forms) != wanted or not all(forms):
        return f"it needs {wanted} form(s), and has {sum(map(bool, forms))}"
    english = [source.id] if isinstance(source.id, str) else list(source.id)
    names = {name for text in english for name in PLACEHOLDER.findall(text)}
    form_for = gettext.c2py(catalogue.plural_expr)
    for number, form in enumerate(forms):
        needed, allowed = set(PLACEHOLDER.findall(english[-1])), names
        if source.pluralizable:
            allowed = names | {"n"}
            if [n for n in COUNTS_TRIED if form_for(n) == number] == [1]:  # It may say "one".
                needed = set(PLACEHOLDER.findall(english[0])) - {"n"}
        found = set(PLACEHOLDER.findall(form))
        if found - allowed:
            return f"the English has no {{{min(found - allowed)}}}"
        if needed - found:
            return f"{{{min(needed - found)}}} is missing from “{form}”"
        if _stray_braces(form) - _stray_braces("".join(english)):
            return f"a brace is astray in “{form}”"
    return None


def faults(domain: Sources, code: str) -> Iterator[str]:
    path = path_of(domain, code)
    if not path.exists():
        yield f"{path.name} is missing"
        return
    catalogue = read(domain, code)
    if code in PLURAL_FORMS and not _has_plurals(catalogue, *PLURAL_FORMS[code]):
        yield "the header's Plural-Forms are not the language's"
    for source in filter(lambda each: each.id, messages(domain)):
        entry = catalogue.get(source.id, source.context)
        forms = forms_of(entry) if entry and entry.id == source.id else ()
        fault = "it is fuzzy" if entry and entry.fuzzy else fault_in(source, forms, catalogue)
        if fault:
            yield f"{source.id!r}: {fault}"
    if not (mo := path.with_suffix(".mo")).exists() or mo.read_bytes() != compiled(path):
        yield f"{mo.name} is out of date: run scripts/make_catalogues.py"


def characters(domains: Sequence[Sources], code: str) -> set[str]:
    """All that its translations use."""
    catalogues = (read(domain, code) for domain in domains if path_of(domain, code).exists())
    return {
        c for each in catalogues for entry in each if entry.id for c in "".join(forms_of(entry))
    }


class _Plain(Catalog):
    """With only the headers that gettext reads."""

    def __init__(self, catalogue: Catalog) -> None:
        super().__init__(fuzzy=False)
        self._rule = catalogue.plural_forms
        self._entries = [entry for entry in catalogue if entry.id and all(forms_of(entry))]

    def __iter__(self) -> Iterator[Message]:
        yield Message("", f"Content-Type: text/plain; charset=UTF-8\nPlural-Forms: {self._rule}\n")
        yield from self._entries


def _header(code: str, count: int, rule: str) -> bytes:
    return HEADER.format(locale=code.replace("-", "_"), count=count, rule=rule).encode()


def _has_plurals(catalogue: Catalog, count: int, rule: str) -> bool:
    ours, theirs = gettext.c2py(rule), gettext.c2py(catalogue.plural_expr)
    return catalogue.num_plurals == count and all(ours(n) == theirs(n) for n in COUNTS_TRIED)


def _stray_braces(text: str) -> set[str]:
    return set(PLACEHOLDER.sub("", text)) & set("{}")
