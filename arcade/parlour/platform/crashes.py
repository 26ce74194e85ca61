"""Turns a crash into an entry in the log, and a message that says where the log is."""

import faulthandler
import logging
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

import platformdirs

from parlour.platform.locales import system_language
from parlour.platform.logs import LOG_NAME, LONGEST_ENTRY, logging_to
from parlour.platform.messages import complain
from parlour.words import sentences, tr
from parlour.words.language import language_for

TRACE_NAME = "parlour.crash"
INTERRUPTED = 130  # the exit status after Ctrl-C, by custom

STOPPED = tr("Parlour ran into a problem and had to close.")
STOPPED_LAST_TIME = tr("Parlour crashed the last time it ran, and will now start again.")
LONGEST_CAUSE = 200  # characters in the box, when there is no log

log = logging.getLogger(__name__)


def usual_folder() -> Path:
    """Where the data and the log are, unless the command line says otherwise."""
    return platformdirs.user_data_path("Parlour", appauthor=False)


def guarded(folder: Path, work: Callable[[], int]) -> int:
    """Run `work` with the log open, and return an exit status."""
    faults: list[BaseException] = []
    with logging_to(folder):
        try:
            with _native_trace(folder), _thread_faults(faults):
                status = work()
        except KeyboardInterrupt:
            status = INTERRUPTED
        except SystemExit:
            raise
        except BaseException as error:  # A panic in a Rust library is not an Exception.
            log.exception("Parlour stopped")
            faults.append(error)
    if faults:
        _tell(STOPPED, folder, repr(faults[0]))
        return 1
    return status


@contextmanager
def _thread_faults(faults: list[BaseException]) -> Iterator[None]:
    """A thread that dies closes the app as the player would, so that everything is saved."""

    def hear(fault: threading.ExceptHookArgs) -> None:
        if (error := fault.exc_value) is None or isinstance(error, SystemExit):
            return
        log.error("A thread stopped", exc_info=error)
        faults.append(error)
        if pygame := sys.modules.get("pygame"):
            with suppress(pygame.error, AttributeError):  # There may be no window yet.
                pygame.event.post(pygame.event.Event(pygame.QUIT))

    before, threading.excepthook = threading.excepthook, hear
    try:
        yield
    finally:
        threading.excepthook = before


@contextmanager
def _native_trace(folder: Path) -> Iterator[None]:
    """A process that a driver or a library brings down can write its stacks, but not show a box.

    So the next start does that, before it opens the window that may bring it down again.
    """
    with ExitStack() as stack:
        last = ""
        with suppress(OSError):
            file = stack.enter_context((folder / TRACE_NAME).open("a+b", buffering=0))
            file.seek(0)
            last = file.read(LONGEST_ENTRY).decode(errors="replace").strip()
            file.seek(0)
            file.truncate()
            if not faulthandler.is_enabled():  # Whoever asked for it first keeps it.
                # Windows also reports faults that a driver goes on to handle.
                stack.callback(file.truncate, 0)
                stack.callback(faulthandler.disable)
                faulthandler.enable(file)
        if last:
            log.error("The last run crashed:\n%s", last)
            _tell(STOPPED_LAST_TIME, folder, last.splitlines()[0])
        yield


def _tell(news: str, folder: Path, cause: str) -> None:
    path = folder.absolute() / LOG_NAME
    written = False
    with suppress(OSError):
        written = path.stat().st_size > 0
    if written:
        where = tr("The details are in this file:\n{file}", file=str(path))
    else:
        where = tr(
            "No log could be written in this folder:\n{folder}\n{cause}",
            folder=str(path.parent),
            cause=cause[:LONGEST_CAUSE],
        )
    complain(language_for(system_language()).write(sentences(news, where)))
