"""Freeze the app into dist/SYSTEM, and pack it into an archive and an installer beside that."""

import platform
import shutil
import subprocess
import sys
import tarfile
from pathlib import Path

from bundle import DIST, HERE, NAME, PROGRAMS, SYSTEM, WORK, installers
from parlour import __version__, asset

LARGEST_ARCHIVE = 110_000_000  # bytes


def main() -> int:
    if SYSTEM not in PROGRAMS:
        sys.exit(f"The app can be built on Linux, Windows and macOS, but not on {SYSTEM}.")
    out = DIST / SYSTEM
    for folder in (WORK, out):
        if folder.exists():
            shutil.rmtree(folder)
        folder.mkdir(parents=True)
    for old in DIST.glob(f"{NAME}-*-{SYSTEM}-*"):
        old.unlink()
    flags = ["--log-level", "WARN", "--workpath", str(WORK), "--distpath", str(out)]
    spec = str(HERE / "parlour.spec")
    if subprocess.call([sys.executable, "-m", "PyInstaller", *flags, spec], cwd=HERE.parent):
        return 1
    app = out / Path(PROGRAMS[SYSTEM]).parts[0]
    if SYSTEM != "macos":  # There they are inside, because the signature covers the whole bundle.
        shutil.copytree(WORK / "licences", app / "licences")
    if SYSTEM == "linux":
        shutil.copy(asset("icon.png"), app / "parlour.png")
        shutil.copy(HERE / "parlour.desktop", app)
        shutil.copy(HERE / "add-to-menu.sh", app)
    stem = f"{NAME}-{__version__}-{SYSTEM}-{platform.machine().lower()}"
    print(f"{app}: {installers.kilobytes_in(app) * 1024 / 1e6:.1f} MB")
    report(pack(app, stem))
    if "--no-installer" not in sys.argv:
        report(installers.make(SYSTEM, app, stem))
    return 0


def report(made: Path) -> None:
    print(f"{made}: {made.stat().st_size / 1e6:.1f} MB")
    if made.stat().st_size > LARGEST_ARCHIVE:
        sys.exit(f"That is over the limit of {LARGEST_ARCHIVE / 1e6:.0f} MB.")


def pack(app: Path, stem: str) -> Path:
    archive = DIST / f"{stem}.{'tar.gz' if SYSTEM == 'linux' else 'zip'}"
    if SYSTEM == "linux":
        with tarfile.open(archive, "w:gz", compresslevel=6) as tar:
            tar.add(app, app.name, filter=_anyones)
    elif SYSTEM == "macos":  # zipfile would follow the bundle's links, and so break its signature.
        subprocess.run(["ditto", "-c", "-k", "--keepParent", app, archive], check=True)
    else:
        shutil.make_archive(str(DIST / stem), "zip", app.parent, app.name)
    return archive


def _anyones(member: tarfile.TarInfo) -> tarfile.TarInfo:
    """Without the builder's name or umask."""
    member.uid = member.gid = 0
    member.uname = member.gname = ""
    member.mode = 0o755 if member.mode & 0o100 else 0o644
    return member


if __name__ == "__main__":
    raise SystemExit(main())
