"""Cuts the fonts in assets/fonts from whole ones, which are fetched from the npm registry."""

import io
import shutil
import subprocess
import sys
import tarfile
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from fontTools import subset
from fontTools.ttLib import TTFont

from cataloguing import domains, translations
from cataloguing.rounding import round_corners
from environment import ROOT
from parlour.words.customs import LANGUAGES

FOLDER = ROOT / "assets" / "fonts"
DOWNLOADS = ROOT / "build" / "fonts"

ALPHABETS = ((0x20, 0x24F), (0x400, 0x45F), (0x490, 0x491), (0x1E9E, 0x1EF9), (0x2010, 0x2026))
SIGNS = "\N{MODIFIER LETTER APOSTROPHE}−€₴№"
WIDE_SIGNS = ((0x3001, 0x3011), (0xFF01, 0xFF1F))
KANA = ((0x3041, 0x3096), (0x30A1, 0x30FC))


class Package(NamedTuple):
    name: str
    version: str
    title: str


class Cut(NamedTuple):
    package: Package
    file: str
    language: str | None = None
    """It gets all that this language's translations use."""
    ranges: tuple[tuple[int, int], ...] = ()
    rounding: float = 0.0
    """The ems that are taken off each corner."""


NUNITO = Package("@expo-google-fonts/nunito", "0.4.2", "Nunito")
M_PLUS = Package("@expo-google-fonts/m-plus-rounded-1c", "0.4.4", "M-PLUS-Rounded-1c")
NOTO = Package("@expo-google-fonts/noto-sans-sc", "0.4.3", "Noto-Sans-SC")
CUTS = {
    "nunito": Cut(NUNITO, "900Black/Nunito_900Black", None, ALPHABETS),
    "ja-body": Cut(M_PLUS, "500Medium/MPLUSRounded1c_500Medium", "ja", WIDE_SIGNS + KANA),
    "ja-display": Cut(M_PLUS, "800ExtraBold/MPLUSRounded1c_800ExtraBold", "ja", WIDE_SIGNS + KANA),
    "zh-Hans-body": Cut(NOTO, "500Medium/NotoSansSC_500Medium", "zh-Hans", WIDE_SIGNS, 0.045),
    "zh-Hans-display": Cut(NOTO, "700Bold/NotoSansSC_700Bold", "zh-Hans", WIDE_SIGNS, 0.06),
}


def make(name: str) -> Path:
    cut, path = CUTS[name], FOLDER / f"{name}.ttf"
    font = TTFont(io.BytesIO(_member(cut.package, f"{cut.file}.ttf")), recalcTimestamp=False)
    options = subset.Options(hinting=False, layout_features=["kern", "mark", "ccmp"])
    options.drop_tables += ["vhea", "vmtx", "BASE", "STAT"]
    options.name_IDs = [0, 1, 2, 3, 4, 5, 6, 13]  # These hold the copyright and the licence.
    subsetter = subset.Subsetter(options)
    subsetter.populate(unicodes=_wanted(cut))
    subsetter.subset(font)
    if cut.rounding:
        round_corners(font, cut.rounding)
    FOLDER.mkdir(exist_ok=True)
    font.save(path)
    licence = _member(cut.package, "LICENSE_FONT").replace(b"\r\n", b"\n")
    (FOLDER / f"{cut.package.title}.txt").write_bytes(licence)
    return path


def _wanted(cut: Cut) -> Iterable[int]:
    """With a space, by which kerning is measured."""
    used = set(SIGNS)
    if cut.language:
        used = translations.characters(domains.bundled(), cut.language)
        used = {char for char in used if not char.isascii()} | set(LANGUAGES[cut.language].name)
    spans = (code for first, last in cut.ranges for code in range(first, last + 1))
    return {ord(" "), *map(ord, used), *spans}


def _member(package: Package, name: str) -> bytes:
    stem = package.name.removeprefix("@").replace("/", "-")
    archive = DOWNLOADS / f"{stem}-{package.version}.tgz"
    if not archive.exists():
        DOWNLOADS.mkdir(parents=True, exist_ok=True)
        npm = shutil.which("npm") or sys.exit("The fonts are fetched with npm. Install Node.js.")
        command = [npm, "pack", "--silent", f"{package.name}@{package.version}"]
        subprocess.run(command, cwd=DOWNLOADS, check=True)
    with tarfile.open(archive) as files:
        for each in files:
            if each.name == f"package/{name}" and (file := files.extractfile(each)):
                return file.read()
    sys.exit(f"{archive} has no {name}.")
