"""Runs the app on the real clock: once a display frame while things move, and not at all else."""

import gc
import math
import sys
import time
from contextlib import AbstractContextManager, nullcontext

from pygame.event import Event

from parlour.input import pump
from parlour.platform import sdl
from parlour.runtime.app import App
from parlour.runtime.pacing import Pacer

LONGEST_SLEEP = 1.0  # seconds, so that Ctrl-C is noticed
HOLDS_UP_DRAGS = sys.platform in ("win32", "darwin")


def run(app: App) -> None:
    """Until the player quits."""
    # SDL drops a click that it reads together with the gain of focus, so read that before drawing.
    app.tick(0, pump.events())
    app.draw()
    app.start_devices()
    gc.collect()
    gc.freeze()  # What is loaded by now stays, and searching it for garbage would drop frames.
    gc.enable()
    pacer = Pacer(time.perf_counter())

    def frame(events: list[Event]) -> None:
        now = time.perf_counter()
        app.tick(pacer.step(now, app.screen.refresh_rate), events)
        if app.draw():
            app.frame_took(time.perf_counter() - now)

    def drawing_in_a_drag() -> AbstractContextManager[None]:
        return pump.while_held_up(lambda: frame([])) if HOLDS_UP_DRAGS else nullcontext()

    while not app.launcher.quitting:
        frame(pump.events(drawing_in_a_drag()))
        if app.can_sleep:
            sleep = min(app.launcher.stack.top.still_for, LONGEST_SLEEP)
            with drawing_in_a_drag():
                sdl.wait_for_event(math.ceil(sleep * 1000))
        time.sleep(pacer.rest(time.perf_counter(), app.screen.refresh_rate))
