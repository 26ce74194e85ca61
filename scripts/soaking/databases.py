"""Damaged databases: no row is lost that the damage did not touch, and what is said is true."""

import random
import re
import shutil
import sqlite3
from collections import Counter
from collections.abc import Callable
from contextlib import closing
from pathlib import Path
from typing import Any, NamedTuple

import environment
from parlour.storage import backups, files, merging, news, schema
from parlour.storage.database import Database
from parlour.storage.pages import USUAL_PAGE, Pages
from soaking.findings import Fault, Findings
from soaking.rig import Rig
from soaking.spoiling import cut, flip
from soaking.watchdog import WATCHDOG
from staging import years

HOUSEHOLD = environment.ROOT / "tests" / "fixtures" / f"format-{schema.VERSION}.sqlite3"
BACKED_UP, PLAYED_SINCE = 120, 40  # games added to it before and after the stale backup
SHOWN_EVERY = 100  # damaged databases for each that the whole app opens
NAMED_GAMES = r"(\w+): ([\d,]+) game result"
BACKUPS = ("none", "stale", "current")

Row = tuple[Any, ...]
"""Its table, and then its values."""
Spoiler = Callable[[bytes, random.Random], tuple[bytes, str]]


def _fill_a_page(filling: Callable[[random.Random], bytes]) -> Spoiler:
    def spoil(data: bytes, rng: random.Random) -> tuple[bytes, str]:
        start = rng.randrange(0, len(data), USUAL_PAGE)
        spoilt = data[:start] + filling(rng) + data[start + USUAL_PAGE :]
        return spoilt, f"with page {start // USUAL_PAGE + 1} overwritten"

    return spoil


KINDS: dict[str, Spoiler] = {
    "a flipped bit": flip,
    "a page of zeros": _fill_a_page(lambda _: bytes(USUAL_PAGE)),
    "a page of noise": _fill_a_page(lambda rng: rng.randbytes(USUAL_PAGE)),
    "cut off": cut,
}


class Household(NamedTuple):
    whole: bytes
    backups: dict[str, bytes]
    pages: dict[Row, tuple[int, ...]]
    """Every row, with the pages on which it lies."""
    in_backup: dict[str, set[Row]]


def run(findings: Findings, count: int) -> None:
    rng, table = random.Random(findings.seed), {kind: Counter[str]() for kind in KINDS}
    with findings.round(findings.seed, count) as folder:
        home = _household(folder / "home")
        for number in range(count):
            WATCHDOG.feed()
            kind, backup = list(KINDS)[number % len(KINDS)], rng.choice(BACKUPS)
            damage = KINDS[kind](home.whole, rng)
            counts = _try(home, folder / "damaged", *damage, backup, number % SHOWN_EVERY == 0)
            table[kind] += counts + Counter(files=1)
    print(f"{'Databases':<18}files  rows touched  rows lost: " + "  ".join(BACKUPS) + " backup")
    for kind, n in table.items():
        lost = "".join(f"{n[backup]:>{len(backup) + 2},}" for backup in BACKUPS)
        print(f"{kind:<18}{n['files']:>5,}{n['touched']:>14,}{lost:>33}")


def _household(folder: Path) -> Household:
    folder.mkdir()
    path = Path(shutil.copy(HOUSEHOLD, folder / files.DATABASE_NAME))
    copies, rows = {}, {"none": set[Row]()}
    for name, games in (("stale", BACKED_UP), ("current", PLAYED_SINCE)):
        with closing(Database(folder, print)) as database:
            years.add_results(database, games, seed=games)
        copies[name], rows[name] = backups.newest_first(folder)[0].read_bytes(), _rows(path)
    whole = path.read_bytes()
    # A row's checksum is its last value, and tells it from every other.
    places = {record.values[-1]: record.pages for record in Pages(whole).records()}
    return Household(whole, copies, {row: places[row[-1]] for row in rows["current"]}, rows)


def _try(
    home: Household, folder: Path, damaged: bytes, how: str, backup: str, whole_app: bool
) -> Counter[str]:
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir()
    path = folder / files.DATABASE_NAME
    path.write_bytes(damaged)
    if backup != "none":
        backups.next_name(folder).write_bytes(home.backups[backup])
    said = " ".join(_open(folder, whole_app))
    story = f"A database {how}, with the backup {backup}, said “{said}”"
    if not any(each.read_bytes() == damaged for each in folder.glob("*.sqlite3")):
        raise Fault(f"{story} and was not kept.")
    if said == news.TOO_NEW:  # A flipped version cannot be told from a real one.
        return Counter()
    spoilt = {
        start // USUAL_PAGE + 1
        for start in range(0, len(home.whole), USUAL_PAGE)
        if damaged[start : start + USUAL_PAGE] != home.whole[start : start + USUAL_PAGE]
    }
    touched = {row for row, pages in home.pages.items() if spoilt.intersection(pages)}
    after = _rows(path)
    lost, is_one_bit = home.pages.keys() - after, "bit" in how
    if spared := lost - (touched - home.in_backup[backup]) or (
        is_one_bit and lost - {min(lost, key=repr, default=())}
    ):
        raise Fault(f"{story} and lost {len(spared)} rows that the damage did not touch.")
    strangers = after - home.pages.keys() - home.in_backup[backup]
    if untruth := _untruth(said, lost, strangers):
        raise Fault(f"{story} but {untruth}.")
    return Counter(
        {"touched": min(len(touched), 1) if is_one_bit else len(touched), backup: len(lost)}
    )


def _untruth(said: str, lost: set[Row], strangers: set[Row]) -> str | None:
    if (lost or strangers) and (not said or news.NOTHING_LOST in said):
        return f"{len(lost)} rows are lost and {len(strangers)} are new"
    games = sum(row[0] == "results" for row in lost)
    named = {how: int(n.replace(",", "")) for how, n in re.findall(NAMED_GAMES, said)}
    # A game that may be altered is not, if the damage fell on its checksum.
    if not named.get("Lost", 0) <= games <= sum(named.values()) and "cannot tell" not in said:
        return f"{games} game results are lost"
    return None


def _open(folder: Path, whole_app: bool) -> list[str]:
    if whole_app:
        with Rig(folder) as rig:
            return rig.notices
    told: list[str] = []
    Database(folder, told.append).close()
    return told


def _rows(path: Path) -> set[Row]:
    with closing(sqlite3.connect(path)) as file:
        return {(table, *row) for table in merging.TABLES for row in schema.rows(file, table)}
