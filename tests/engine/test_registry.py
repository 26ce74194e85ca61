import subprocess
import sys

import pytest

from parlour import find_modes
from parlour.plugin.registry import load_registry


def test_importing_parlour_and_finding_modes_loads_no_window_library():
    heavy = {"pygame", "moderngl", "sqlite3"}
    code = f"import parlour, sys; parlour.find_modes(); print({heavy} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"


@pytest.mark.faults
def test_games_come_from_entry_points_and_a_broken_one_is_left_out(tmp_path, monkeypatch):
    info = tmp_path / "extra-1.dist-info"
    info.mkdir()
    (info / "METADATA").write_text("Name: extra\nVersion: 1\n")
    (info / "entry_points.txt").write_text(
        "[parlour.games]\nsample = sample_game:GAME\ntwin = sample_game:GAME\n"
        "missing = no_such_module:GAME\nwrong = sample_game:MODE\n"
    )
    monkeypatch.syspath_prepend(tmp_path)
    assert {"four", "sample"} <= find_modes().keys()
    assert load_registry().broken == ("missing", "twin", "wrong")
