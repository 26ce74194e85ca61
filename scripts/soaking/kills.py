"""Kills at random moments: a restart has the last finished move and all records, each once."""

import multiprocessing
import random
import shutil
import time
from collections import Counter
from collections.abc import Callable
from contextlib import closing, suppress
from pathlib import Path
from typing import Any

from parlour import find_modes
from parlour.core.session import Session
from parlour.play import trophies
from parlour.plugin.registry import load_registry
from parlour.storage.database import Database
from parlour.storage.packing import unpack
from parlour.storage.store import Store
from parlour_games.dice.board.progress import Record as DiceRecord
from parlour_games.mahjong.progress import Record as MahjongRecord
from soaking.findings import Fault, Findings
from soaking.victim import Aim, Dealing, Failed, Finished, Game, Ready, Records, live
from soaking.watchdog import WATCHDOG

ROUND = 20  # kills, with a data folder of their own
LONGEST_DELAY = 0.02  # seconds
LONGEST_SILENCE = 120.0  # seconds, after which the process has hung
SAVING, A_RESULT = "REPLACE INTO saves", "INTO results VALUES (NULL"
MOMENTS = {
    "starting": ("", 250),
    "playing": (SAVING, 20_000),
    "storing a record": ("ON CONFLICT (profile, game)", 150),
    "storing a result": (A_RESULT, 200),
    "committing": ("INSERT INTO census", 1),
    "backing up": ("coalesce(max(id), 0) FROM results", 60),
}
"""The words of a statement, and within how many more the kill is asked for."""


class Ledger:
    """All that the player has seen finished, in every life of one data folder."""

    def __init__(self) -> None:
        self.games: dict[str, Game] = {}
        self.records = Records([], {})
        self.ended: set[str] = set()
        self.moves = 0
        self._dealing: str | None = None

    def hear(self, news: Finished | Dealing) -> None:
        if isinstance(news, Dealing):
            self._dealing = news.mode
            return
        before = self.games.get(news.game.mode)
        self._follows(news.game.mode, news.game)
        self._keeps_results(news.records)
        if before and before.run == news.game.run:
            self.moves += len(news.game.moves) - len(before.moves)
        self.games[news.game.mode], self.records, self._dealing = news.game, news.records, None
        self.ended |= {news.game.run} if news.game.over else set()

    def check(self, store: Store) -> None:
        """The kill may have come after a step was stored and before it was told of."""
        saved = {mode: _only_save(store, mode) for mode in find_modes()}
        games = {mode: Game.of(session) for mode, session in saved.items() if session}
        records = Records.of(store.database)
        for mode in self.games:
            self._follows(mode, games.get(mode))
        self._keeps_results(records)
        self.ended |= {game.run for game in games.values() if game.over}
        if (runs := sorted(run for run, *_ in records.results)) != sorted(self.ended):
            raise Fault(f"{len(self.ended)} games were finished, and {len(runs)} results counted.")
        # The jar's merges are no moves, but they score and earn trophies.
        scored = {"dice", trophies.RECORD} if games.get("dice/jar") else set()
        for game, data in self.records.progress.items():
            now = records.progress.get(game)
            if now is None or (now != data and games == self.games and game not in scored):
                raise Fault(f"The record of {game} changed with no move: {data!r} to {now!r}.")
        _check_records_keep_up(store, saved, len(runs))
        self.games, self.records, self._dealing = games, records, None

    def _follows(self, mode: str, game: Game | None) -> None:
        if (last := self.games.get(mode)) is None:
            return
        if game and game.run == last.run:
            whole = game.moves[: len(last.moves)] == last.moves
        else:
            whole = game is not None and (last.over or mode == self._dealing)
        if not whole:
            found = f"{len(game.moves)} moves of run {game.run}" if game else "no game"
            raise Fault(f"Move {len(last.moves)} of {mode}, run {last.run}, is lost: {found}.")

    def _keeps_results(self, records: Records) -> None:
        if lost := set(self.records.results) - set(records.results):
            raise Fault(f"A result is lost: {lost.pop()}.")


