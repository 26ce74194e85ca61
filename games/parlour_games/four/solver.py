"""Exact scores for Four in a Row. The search is in kernel.c, which also defines a score."""

import ctypes
import platform
import sysconfig
import weakref
from collections.abc import Iterator
from contextlib import contextmanager
from importlib.resources import files

from parlour import asset
from parlour_games.four import tr
from parlour_games.four.bitboard import Position

__all__ = ["Solver"]

BOOK = ("bitbully_databases", "assets/book_12ply_distances.dat")


class Unavailable(RuntimeError):
    """The solver cannot be loaded on this computer. The message says why."""


class Stopped(Exception):
    """The search was stopped from another thread."""


class Solver:
    """It holds about 40 MB, and learns from each search. Use it from one thread at a time."""

    def __init__(self) -> None:
        try:
            self._load()
        except Unavailable:
            raise
        except Exception as error:  # wasmtime's own errors cannot be named until it is imported.
            raise Unavailable(str(error).partition("\n")[0] or type(error).__name__) from error

    def score(self, moves: str) -> int:
        """For the player to move, after these columns from 1 to 7, such as "4453".

        0 is a draw. A win is 22 less the number of discs that the winner has played by then, and
        a loss is the negative of that. Raises `ValueError` for an illegal or finished sequence.
        """
        return self.exact(Position.after(moves))

    def exact(self, position: Position) -> int:
        low, high = -position.fastest_loss, position.fastest_win
        while low < high:
            # Goals far from a draw are the cheapest to decide, so the ends are tried early.
            goal = (low + high + 1) // 2
            if goal <= 0 and low // 2 < goal:
                goal = max(low // 2 + 1, low + 1)
            elif goal > 0 and high // 2 > goal:
                goal = high // 2
            if (found := self._bound(position, goal)) >= goal:
                low = found
            else:
                high = found
        return low

    def after(self, position: Position, column: int) -> int:
        """The score of playing in a column, for the one who plays it."""
        ending = position.ending(column)
        return -self.exact(position.play(column)) if ending is None else ending

    def reaches(self, position: Position, column: int, goal: int) -> bool:
        """Whether playing in a column scores `goal` or more. Far cheaper than its exact score."""
        if (ending := position.ending(column)) is not None:
            return ending >= goal
        return self._bound(position.play(column), 1 - goal) < 1 - goal

    def halt(self, halted: bool) -> None:
        """While halted, any search raises `Stopped` at once. This may be called from any thread."""
        self._stop.value = halted

    def _bound(self, position: Position, goal: int) -> int:
        found = int(self._search(self._store, position.own, position.taken, goal))
        if self._stop.value:
            raise Stopped
        return found

    def _load(self) -> None:
        with _machine_of_this_python():
            import wasmtime

        self._store = store = wasmtime.Store()
        module = wasmtime.Module(store.engine, asset("four", "kernel.wasm").read_bytes())
        for part in (
            store.engine,
            module,
            store,
        ):  # Left to the interpreter's exit, they fail noisily.
            weakref.finalize(self, part.close)
        exports = wasmtime.Instance(store, module, []).exports(store)

        def function(name: str) -> wasmtime.Func:
            found = exports[name]
            assert isinstance(found, wasmtime.Func)
            return found

        memory = exports["memory"]
        assert isinstance(memory, wasmtime.Memory)
        # The kernel never grows its memory, so these addresses hold.
        base = ctypes.addressof(memory.data_ptr(store).contents)
        self._stop = ctypes.c_int32.from_address(base + function("stop_address")(store))
        self._search = function("bound")
        size = function("book_size")(store)
        room = (ctypes.c_char * size).from_address(base + function("book_address")(store))
        with files(BOOK[0]).joinpath(BOOK[1]).open("rb") as book:
            if book.readinto(room) != size or book.read(1):  # type: ignore[attr-defined]
                raise Unavailable(tr("the opening book is damaged"))


@contextmanager
def _machine_of_this_python() -> Iterator[None]:
    """An x64 Python on ARM Windows calls its machine ARM64, and wasmtime picks its DLL by that."""
    machine = platform.machine
    if sysconfig.get_platform() == "win-amd64":
        platform.machine = lambda: "AMD64"
    try:
        yield
    finally:
        platform.machine = machine
