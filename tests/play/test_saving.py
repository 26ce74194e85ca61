import sqlite3
from contextlib import closing

from parlour.storage.files import DATABASE_NAME


def test_a_move_and_the_records_that_it_earns_reach_the_disk_together(driver, tmp_path):
    driver.play("dice/board", seed=1)
    driver.settle()
    seen = set()
    with closing(sqlite3.connect(tmp_path / DATABASE_NAME)) as after_a_kill:

        def look(_statement=None):
            seen.add(
                tuple(
                    after_a_kill.execute("SELECT data FROM saves UNION SELECT data FROM progress")
                )
            )

        driver._app.launcher.store.database._connection.set_trace_callback(look)
        driver.click("cell/12")
        driver._app.launcher.store.database._connection.set_trace_callback(None)
        look()
    before, after = sorted(seen, key=len)
    assert len(after) > len(before)
