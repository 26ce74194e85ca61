"""The parts of the app's build that can be tried without building it."""

import ast
import io
import os
import shlex
import shutil
import struct
import subprocess
import sys
from pathlib import Path

import font_fredoka_one
import pygame
import pytest
import rapier3d

from bundle import HERE, icons, licences, omissions
from environment import ROOT


def test_every_library_in_pygames_wheel_and_every_package_gets_its_licence(tmp_path):
    home = Path(pygame.__file__).parent
    libraries = [*home.glob("*.dll"), *home.glob(".dylibs/*"), *home.parent.glob("pygame*.libs/*")]
    modules = [pygame.__file__, rapier3d.__file__, font_fredoka_one.__file__, ast.__file__]
    licences.write([*libraries, *map(Path, modules)], tmp_path / "out")
    texts = {path.stem: path.read_text("utf-8") for path in (tmp_path / "out").iterdir()}
    assert "LESSER GENERAL PUBLIC" in texts["pygame-ce"]
    assert "Sam Lantinga" in texts["SDL2"]
    assert "OPEN FONT LICENSE" in texts["font-fredoka-one"]
    assert "PYTHON SOFTWARE FOUNDATION" in texts["Python"]
    assert "parry3d" in texts["rapier3d"] and "Apache-2.0" in texts
    assert all(name in texts["README"] for name in texts.keys() - {"README"})


@pytest.mark.parametrize("name", ["libssl.so.3", "libzstd.1.dylib", "MFC140.DLL", "picture.png"])
def test_a_file_with_no_known_licence_stops_the_build(tmp_path, name):
    with pytest.raises(licences.Unlicensed, match=name):
        licences.write([tmp_path / name], tmp_path / "out")


def test_every_notice_is_there_and_has_a_use():
    named = {*licences.LIBRARIES.values(), *(n for ns in licences.BUILT_IN.values() for n in ns)}
    assert named == {path.stem for path in licences.NOTICES.glob("*.txt")}


def test_the_app_imports_nothing_that_the_build_leaves_out():
    imported = set()
    for path in (*ROOT.glob("arcade/**/*.py"), *ROOT.glob("games/**/*.py")):
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.Import | ast.ImportFrom):
                start = f"{node.module}." if isinstance(node, ast.ImportFrom) else ""
                imported.update(f"{start}{alias.name}." for alias in node.names)
    left_out = tuple(f"{name}." for name in omissions.MODULES)
    assert "sqlite3." in imported
    assert not [name for name in imported if name.startswith(left_out)]


def test_the_icons_hold_a_picture_of_each_size():
    def side(data):
        return pygame.image.load(io.BytesIO(data), "png").width

    ico, icns = icons.ico(), icons.icns()
    entries = list(struct.iter_unpack("<B7x2I", ico[6 : 6 + 16 * ico[4]]))
    assert [side(ico[at : at + size]) for _, size, at in entries] == list(icons.ICO_SIDES)
    assert [width or 256 for width, _, _ in entries] == list(icons.ICO_SIDES)
    assert struct.unpack_from(">4sI", icns) == (b"icns", len(icns))
    rest, sides = icns[8:], {}
    while rest:
        kind, size = struct.unpack_from(">4sI", rest)
        sides[kind], rest = side(rest[8:size]), rest[size:]
    assert sides == icons.ICNS_SIDES


@pytest.mark.skipif(sys.platform != "linux", reason="desktop entries are Linux's")
def test_the_menu_entry_leads_to_an_awkward_folder(tmp_path):
    folder = tmp_path / 'Zoë’s "100%" \\ games'
    folder.mkdir()
    for name in ("add-to-menu.sh", "parlour.desktop"):
        shutil.copy(HERE / name, folder)
    (folder / "parlour.png").touch()
    env = os.environ | {"XDG_DATA_HOME": str(tmp_path)}
    subprocess.run([folder / "add-to-menu.sh"], env=env, check=True)
    lines = (tmp_path / "applications" / "parlour.desktop").read_text("utf-8").splitlines()
    (command,) = (line.removeprefix("Exec=") for line in lines if line.startswith("Exec="))
    words = shlex.split(command.replace("\\\\", "\\"))
    assert [word % () for word in words] == [str(folder / "parlour")]
    assert list(tmp_path.glob("icons/hicolor/*/apps/parlour.png"))