def run(findings: Findings, kills: int, prepare: Callable[[], None] | None = None) -> None:
    """`prepare` runs first in each process."""
    moments: Counter[str] = Counter()
    moves = results = 0
    for seed, size in findings.rounds(kills, ROUND):
        rng, ledger = random.Random(seed), Ledger()
        with findings.round(seed, size) as folder:
            for number in range(size):
                moment = list(MOMENTS)[(seed + number) % len(MOMENTS)]
                words, within = MOMENTS[moment]
                delay = LONGEST_DELAY * rng.random() ** 3 * (rng.random() < 0.5 or within == 1)
                aim = Aim(words, rng.randrange(within), delay)
                try:
                    life = (folder / "data", rng.getrandbits(32), aim)
                    findings.cpu_of_others += _kill(*life, ledger, prepare)
                    _inspect(folder, ledger)
                except Fault as fault:
                    fault.add_note(f"At kill {number + 1}, while {moment}.")
                    raise
                moments[moment] += 1
        moves, results = moves + ledger.moves, results + len(ledger.ended)
    print(f"{moments.total()} kills:", ", ".join(f"{n} while {m}" for m, n in moments.items()))
    print(f"{moves:,} moves and {results} results were followed through them")


def _kill(
    folder: Path, seed: int, aim: Aim, ledger: Ledger, prepare: Callable[[], None] | None
) -> float:
    """One life. Returns its seconds of CPU."""
    context = _processes()
    pipe, far_end = context.Pipe()
    victim = context.Process(target=live, args=(folder, seed, aim, far_end, prepare))
    victim.start()
    far_end.close()
    spent: float | None = None
    try:
        with suppress(EOFError, OSError):  # The last message may be cut off.
            while pipe.poll(LONGEST_SILENCE):
                WATCHDOG.feed()
                match pipe.recv():
                    case Failed(why):
                        raise Fault(why)
                    case Ready(seconds):
                        spent = seconds
                        time.sleep(aim.delay)
                        victim.kill()
                    case news:
                        ledger.hear(news)
    finally:
        victim.kill()
        victim.join()
        pipe.close()
    if spent is None:
        raise Fault(f"The app hung, or died by itself with exit code {victim.exitcode}.")
    return spent


def _processes() -> Any:
    """Where it can, each process is forked from one that has done the slow imports."""
    if "forkserver" not in multiprocessing.get_all_start_methods():
        return multiprocessing.get_context("spawn")
    games = {type(mode.rules).__module__.split(".")[1] for mode in find_modes().values()}
    modules = ["parlour.driver", *(f"parlour_games.{game}.game" for game in games)]
    multiprocessing.set_forkserver_preload(modules)
    return multiprocessing.get_context("forkserver")


def _inspect(folder: Path, ledger: Ledger) -> None:
    """On a copy, so that the next life meets the files just as the kill left them."""
    copy = folder / "copy"
    shutil.rmtree(copy, ignore_errors=True)
    shutil.copytree(folder / "data", copy)
    told: list[str] = []
    with closing(Database(copy, told.append)) as database:
        if told:
            raise Fault(f"A restart said: {told[0]}")
        ledger.check(Store(database))
    if litter := [path.name for path in copy.glob("*.part*")]:
        raise Fault(f"Half a backup is left lying: {litter[0]}.")


def _only_save(store: Store, mode: str) -> Session[Any, Any] | None:
    rows = store.database.read("SELECT data FROM saves WHERE mode = ? AND NOT set_aside", mode)
    if len(rows) > 1:
        raise Fault(f"There are {len(rows)} saves of {mode}.")
    return Session.load(find_modes()[mode], unpack(rows[0][0])) if rows else None


def _check_records_keep_up(
    store: Store, saved: dict[str, Session[Any, Any] | None], results: int
) -> None:
    """A move and what it earned are both there, or neither is."""
    counted = store.progress(trophies.RECORD).get(trophies.Shelf).reached.get("games", 0)
    goal = next(prize.goal for prize in trophies.prizes(load_registry()) if prize.key == "games")
    if counted != min(results, goal):
        raise Fault(f"There are {results} results, and the trophies count {counted}.")
    best = store.progress("dice").get(DiceRecord).endless.unaided
    if (board := saved["dice/board"]) and board.history and board.state.score > best:
        raise Fault(f"The dice board has {board.state.score} points, and its best is {best}.")
    levels = store.progress("mahjong").get(MahjongRecord).levels
    if (tiles := saved["mahjong"]) and tiles.outcome and tiles.state.level not in levels:
        raise Fault(f"Level {tiles.state.level} of Mahjong is cleared, and has no stars.")
