import csv
import io
import json
import shutil
from contextlib import closing
from pathlib import Path

import pytest

from parlour import find_modes
from parlour.core.session import Session
from parlour.storage import exports, transfer
from parlour.storage.database import Database
from parlour.storage.files import DATABASE_NAME
from parlour.storage.names import clean_name
from parlour.storage.packing import unpack
from parlour.storage.profiles import Profiles
from parlour_games.mahjong.rules import Match
from staging import years
from storing import by_hand, opened

TABLES = {
    "settings": "key, value",
    "progress": "game, data",
    "saves": "mode, slot, run, unfinished, set_aside, saved_at, data",
    "results": "run, mode, slot, finished_at, seconds, result, winner, score, assisted, options",
}


@pytest.fixture
def database(tmp_path):
    shutil.copy(
        Path(__file__).parents[2] / "fixtures" / "format-1.sqlite3", tmp_path / DATABASE_NAME
    )
    with closing(Database(tmp_path, pytest.fail)) as opened:
        yield opened


def contents(database, profile):
    query = "SELECT {} FROM {} WHERE profile = ? ORDER BY 1"
    tables = (database.read(query.format(c, table), profile) for table, c in TABLES.items())
    return [[tuple(map(without_guest, row)) for row in rows] for rows in tables]


def without_guest(value):
    return unpack(value).replace(b',"guest":null', b"") if isinstance(value, bytes) else value


def exported(database, player=1):
    database.ask(transfer.exporting(database, Profiles(database).find(player)), (made := []).append)
    database.catch_up()
    return made[0]


SAVINGS = {
    "as written": lambda data: data,
    "indented": lambda data: json.dumps(json.loads(data), indent=2).replace("\n", "\r\n").encode(),
    "BOM": lambda data: data.decode().encode("utf-8-sig"),
    "UTF-16": lambda data: data.decode().encode("utf-16"),
}


@pytest.mark.parametrize("saving", SAVINGS)
def test_an_import_is_a_whole_copy_under_a_name_of_its_own(database, tmp_path, saving):
    before, file = contents(database, 1), tmp_path / "p.json"
    file.write_bytes(SAVINGS[saving](exported(database)))
    copies = [transfer.import_profile(database, file) for _ in range(2)]
    assert [copy.name for copy in copies] == ["Player 2", "Player 3"] and all(before)
    assert contents(database, 1) == before == contents(database, copies[0].id)
    database.catch_up()
    Database(tmp_path, pytest.fail).close()


def test_an_import_keeps_its_colour_unless_someone_has_it(database, tmp_path):
    profiles, file = Profiles(database), tmp_path / "p.json"
    profiles.change(player := profiles.find(1)._replace(colour="#62b6ff"))
    file.write_bytes(exported(database))
    assert transfer.import_profile(database, file).colour != player.colour
    profiles.delete(player.id)
    assert transfer.import_profile(database, file).colour == player.colour


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda data: data[:-40], "cut off"),
        (lambda data: b"", "cut off"),
        (lambda data: b"[" * 100_000, "damaged"),
        (lambda data: b"[1]", "not a Parlour profile"),
        (lambda data: data.replace(b'"version":2', b'"version":3', 1), "newer"),
        (lambda data: data.replace(b'"unaided":5', b'"unaided":6', 1), "damaged"),
        (lambda data: data.replace(b'"#ffc53d"', b'"gold"', 1), "damaged"),
        (lambda data: data.replace(b'"Player"', b'"\\ud800"', 1), "damaged"),
        (lambda data: data.replace(b'"version":2', b'"version":1', 1), "damaged"),
    ],
)
def test_a_bad_file_is_refused_with_its_cause_and_changes_nothing(database, tmp_path, spoil, cause):
    (tmp_path / "p.json").write_bytes(spoil(exported(database)))
    with pytest.raises(ValueError, match=cause):
        transfer.import_profile(database, tmp_path / "p.json")
    assert len(Profiles(database).all()) == 1


def test_a_file_past_the_limit_is_refused_unread(database, tmp_path):
    with (tmp_path / "p.json").open("wb") as file:
        file.truncate(transfer.MOST_BYTES + 1)
    with pytest.raises(ValueError, match="at most 1 GB"):
        transfer.import_profile(database, tmp_path / "p.json")


def test_an_export_holds_every_game_in_its_order_however_old(tmp_path):
    with opened(tmp_path) as store:
        years.add_results(store.database, 700, transcripts=(b"moves", None))
    with opened(tmp_path) as store:
        (tmp_path / "p.json").write_bytes(exported(store.database))
        transfer.import_profile(store.database, tmp_path / "p.json")
    query = (
        "SELECT run, seat, score, assisted, transcript FROM results WHERE profile = {} ORDER BY id"
    )
    assert len(own := by_hand(tmp_path, query.format(1))) == 700
    assert by_hand(tmp_path, query.format(2)) == own


def test_the_largest_games_are_small_enough_for_ten_heavy_years(tmp_path):
    mode = find_modes()["mahjong"]
    session = Session.start(mode, {"level": "36"}, 1)
    with opened(tmp_path) as store:
        empty = len(exported(store.database))
        *pairs, last = session.state.solution
        for pair in pairs:
            session.play(Match(*pair))
        store.slot(mode, "code/1").write(session)
        a_save = len(exported(store.database)) - empty
        session.play(Match(*last))
        store.slot(mode).write(session)
        a_result_and_its_save = len(exported(store.database)) - empty - a_save
    days, a_result = 3653, a_result_and_its_save - a_save
    assert a_save < 10_000 and days * (50 * a_result + 5 * a_save) < transfer.MOST_BYTES


def test_a_deleted_player_comes_back_whole_and_the_last_one_stays(database):
    profiles, before = Profiles(database), contents(database, 1)
    other = profiles.add("x'); DROP--", "#ffffff")
    profiles.delete(1)
    profiles.delete(other.id)
    assert profiles.all() == [other] and other.name == "x'); DROP--"
    profiles.add("player", "#ffffff")
    profiles.restore(*profiles.deleted())
    assert profiles.find(1).name == "Player 2" and contents(database, 1) == before


def test_a_name_is_one_short_line():
    assert (
        clean_name("  Zoe\u0308\n\t\x00\u202e Ann ") == "Zoë Ann"
        and len(clean_name("n" * 99)) == 16
    )


def test_no_cell_of_a_spreadsheet_can_become_a_formula_a_date_or_a_number():
    risky = ["=1+1", "+Ann", "-3", "−3 + 5", "@me", "3/4", "1 + 2", "25%", "May 5", "TRUE", "\t=x"]
    plain = ["Zoë", "Times 2", 'Ann, "Jo"', "May", "Юля"]
    data = exports.spreadsheet([risky, plain, [7, ""]])
    assert data.startswith(b"\xef\xbb\xbf")
    rows = list(csv.reader(io.StringIO(data.decode("utf-8-sig"))))
    assert rows == [[f"“{cell}”" for cell in risky], plain, ["7", ""]]


def test_an_export_stays_in_its_folder_and_overwrites_nothing(tmp_path):
    paths = [exports.write_new(tmp_path / "out", "../a:b*", ".json", data) for data in (b"1", b"2")]
    assert [(path.name, path.read_bytes()) for path in paths] == [
        ("Parlour a b.json", b"1"),
        ("Parlour a b 2.json", b"2"),
    ]
