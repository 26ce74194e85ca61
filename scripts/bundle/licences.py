"""Gathers the licence of every file in the app, and stops the build at one that has none."""

import json
import re
import sys
import sysconfig
from collections.abc import Iterable, Iterator
from functools import cache
from importlib.metadata import Distribution, distributions
from pathlib import Path

from bundle import HERE, WORK
from environment import ROOT

NOTICES = HERE / "notices"
"""The licences that wheels and Python leave out. Its README says where each one comes from."""

LICENCE_FILE = re.compile(
    r"(.*_)?(licen[cs]e|copying|notice|ofl|lgpl|mpl|apache)([.-].*)?", re.IGNORECASE
)
LIBRARY_FILE = re.compile(r"(?!.*\.(cpython-\d|abi3)).*\.(dll|dylib|so(\.\d+)*)", re.IGNORECASE)
LIBRARIES = {
    "SDL2_image": "SDL2_image",
    "SDL2_mixer": "SDL2_mixer",
    "SDL2_ttf": "SDL2_ttf",
    "SDL2": "SDL2",
    "asound": "alsa-lib",
    "brotli": "brotli",
    "expat": "expat",
    "FLAC": "FLAC",
    "fluidsynth": "fluidsynth",
    "freetype": "freetype",
    "harfbuzz": "harfbuzz",
    "jpeg": "jpeg",
    "mpdec|ffi": "python-incorporated",
    "mpg123": "mpg123",
    "msvcp140|vcruntime140": "visual-c++",
    "ogg|vorbis": "ogg-vorbis",
    "opusfile": "opusfile",
    "opus": "opus",
    "png": "png",
    "portmidi": "portmidi",
    "sharpyuv|webp": "webp",
    "sndfile": "libsndfile",
    "sqlite3": "sqlite",
    "tiff": "tiff",
    "wavpack": "wavpack",
    "xmp": "libxmp",
    r"z(lib1?)?\b": "zlib",
}
"""From how a library's name starts, after any "lib", to its notice. The first match counts."""
COVERED_BY_THEIR_OWNER = r"python3|_?(lib)?wasmtime|prism|(scipy_)?openblas|gfortran|quadmath|gcc_s"
BUILT_IN = {
    "Python": ("python-incorporated", "sqlite", "zlib"),
    "accesskit": ("Apache-2.0", "rust-crates"),
    "pygame-ce": ("SDL_gfx", "sse2neon", "freetype", "harfbuzz", "zlib"),
    "rapier3d": ("Apache-2.0", "rust-crates"),
    "wasmtime": ("Apache-2.0", "rust-crates"),
}
"""Notices for code that is compiled into another's files, on one system or more."""

PREFACE = """\
Parlour is under the MIT licence, in Parlour.txt. The app also holds the work listed below, and
each file here gives the terms of one part.

pygame-ce and some of its libraries are under the GNU LGPL, whose text is in pygame-ce.txt. They
are unchanged. pygame-ce's source, with the scripts that fetch and build those libraries, is at
https://github.com/pygame-community/pygame-ce, and you may replace their files in the app with
builds of your own. numpy.txt covers numpy's libraries.

On Windows and macOS the app holds Prism, unchanged, under the MPL, whose text is in prismatoid.txt.
Its source is at https://pypi.org/project/prismatoid/.

This software is based in part on the work of the Independent JPEG Group and of the FreeType Team.
"""


class Unlicensed(Exception):
    """Something in the app has no known licence."""


def write(sources: Iterable[Path], folder: Path) -> None:
    """A file for each work that the sources belong to, and a list of them."""
    packages: dict[str, Distribution] = {}
    notices = set(BUILT_IN["Python"])
    for source in map(Path.resolve, sources):
        if package := _owners().get(source):
            packages[package.name] = package
        if LIBRARY_FILE.fullmatch(source.name):
            notices.update(_notices_of(source))
        elif not (package or _is_pythons(source) or _is_ours(source)):
            raise Unlicensed(f"{source} is not from Parlour, Python or an installed package")
    texts = {"Parlour": _read(ROOT / "LICENSE"), "Python": _pythons_licence()}
    for name, package in packages.items():
        texts[name] = "\n\n".join(_texts_of(package))
        notices.update(BUILT_IN.get(name, ()))
    texts |= {name: _read(NOTICES / f"{name}.txt") for name in notices}
    texts |= {font.stem: _read(font) for font in (ROOT / "assets" / "fonts").glob("*.txt")}
    versions = {"Python": sys.version.split()[0]} | {n: p.version for n, p in packages.items()}
    lines = (f"{name} {versions.get(name, '')}".strip() for name in sorted(texts, key=str.lower))
    texts["README"] = "\n".join([PREFACE, *lines, ""])
    folder.mkdir(parents=True)
    for name, text in texts.items():
        (folder / f"{name}.txt").write_text(text, "utf-8")


@cache
def _owners() -> dict[Path, Distribution]:
    owners = {}
    for package in distributions():
        if package.name != "parlour-arcade":
            home = Path(str(package.locate_file(""))).resolve()
            owners.update({home / file: package for file in package.files or ()})
    return owners


def _notices_of(library: Path) -> list[str]:
    if re.match(f"(lib)?({COVERED_BY_THEIR_OWNER})", library.name):
        return []
    for start, notice in LIBRARIES.items():
        if re.match(f"(lib)?({start})", library.name, re.IGNORECASE):
            return [notice]
    raise Unlicensed(f"{library} has no notice: leave it out, or add one to {NOTICES}")


def _texts_of(package: Distribution) -> Iterator[str]:
    files = package.files or ()
    found = [f for f in files if LICENCE_FILE.fullmatch(f.name) and f.suffix not in (".py", ".pyc")]
    if not (found or package.name in BUILT_IN):
        raise Unlicensed(f"{package.name} comes with no licence")
    yield f"{package.name} {package.version}"
    for file in found:
        yield f"==== {file}\n\n{_read(Path(str(file.locate())))}"
    if not found:
        yield f"Its licence is in {BUILT_IN[package.name][0]}.txt."
    for file in files:
        if file.name.endswith(".cyclonedx.json"):
            parts = json.loads(file.read_text("utf-8")).get("components", ())
            yield "==== It is built from\n\n" + "\n".join(
                f"{part['name']} {part['version']}: "
                + ", ".join(terms.get("expression", "") for terms in part.get("licenses", ()))
                + (f", by {part['author']}" if "author" in part else "")
                for part in parts
            )


def _pythons_licence() -> str:
    places = (Path(sysconfig.get_path("stdlib")), Path(sys.base_prefix))
    for place in places:
        for path in place.glob("LICENSE*.txt"):
            return _read(path)
    raise Unlicensed(f"Python's licence is not in {places[0]}")


def _is_pythons(source: Path) -> bool:
    homes = (sysconfig.get_path("stdlib"), Path(sys.base_prefix, "DLLs"))
    # On macOS the interpreter is a framework, with a few files of its own.
    framework = any(part.endswith("Python.framework") for part in source.parts)
    inside = framework or any(source.is_relative_to(Path(home).resolve()) for home in homes)
    return inside and "site-packages" not in source.parts


def _is_ours(source: Path) -> bool:
    """PyInstaller's own work folder holds an archive of Python's first modules."""
    homes = (*(ROOT / name for name in ("arcade", "games", "assets", "shaders")), HERE, WORK)
    return any(source.is_relative_to(home.resolve()) for home in homes)


def _read(path: Path) -> str:
    return path.read_text("utf-8", errors="replace")
