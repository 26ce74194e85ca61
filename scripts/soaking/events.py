"""Random events on every screen: no exception, no GL error, and always a way out."""

import random
import textwrap
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

import pygame
from pygame.event import Event

from parlour import asset, find_modes
from parlour.storage.files import DATABASE_NAME
from soaking.findings import ErrorLog, Fault, Findings, watching_the_log
from soaking.hands import Hands
from soaking.rig import Rig
from soaking.screens import DEVICES, ROUTES, go_to, name_of, walk_out, without_a_route

ROUND = 40_000  # events, with a data folder of their own
VISITS_TO_A_GAME = 3  # in a round, where any other screen has one
STRAY_EVENTS = 200  # away from the screen that is being visited, before it is sought again
SOUND_CHANCE = 0.15  # that a visit begins unmuted; decoding the music is slow
RESTART_CHANCE = 0.1  # at the end of a visit, apart from the first to each game


@dataclass
class Tally:
    events: Counter[str] = field(default_factory=Counter)
    """By the screen that they met."""
    gestures: Counter[str] = field(default_factory=Counter)
    ways_out: set[tuple[str, str]] = field(default_factory=set)
    states: dict[str, set[int]] = field(default_factory=lambda: defaultdict(set))
    restarts: int = 0
    restarts_in_motion: int = 0
    frames: int = 0


def run(findings: Findings, events: int) -> None:
    tally = soak(findings, events)
    walked = Counter(screen for screen, _ in tally.ways_out)
    screens = (f"{name} {count:,} ({walked[name]})" for name, count in sorted(tally.events.items()))
    print(f"{tally.events.total():,} random events and {tally.frames:,} drawn frames")
    _list(f"Events on {len(tally.events)} screens (devices that walked out)", *screens)
    _list("Gestures", *(f"{name} {count:,}" for name, count in tally.gestures.most_common()))
    _list("States", *(f"{mode} {len(seen):,}" for mode, seen in sorted(tally.states.items())))
    print(f"{tally.restarts} quits and restarts, {tally.restarts_in_motion} in mid-animation")


def soak(findings: Findings, events: int, screens: Sequence[str] = tuple(ROUTES)) -> Tally:
    tally = Tally()
    for seed, size in findings.rounds(events, ROUND):
        with findings.round(seed, size) as folder, watching_the_log() as errors:
            _Round(folder, seed, tally, errors).run(size, screens)
    walked = {screen for screen, _ in tally.ways_out}
    missed = [name for name in screens if not (tally.events[name] and name in walked)]
    if (missed := missed + without_a_route()) and not findings.faults:
        findings.fault(f"Never reached: {', '.join(missed)}.", findings.seed, events)
    return tally


class _Round:
    def __init__(self, folder: Path, seed: int, tally: Tally, errors: ErrorLog) -> None:
        self._folder, self._seed, self._tally, self._errors = folder, seed, tally, errors
        self._rng = random.Random(seed)
        self._rig = Rig(folder)
        self._hands = Hands(self._rig, self._rng, self._files_to_drop())
        self._sent = 0

    def run(self, events: int, screens: Sequence[str]) -> None:
        unresumed = [screen for screen in screens if screen in find_modes()]
        visits = [*screens, *unresumed * (VISITS_TO_A_GAME - 1)]
        self._rng.shuffle(visits)
        try:
            for number, screen in enumerate(visits, start=1):
                self._visit(screen, until=events * number // len(visits))
                if screen in unresumed or self._rng.random() < RESTART_CHANCE:
                    unresumed = [mode for mode in unresumed if mode != screen]
                    self._restart()
                self._leave(self._rng.choice(DEVICES))
        except Exception as error:
            error.add_note(f"After {self._sent} events, at {self._rig.size}, visiting {screen}.")
            raise
        finally:
            self._tally.gestures += self._hands.made
            self._hands.unplug_all()
            self._close()

    def _visit(self, screen: str, until: int) -> None:
        self._rig.app.household.preferences.change("muted", self._rng.random() > SOUND_CHANCE)
        go_to(self._rig, screen)
        self._rig.draw()
        # The screen as it opens is left by each device in turn, from one round to the next.
        self._leave(DEVICES[(self._seed + list(ROUTES).index(screen)) % len(DEVICES)])
        go_to(self._rig, screen)
        strayed = 0
        while True:
            rig, before, here = self._rig, self._rig.events, name_of(self._rig)
            self._hands.act()
            self._errors.check()
            count = rig.events - before
            self._sent += count
            self._tally.events[here] += count
            if rig.mode:
                self._tally.states[rig.mode].add(hash(rig.state))
            if not rig.running:
                self._restart()
            if self._sent >= until and self._tally.events[screen] + strayed:
                return
            strayed += count * (here != screen)
            if strayed > STRAY_EVENTS and name_of(self._rig) != screen:
                self._leave(self._rng.choice(DEVICES))
                go_to(self._rig, screen)
                strayed = 1

    def _leave(self, device: str) -> None:
        self._hands.let_go()
        if not self._rig.running:  # Letting go was a click on Quit.
            self._restart()
        screen = name_of(self._rig)
        walk_out(self._rig, device)
        self._tally.ways_out.add((screen, device))

    def _restart(self) -> None:
        """Quit whatever is going on. The game on the table must be there again."""
        rig = self._rig
        rig.send(Event(pygame.QUIT), seconds=0)
        self._tally.restarts += 1
        self._tally.restarts_in_motion += rig.app.launcher.stack.top.busy
        sitting = rig.sitting
        self._close()
        rig = self._rig = self._hands.rig = Rig(self._folder, rig.size)
        if rig.notices:
            raise Fault(f"A restart said: {rig.notices[0]}")
        if sitting is None:
            return
        session, slot, store = sitting.session, sitting.run.slot, rig.app.household.store
        found = store.slot(session.mode, slot).session
        if sitting.occasion.review:
            if found:
                raise Fault(f"A game of {session.mode.id} from History was saved again.")
            return
        # A duel that was played since this game last moved would open in its place.
        is_latest = store.last_slot(session.mode).name == slot
        if found and is_latest and not store.latest_duel(session.mode):
            rig.lose_focus()  # Or the jar would move on in the frame that opens it.
            rig.play(session.mode.id)
            found = rig.sitting.session if rig.sitting else None
        if not found or (found.state, found.history) != (session.state, session.history):
            raise Fault(f"The game of {session.mode.id} in {slot} was not the same on restart.")
        rig.gain_focus()

    def _close(self) -> None:
        self._tally.frames += self._rig.frames
        self._rig.close()

    def _files_to_drop(self) -> list[Path]:
        household = self._rig.app.household
        files = {
            "player.json": self._rig.export(household.player),
            "copy.sqlite3": (self._folder / DATABASE_NAME).read_bytes(),
            "junk.db": b"No database.",
            "added.layout": asset("layouts", "crab.layout").read_bytes(),
            "notes.txt": b"Neither a profile nor a layout.",
        }
        for name, data in files.items():
            (self._folder / name).write_bytes(data)
        return [self._folder, *(self._folder / name for name in (*files, "gone.json"))]


def _list(heading: str, *items: str) -> None:
    print(textwrap.fill(f"{heading}: {', '.join(items)}", 100, subsequent_indent="  "))
