"""How long the screens that read results take to open, for a player who has very many."""

import time

from parlour.driver import Driver

RESULTS = 50_000
INSERT = (
    "INSERT INTO results (profile, run, mode, slot, finished_at, seconds, result, score, assisted,"
    " options) VALUES (1, ?, 'dice/board', 'main', ?, 300, 'finished', ?, ?, '{}')"
)


def measure() -> dict[str, float]:
    """Milliseconds from the press to the finished frame. All results are of one mode: the worst."""
    rows = [(f"{n:032x}", 1.7e9 + 600 * n, n * 7919 % 9000, n % 5 == 0) for n in range(RESULTS)]
    waits = {}
    with Driver() as driver:
        driver._app.launcher.store.database.write(lambda db: db.executemany(INSERT, rows))
        for target in ("settings", "records", "daily"):  # The first compiles the shaders.
            driver.settle()
            driver.frame()
            driver.pointer_down(target)
            start = time.perf_counter()
            driver.pointer_up(target)
            driver.frame()
            waits[target] = (time.perf_counter() - start) * 1000
            driver.press("esc")
    del waits["settings"]
    return waits
