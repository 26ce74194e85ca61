"""Each gettext domain's source and template."""

import io
from functools import cache
from pathlib import Path
from typing import NamedTuple

from babel.messages import Catalog, pofile
from babel.messages.extract import extract_from_dir

from environment import ROOT

KEYWORDS = {"tr": None, "plural": (1, 2), "context": ((1, "c"), 2)}
HEADER = 'msgid ""\nmsgstr "Content-Type: text/plain; charset=UTF-8\\n"\n\n'


class Sources(NamedTuple):
    name: str
    package: Path
    folder: Path

    @property
    def template(self) -> Path:
        return self.folder / f"{self.name}.pot"


def bundled() -> list[Sources]:
    engine = ROOT / "arcade" / "parlour"
    games = sorted(record.parent for record in (ROOT / "games").glob("*/*/game.py"))
    return [
        Sources("parlour", engine, engine / "words" / "locale"),
        *(Sources(game.name, game, game / "locale") for game in games),
    ]


@cache
def messages(domain: Sources) -> Catalog:
    catalogue = Catalog()
    for _, _, message, notes, context in extract_from_dir(
        domain.package, keywords=KEYWORDS, comment_tags=("Translators:",)
    ):
        catalogue.add(message, auto_comments=notes, context=context)
    for entry in catalogue:
        entry.flags.discard("python-format")  # A per cent sign is only that.
    return catalogue


def extracted(domain: Sources) -> bytes:
    """With no date and no line number, so that it changes only when a message does."""
    written = io.BytesIO()
    pofile.write_po(written, messages(domain), width=100, omit_header=True, sort_output=True)
    return HEADER.encode() + written.getvalue().rstrip() + b"\n"
