"""Makes the self-contained app. `python -m bundle` needs the project and PyInstaller installed."""

import sys
from pathlib import Path

from environment import ROOT

HERE = Path(__file__).resolve().parent
DIST = ROOT / "dist"
SYSTEM = {"win32": "windows", "darwin": "macos"}.get(sys.platform, sys.platform)
WORK = ROOT / "build" / f"app-{SYSTEM}"
NAME = "Parlour"
PROGRAMS = {
    "linux": "Parlour/parlour",
    "windows": "Parlour/Parlour.exe",
    "macos": "Parlour.app/Contents/MacOS/Parlour",
}
"""Where the program is in each system's archive."""
