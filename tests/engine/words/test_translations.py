"""Every language that has a folder is whole, and the checks find what spoils one."""

import pytest

from cataloguing import domains, translations
from cataloguing.domains import Sources
from parlour.gfx.fonts import load_typefaces
from parlour.resources import asset
from parlour.words import Domain
from parlour.words.customs import LANGUAGES, SOURCE
from parlour.words.language import Language

BUNDLED = domains.bundled()
SOURCE_CODE = """
tr("{accept} lifts {name}")
tr.context("verb", "Light")
tr.plural("One lamp", "{n} lamps", count)
"""
LAMPS = ("Jedna lampa", "{n} lampy", "{n} lamp")


def lacking_glyphs(sources, code):
    used = (translations.characters(sources, code) | set(LANGUAGES[code].name)) - {"\n"}
    return {c for c in used for family in load_typefaces(code).values() if not family.has(c)}


@pytest.mark.parametrize("code", [code for code in LANGUAGES if code != SOURCE])
def test_a_language_is_whole_and_the_fonts_have_its_characters(code):
    begun = BUNDLED if code in translations.begun(BUNDLED) else []
    assert [f"{d.name}: {fault}" for d in begun for fault in translations.faults(d, code)] == []
    assert not lacking_glyphs(BUNDLED, code), "run scripts/make_fonts.py"


def test_every_folder_is_of_a_language_that_can_be_chosen():
    assert set(translations.begun(BUNDLED)) <= set(LANGUAGES)


def test_the_fonts_are_small():
    assert sum(font.stat().st_size for font in asset("fonts").iterdir()) <= 3_000_000


@pytest.fixture
def polish(tmp_path):
    (tmp_path / "lamps.py").write_text(SOURCE_CODE)
    domain = Sources("lamps", tmp_path, tmp_path / "locale")
    catalogue = translations.updated(domain, "pl")
    catalogue["{accept} lifts {name}"].string = "{accept} podnosi: {name}"
    catalogue.get("Light", "verb").string = "Zapal"
    catalogue["One lamp"].string = LAMPS
    translations.save(domain, "pl", catalogue)
    return domain


def test_a_whole_translation_has_no_fault_and_counts_by_its_own_rules(polish):
    tr, language = Domain("lamps", polish.folder), Language("pl")
    counted = [language.write(tr.plural("One lamp", "{n} lamps", n)) for n in (1, 22, 12, 10_000)]
    assert counted == ["Jedna lampa", "22 lampy", "12 lamp", "10\xa0000 lamp"]
    assert language.write(tr.context("verb", "Light")) == "Zapal"
    assert not list(translations.faults(polish, "pl")) and not lacking_glyphs([polish], "pl")


@pytest.mark.parametrize(
    ("old", "new", "fault"),
    [
        ('"Zapal"', '""', "it is not translated"),
        ('msgid "Light"', 'msgid "Lit"', "it is not translated"),
        ('msgctxt "verb"', '#, fuzzy\nmsgctxt "verb"', "it is fuzzy"),
        ("{accept} podnosi", "{akcept} podnosi", "the English has no {akcept}"),
        ("{accept} podnosi", "Enter podnosi", "{accept} is missing"),
        ('"Zapal"', '"Zapal {"', "a brace is astray"),
        ("{n} lampy", "Dwie lampy", "{n} is missing"),
        ('msgstr[2] "{n} lamp"', "", "it needs 3 form(s), and has 2"),
        ("n==1 ? 0", "n<=1 ? 0", "Plural-Forms"),
        ("Zapal", "Rozpal", "lamps.mo is out of date"),
    ],
)
def test_a_spoilt_translation_is_found(polish, old, new, fault):
    path = translations.path_of(polish, "pl")
    path.write_text(path.read_text("utf-8").replace(old, new), "utf-8")
    assert fault in next(translations.faults(polish, "pl"))


def test_a_missing_glyph_is_found(polish):
    path = translations.path_of(polish, "pl")
    path.write_text(path.read_text("utf-8").replace("Zapal", "Zapal 鬱"), "utf-8")
    assert lacking_glyphs([polish], "pl") == {"鬱"}


def test_an_update_keeps_a_translators_name_and_notes(polish):
    path = translations.path_of(polish, "pl")
    noted = path.read_text("utf-8").replace('msgctxt "verb"', '# Not a noun.\nmsgctxt "verb"')
    path.write_text(signed := f"# Mended by a reader.\n{noted}", "utf-8")
    translations.save(polish, "pl", translations.updated(polish, "pl"))
    assert path.read_text("utf-8") == signed
