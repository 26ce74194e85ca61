"""What a long history costs: the waits of a player who has finished very many games."""

import shutil
import statistics
import tempfile
import time
from collections import defaultdict
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from parlour.driver import Driver
from parlour.storage import files
from parlour.storage.database import Database
from parlour.storage.profiles import COLOURS, Profiles
from parlour.storage.store import Store
from staging import years

RESULTS = 500_000
REPEATS = 5
BEFORE_THE_WIN = "010101"
LINGER = 12.0  # seconds before the last move, so that a backup of the whole file is under way


def measure() -> dict[str, tuple[float, float]]:
    """Median milliseconds with an empty database and with `RESULTS`, taken in turns.

    Half of the results are scores in one mode, and half are the seats of games between two.
    """
    waits: dict[str, tuple[list[float], ...]] = defaultdict(lambda: ([], []))
    with tempfile.TemporaryDirectory() as scratch:
        folders = [_household(Path(scratch, str(count)), count) for count in (0, RESULTS)]
        for _ in range(REPEATS + 1):  # The first compiles the shaders, and is left out.
            for size, folder in enumerate(folders):
                for what, wait in _visit(folder).items():
                    waits[what][size].append(wait)
    return {
        what: (statistics.median(empty[1:]), statistics.median(full[1:]))
        for what, (empty, full) in waits.items()
    }


def _household(folder: Path, results: int) -> Path:
    with closing(Database(folder, print)) as database:
        guest = Profiles(database).add("Guest", COLOURS[1]).id
        Store(database).set("guest", guest)
        years.add_results(database, results // 2)
        years.add_results(database, results // 4, seed=1, mode="four", players=(1, guest))
    shutil.copy(folder / files.DATABASE_NAME, folder / "parlour.9.backup")
    return folder


def _visit(folder: Path) -> dict[str, float]:
    """Each wait runs from the press to the finished frame."""
    waits = {}

    @contextmanager
    def timed(what: str) -> Iterator[None]:
        start = time.perf_counter()
        yield
        waits[what] = (time.perf_counter() - start) * 1000

    def press(what: str, target: str) -> None:
        driver.settle()
        driver.frame()
        driver.pointer_down(target)
        with timed(what):
            driver.pointer_up(target)
            driver.frame()

    with timed("starting"):
        driver = Driver(folder)
    with driver:
        for what, target in (("opening Records", "records"), ("opening the calendar", "daily")):
            press(what, target)
            if target == "records":
                press("opening Household", "tab/household")
            driver.press("esc")
        driver.play("four", seed=1, opponent="friend")
        for column in BEFORE_THE_WIN:
            driver.settle()
            driver.click(f"column/{column}")
        driver.step(LINGER)
        press("a winning move", "column/0")
        assert driver.outcome
        with timed("leaving"):
            driver.close()
    return waits
