"""The statements that take a database from format 3 to format 4. Once released, they never change.

Every table is made anew, so that SQLite itself refuses a row that Parlour could not use.
"""

from collections.abc import Iterator


def _typed(kind: str, *names: str, optional: bool = False) -> str:
    allowed = f"'{kind.lower()}'" + ", 'null'" * optional
    return ", ".join(f"{name} {kind} CHECK (typeof({name}) IN ({allowed}))" for name in names)


_TABLES = {
    "profiles": f"""
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        {_typed("TEXT", "name")} CHECK (name != ''),
        {_typed("TEXT", "colour")} CHECK (colour GLOB '#{"[0-9a-fA-F]" * 6}'),
        {_typed("REAL", "deleted_at", optional=True)},
        {_typed("INTEGER", "overdue")} DEFAULT 0,
        checksum INTEGER""",
    "machine_settings": f"""
        {_typed("TEXT", "key", "value")},
        checksum INTEGER,
        PRIMARY KEY (key)""",
    "settings": f"""
        {_typed("INTEGER", "profile")},
        {_typed("TEXT", "key", "value")},
        checksum INTEGER,
        PRIMARY KEY (profile, key)""",
    "progress": f"""
        {_typed("INTEGER", "profile")},
        {_typed("TEXT", "game")},
        {_typed("INTEGER", "revision")} DEFAULT 0,
        {_typed("TEXT", "data")} CHECK (json_valid(data) AND data GLOB '{{*'),
        checksum INTEGER,
        PRIMARY KEY (profile, game)""",
    "saves": f"""
        {_typed("TEXT", "id")},
        {_typed("INTEGER", "profile")},
        {_typed("TEXT", "mode", "slot", "run")},
        {_typed("INTEGER", "unfinished", "set_aside", "sequence")},
        {_typed("REAL", "saved_at")},
        {_typed("BLOB", "data")},
        checksum INTEGER,
        PRIMARY KEY (id)""",
    "results": f"""
        id INTEGER PRIMARY KEY,
        {_typed("INTEGER", "profile")},
        {_typed("TEXT", "run")},
        {_typed("INTEGER", "seat")} CHECK (seat BETWEEN 0 AND 3) DEFAULT 0,
        {_typed("TEXT", "mode", "slot")},
        {_typed("REAL", "finished_at", "seconds")},
        {_typed("TEXT", "result")} CHECK (result IN ('won', 'lost', 'drawn', 'finished')),
        {_typed("TEXT", "winner", optional=True)},
        {_typed("INTEGER", "score", optional=True)},
        {_typed("INTEGER", "assisted")} CHECK (assisted IN (0, 1)),
        {_typed("TEXT", "options")},
        {_typed("BLOB", "transcript", optional=True)},
        checksum INTEGER,
        page TEXT AS (CASE WHEN slot GLOB 'daily/*' THEN 'daily/'
            WHEN slot GLOB 'code/*' THEN 'code/' ELSE slot END),
        UNIQUE (run, profile)""",
    "history": f"""
        {_typed("TEXT", "writer")},
        {_typed("INTEGER", "commits")},
        checksum INTEGER,
        PRIMARY KEY (writer)""",
    "census": f"""
        {_typed("BLOB", "data")},
        checksum INTEGER""",
    "tallies": f"""
        {_typed("INTEGER", "profile")},
        {_typed("TEXT", "mode", "page")},
        {_typed("INTEGER", "rival", "games", "wins", "helped")},
        {_typed("REAL", "seconds")},
        PRIMARY KEY (profile, mode, page, rival)""",
}
_PLAYERS = ("settings", "progress", "saves", "results")
_CARRIED = ("profiles", "machine_settings", *_PLAYERS)

# The order in which rows were written is their rowid's. The times in them follow the wall clock.
_CARRY = (
    "INSERT OR IGNORE INTO profiles (id, name, colour) SELECT id, name, colour FROM old_profiles",
    "DELETE FROM sqlite_sequence WHERE name = 'profiles'",
    "UPDATE sqlite_sequence SET name = 'profiles' WHERE name = 'old_profiles'",
    "INSERT OR IGNORE INTO machine_settings SELECT key, value, NULL FROM old_machine_settings",
    "INSERT OR IGNORE INTO settings SELECT profile, key, value, NULL FROM old_settings",
    """INSERT OR IGNORE INTO progress SELECT profile, game,
        (SELECT count(*) FROM old_results WHERE profile = old_progress.profile),
        CAST(data AS TEXT), NULL FROM old_progress""",
    """INSERT OR IGNORE INTO saves SELECT id, profile, mode, slot, run, in_progress, 0, rowid,
        saved_at, pack(CAST(data AS BLOB)), NULL FROM old_saves ORDER BY rowid""",
    """INSERT OR IGNORE INTO results SELECT 2 * old_results.rowid + place,
        CASE place WHEN 0 THEN profile ELSE guest END, run, place, mode, slot, finished_at, seconds,
        CASE WHEN guest IS NULL OR seat IS NULL THEN result
            WHEN seat = place THEN 'won' ELSE 'lost' END,
        winner, CASE place WHEN 0 THEN score END, assisted, options, NULL, NULL
        FROM old_results CROSS JOIN (SELECT 0 AS place UNION ALL SELECT 1)
        WHERE place = 0 OR guest IS NOT NULL""",
)

