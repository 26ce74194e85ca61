"""Many scene changes and long play: memory and the count of GL objects stay flat.

Both go in laps. The first loads what there is to load, and the rest are measured against its end.
"""

import gc
import math
import random
from collections.abc import Callable, Iterator, Sequence

from parlour import find_modes
from parlour_games.mahjong.levels import LEVELS
from soaking import gauges, player
from soaking.findings import Fault, Findings
from soaking.gauges import Reading
from soaking.rig import Rig
from soaking.screens import ROUTES, go_to, walk_out

MOST_GROWTH = Reading(resident_mb=10, allocated_mb=10, python_blocks=10_000, gl_objects=0, scenes=0)
FIRST_USES = 9  # GL objects for three pieces that play had not yet brought out, such as a d20
PLAY_LAPS = 6
STILL_LIFE_TICKS = 60
DRAW_EVERY_AT_FIRST, DRAW_EVERY = 3, 20  # ticks of play; the first lap should meet every piece
SIZES = ((640, 480), (480, 640))
SCENES = tuple(
    name for name in ROUTES if not name.endswith(("result", "review", "offer", "lesson"))
)


def change_scenes(findings: Findings, changes: int, screens: Sequence[str] = SCENES) -> None:
    with findings.round(findings.seed, changes) as folder, Rig(folder) as rig:
        rig.draws_every = None  # So that every lap draws the same things.
        _show_still_lifes(rig)

        def lap() -> int:
            count = 0
            for screen in screens:
                if not go_to(rig, screen):
                    raise Fault(f"Never reached: {screen}.")
                rig.draw()
                count += 2 * (len(rig.app.launcher.stack.scenes) - 1)
                walk_out(rig, "keys")
                rig.draw()
            return count

        made, readings = _measure(rig, lap, changes)
        print(f"{made:.0f} scene changes over {len(screens)} screens")
        _judge(readings, MOST_GROWTH)


def play_on(findings: Findings, seconds: int, modes: Sequence[str] = tuple(find_modes())) -> None:
    rng, turn = random.Random(findings.seed), seconds / PLAY_LAPS / len(modes)
    with findings.round(findings.seed, seconds) as folder, Rig(folder) as rig:
        rig.draws_every = DRAW_EVERY_AT_FIRST
        if "mahjong" in modes:
            _show_levels(rig)
        for mode in modes:
            rig.play(mode, findings.seed, **player.OPTIONS.get(mode, {}))

        def lap() -> float:
            began = rig.seconds
            for mode in modes:
                rig.play(mode)
                end, lengths = rig.seconds + turn, {len(rig.history)}
                while rig.seconds < end:
                    player.move(rig, rng)
                    lengths.add(len(rig.history))
                if len(lengths) == 1:
                    raise Fault(f"No move was made in {turn:.0f} s of {mode}.")
                rig.draw()
                walk_out(rig, "keys")
            rig.draws_every = DRAW_EVERY
            return rig.seconds - began

        played, readings = _measure(rig, lap, seconds)
        games = rig.app.household.store.records.games_finished()
        print(f"{played:,.0f} s of play, {rig.frames:,} drawn frames. Games finished: {games}")
        _judge(readings, MOST_GROWTH._replace(gl_objects=FIRST_USES))


def _show_still_lifes(rig: Rig) -> None:
    """Whole, since a lap catches each at any moment, and a piece's first use is no leak."""
    for mode in find_modes():
        rig.pointer_move(f"mode/{mode}")
        for _ in range(STILL_LIFE_TICKS):
            rig.send()
            rig.draw()


def _show_levels(rig: Rig) -> None:
    """Play reaches the last one only after some laps, and each has its own layout and facts."""
    for level in range(1, len(LEVELS) + 1):
        rig.play("mahjong", level, level=level)
        rig.settle()
        rig.draw()
        rig.key_down("w")  # A board that tilts has lighter meshes.
        rig.send()
        rig.draw()
        rig.key_up("w")
    rig.press("p")
    rig.draw()


def _measure(rig: Rig, lap: Callable[[], float], total: int) -> tuple[float, list[Reading]]:
    """How much the laps came to after the first, and a reading after each."""
    lap()
    done, readings = 0.0, [_read_at_rest(rig)]
    while done < total:
        done += lap()
        readings.append(_read_at_rest(rig))
    return done, readings


def _read_at_rest(rig: Rig) -> Reading:
    """On the menu in silence, with the caches emptied, so that what is left cannot be let go."""
    preferences = rig.app.household.preferences
    preferences.change("muted", True)
    for size in SIZES:
        rig.resize(size)
        rig.settle()
        gauges.empty_bounded_caches()
        gc.collect()  # The next drawn frame frees the GL objects of what was collected.
        rig.app.compositor.redraw_soon()
        rig.draw()
    reading = gauges.read()
    preferences.change("muted", False)
    return reading


def _judge(readings: list[Reading], most: Reading) -> None:
    if grown := list(_too_much(readings, most)):
        raise Fault(f"Not flat: {'; '.join(grown)}.")


def _too_much(readings: list[Reading], most: Reading) -> Iterator[str]:
    for name, limit, *values in zip(Reading._fields, most, *readings, strict=True):
        words = name.replace("_", " ")
        print(f"{words:<14}", *(f"{value:>7,.0f}" for value in values))
        # The C library keeps some freed room for each thread, and takes some laps to reach it.
        start = (len(values) - 1) // 2 if name == "resident_mb" else 0
        if (growth := values[-1] - values[start]) > limit:
            yield f"{words} grew by {math.ceil(growth):,}, and the most is {limit:,}"
