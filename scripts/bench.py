"""Measure frame time, start-up, idle CPU and memory against the budgets. Exits 1 on a miss."""

import environment

if __name__ == "__main__":
    environment.enter()

import argparse
import shutil

import numpy as np

import benching.frames
import benching.physics
import benching.records
import benching.search
import benching.window
from staging import staged_jar

SIZES = ("1280x720", "1920x1080")
SLOWEST_FRAME = 29  # gradients, at the first size
FRAME_P95 = 14.5  # gradients, at either size
PYTHON_P50, PYTHON_P50_IN_THE_JAR = 3.0, 5.0  # milliseconds
PHYSICS_P50 = 2.0  # milliseconds
DRAW_CALLS = 30
ENTRY = 0.3  # seconds
IDLE_SHARE = 0.01  # of one core
MEGABYTES, MEGABYTES_WITH_SOLVER = 280, 360
VISIBLE_PAUSE = 100  # milliseconds
HISTORY_FACTOR, HISTORY_SLACK = 1.5, 50  # times an empty database's wait, or milliseconds more
SEARCH_P95 = {"deal": 100, "hint": 300}  # milliseconds

PARTS = ("frames", "search", "physics", "records", "window")
HEADINGS = "frame ms: p50    p95    max  gradients: p95    max  Python ms: p50  draw calls"


def report_frames(quality: str, size: str, scenes: str, runs: int) -> list[str]:
    """Print the best of each figure for each scene, and return the misses."""
    print(f"\n{benching.frames.renderer()}\n{size + ', ' + quality:<18}{HEADINGS}")
    width, height = map(int, size.split("x"))
    names = [name for name in benching.frames.SCENES if name.startswith(scenes)]
    measured = [benching.frames.measure(names, quality, (width, height)) for _ in range(runs)]
    # One for each run, since a slow moment beside one scene would flatter it.
    gradients = [float(np.median([each.gradient for each in run.values()])) for run in measured]
    misses = []
    for name in names:
        best = np.min([*map(_figures, (run[name] for run in measured), gradients)], axis=0)
        p50, p95, worst, relative_p95, relative_worst, python, calls = best
        print(
            f"{name:<24}{p50:7.1f}{p95:7.1f}{worst:7.1f}"
            f"{relative_p95:16.1f}{relative_worst:7.1f}{python:16.2f}{calls:12.0f}"
        )
        is_low, is_usual = quality == "low", size == SIZES[0]
        most_python = PYTHON_P50_IN_THE_JAR if "jar" in name else PYTHON_P50
        over = {
            "the 95th percentile": is_low and size in SIZES and relative_p95 > FRAME_P95,
            "the slowest frame": is_low and is_usual and relative_worst > SLOWEST_FRAME,
            "Python time": is_usual and python > most_python,
            "draw calls": is_low and is_usual and calls > DRAW_CALLS,
        }
        misses += [f"{what} in {name} at {size}" for what, missed in over.items() if missed]
    print(f"A gradient took {np.median(gradients):.2f} ms.")
    return misses


def _figures(frames: benching.frames.Frames, gradient: float) -> list[float]:
    times = np.percentile(frames.total, [50, 95, 100])
    python = np.median(frames.python)
    return [*times, *times[1:] / gradient, float(python), max(frames.draw_calls)]


def report_search() -> list[str]:
    print(f"\n{'Math Mahjong':<24}{'ms: p50':>7}    p95    max  samples")
    misses = []
    for (what, levels), times in benching.search.measure().items():
        p50, p95, worst = np.percentile(times, [50, 95, 100])
        print(f"{f'{what}, {levels}':<24}{p50:7.0f}{p95:7.0f}{worst:7.0f}{len(times):9}")
        misses += [f"{what} time in {levels}"] * bool(p95 >= SEARCH_P95[what])
    return misses


def report_physics() -> list[str]:
    print("\nThe jar's physics and rules, 60 moving dice, ms a tick")
    misses = []
    for name, seed in (("Classic", staged_jar.SIXTY_DICE), ("Grand", staged_jar.FULL_GRAND)):
        p50, p95 = np.percentile(benching.physics.measure(seed), [50, 95])
        print(f"{name:<24}p50 {p50:.2f}, p95 {p95:.2f}")
        misses += [f"the physics of the {name} jar"] * bool(p50 >= PHYSICS_P50)
    return misses


def report_records() -> list[str]:
    print(f"\n{'Waits, ms':<24}{'empty':>7}{benching.records.RESULTS:>10,} results")
    misses = []
    for what, (empty, full) in benching.records.measure().items():
        print(f"{what:<24}{empty:7.0f}{full:10.0f}")
        grows = full > max(empty * HISTORY_FACTOR, empty + HISTORY_SLACK)
        is_missed = full >= VISIBLE_PAUSE if what.startswith("opening") else grows
        misses += [f"the wait for {what}"] * is_missed
    return misses


def report_window() -> list[str]:
    if not (shutil.which("Xvfb") and shutil.which("xdotool")):
        print("\nStart-up, idle CPU and memory were not measured: they need Xvfb and xdotool.")
        return []
    start, peer_start, entries, idle, megabytes, with_solver = benching.window.measure()
    peer = f"{peer_start:.2f} s" if peer_start else "not installed, so not compared"
    print(f"\nStart to the menu: {start:.2f} s. {benching.window.PEER} to its window: {peer}")
    print("Menu to game, ms:", ", ".join(f"{k} {v * 1000:.0f}" for k, v in entries.items()))
    print("Still and muted, of one core:", ", ".join(f"{k} {v:.1%}" for k, v in idle.items()))
    print(f"Peak memory: {megabytes:.0f} MB, and {with_solver:.0f} MB with the solver")
    over = {
        "start-up": peer_start is not None and start > peer_start,
        "menu to game": max(entries.values()) >= ENTRY,
        "idle CPU": max(idle.values()) >= IDLE_SHARE,
        "memory": megabytes >= MEGABYTES,
        "memory with the solver": with_solver >= MEGABYTES_WITH_SOLVER,
    }
    return [what for what, missed in over.items() if missed]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=PARTS)
    parser.add_argument("--quality", choices=["low", "high"], default="low", help="for frames")
    parser.add_argument("--size", metavar="WxH", help="for frames")
    parser.add_argument("--runs", type=int, default=3, help="of the frames; the best counts")
    parser.add_argument("--scene", default="", help="only the scenes whose names start so")
    arguments = parser.parse_args()
    parts = [arguments.only] if arguments.only else PARTS
    misses = []
    for size in ([arguments.size] if arguments.size else SIZES) if "frames" in parts else ():
        misses += report_frames(arguments.quality, size, arguments.scene, arguments.runs)
    misses += report_search() if "search" in parts else []
    misses += report_physics() if "physics" in parts else []
    misses += report_records() if "records" in parts else []
    misses += report_window() if "window" in parts else []
    print(f"\nMISSED: {'; '.join(misses)}" if misses else "\nNo measured budget was missed.")
    return 1 if misses else 0


if __name__ == "__main__":
    raise SystemExit(main())