_INDEXES = (
    "CREATE INDEX results_by_page ON results (profile, mode, page)",
    "CREATE INDEX results_by_score ON results (profile, mode, slot, assisted, score DESC)",
    "CREATE INDEX results_unchecked ON results (id) WHERE checksum IS NULL",
    "CREATE INDEX history_unchecked ON history (writer) WHERE checksum IS NULL",
    "CREATE INDEX saves_by_checksum ON saves (checksum)",
    "CREATE INDEX saves_by_sequence ON saves (sequence)",
)

RECOUNT = (
    "DELETE FROM tallies",
    """INSERT INTO tallies SELECT profile, mode, page, 0, count(*), sum(result = 'won'),
        sum(result = 'won' AND assisted), total(seconds) FROM results GROUP BY 1, 2, 3""",
    """INSERT INTO tallies SELECT mine.profile, mine.mode, mine.page, other.profile, count(*),
        sum(mine.result = 'won' AND other.result != 'won'), 0, 0
        FROM results mine JOIN results other ON other.run = mine.run AND other.seat != mine.seat
        GROUP BY 1, 2, 3, 4""",
)


def _tally(row: str, sign: int) -> str:
    """Count a result in or out: for its player, and between them and each other seat."""
    won, beat = f"({row}.result = 'won')", "({}.result = 'won' AND {}.result != 'won')".format
    others = (
        f"FROM results other WHERE other.run = {row}.run AND other.seat != {row}.seat"
        f" AND other.id != {row}.id"
    )
    return f"""INSERT INTO tallies
        SELECT {row}.profile, {row}.mode, {row}.page, 0, {sign}, {sign} * {won},
            {sign} * {won} * {row}.assisted, {sign} * {row}.seconds
        UNION ALL SELECT {row}.profile, {row}.mode, {row}.page, other.profile, {sign},
            {sign} * {beat(row, "other")}, 0, 0 {others}
        UNION ALL SELECT other.profile, other.mode, other.page, {row}.profile, {sign},
            {sign} * {beat("other", row)}, 0, 0 {others}
        ON CONFLICT (profile, mode, page, rival) DO UPDATE SET games = games + excluded.games,
            wins = wins + excluded.wins, helped = helped + excluded.helped,
            seconds = seconds + excluded.seconds;"""


def _triggers() -> Iterator[str]:
    def trigger(name: str, when: str, body: str) -> str:
        return f"CREATE TRIGGER {name} AFTER {when} BEGIN {body} END"

    edit = "UPDATE ON {} WHEN new.checksum IS old.checksum".format
    for table in _CARRIED:  # Whatever program changes a row through SQL, that is no damage.
        clear = f"UPDATE {table} SET checksum = NULL WHERE rowid = new.rowid AND checksum NOT NULL;"
        yield trigger(f"{table}_added", f"INSERT ON {table}", f"{clear} DELETE FROM census;")
        yield trigger(f"{table}_edited", edit(table), f"{clear} DELETE FROM census;")
        yield trigger(f"{table}_removed", f"DELETE ON {table}", "DELETE FROM census;")
    yield trigger("count_in", "INSERT ON results", _tally("new", 1))
    yield trigger("count_out", "DELETE ON results", _tally("old", -1))
    yield trigger("count_again", edit("results"), _tally("old", -1) + _tally("new", 1))
    erase = " ".join(f"DELETE FROM {table} WHERE profile = old.id;" for table in _PLAYERS)
    yield trigger("erase_player", "DELETE ON profiles", erase)


STATEMENTS = (
    "DROP TABLE seal",
    *(f"ALTER TABLE {table} RENAME TO old_{table}" for table in _CARRIED),
    *(f"CREATE TABLE {table} ({columns})" for table, columns in _TABLES.items()),
    *_CARRY,
    *(f"DROP TABLE old_{table}" for table in reversed(_CARRIED)),
    *_INDEXES,
    *RECOUNT,
    *_triggers(),
)
