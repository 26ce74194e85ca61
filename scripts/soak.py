"""Try to break Parlour: random events, long play, kills and damaged files. Exits 1 on a fault."""

import environment

if __name__ == "__main__":
    environment.enter()

import argparse
import os
from collections.abc import Callable, Sequence
from typing import NamedTuple

from soaking import damage, events, kills, leaks
from soaking.findings import Findings
from soaking.watchdog import PATIENCE, WATCHDOG


class Part(NamedTuple):
    run: Callable[[Findings, int], None]
    flag: str
    size: int
    unit: str


PARTS = {
    "events": Part(events.run, "events", 200_000, "random events"),
    "scenes": Part(leaks.change_scenes, "scene-changes", 500, "scene changes"),
    "play": Part(leaks.play_on, "seconds", 3600, "seconds of simulated play"),
    "kills": Part(kills.run, "kills", 200, "kills"),
    "damage": Part(damage.run, "files", 1000, "damaged files of each kind"),
}


def main(words: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", nargs="+", choices=PARTS, default=list(PARTS))
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument(
        "--patience",
        type=_positive,
        default=PATIENCE,
        metavar="SECONDS",
        help="before a hang counts",
    )
    for name, part in PARTS.items():
        text = f"how many {part.unit} (default {part.size:,})"
        parser.add_argument(
            f"--{part.flag}", dest=name, type=_positive, default=part.size, metavar="N", help=text
        )
    arguments = parser.parse_args(words)
    faults, WATCHDOG.patience = 0, arguments.patience
    for name in arguments.only:
        part, started = PARTS[name], _cpu_seconds()
        print(f"\n== {name}", flush=True)
        command = f"python3 scripts/soak.py --only {name} --seed {{seed}} --{part.flag} {{size}}"
        findings = Findings(arguments.seed, command)
        part.run(findings, getattr(arguments, name))
        print(f"{_cpu_seconds() - started + findings.cpu_of_others:.0f} s of CPU")
        faults += len(findings.faults)
    print(f"\nFAULTS: {faults}" if faults else "\nNo fault was found.")
    return 1 if faults else 0


def _positive(word: str) -> int:
    if not word.isdecimal() or int(word) < 1:
        raise argparse.ArgumentTypeError(f"{word!r} is not a whole number above 0")
    return int(word)


def _cpu_seconds() -> float:
    return sum(os.times()[:2])


if __name__ == "__main__":
    raise SystemExit(main())
