"""A player who makes legal moves in any mode, and so finishes games."""

import random
from contextlib import suppress
from typing import Any

from parlour.driver import Unreachable
from soaking.rig import Rig

OPTIONS: dict[str, dict[str, Any]] = {"four": {"opponent": "beginner"}, "mahjong": {"level": 1}}
"""For games that end soon."""
THINKING = 0.25  # seconds between moves
RESULT = 3.0  # seconds
CASH_OUT_CHANCE = 0.3
TURN_CHANCE = 0.3
HAMMER_CHANCE = 0.2


def move(rig: Rig, rng: random.Random) -> None:
    """Try one move, or go on from a result. It may come to nothing while the game is busy."""
    ready = {name: t for name, t in rig.app.compositor.targets.items() if t.enabled}
    pieces = [name for name, target in ready.items() if target.is_piece and not target.on_drop]
    if "confirm" in ready:
        presses = ["confirm"]
    elif rig.outcome:
        # It takes no press until presses have paused. Under a held Tab, the app would never settle.
        rig.wait(RESULT)
        presses = ["again"]
    elif rig.mode == "mahjong":
        pairs = rig.state.open_pairs()
        presses = [f"tile/{tile}" for tile in rng.choice(pairs)] if pairs else ["shuffle"]
    elif "hammer" in ready and rng.random() < HAMMER_CHANCE:  # A full board waits for it.
        presses = ["hammer"]
    elif "start" in ready:
        presses = ["leave" if "leave" in ready and rng.random() < CASH_OUT_CHANCE else "start"]
    else:
        presses = rng.sample(pieces, min(len(pieces), 1))
    if rig.mode == "dice/board" and rng.random() < TURN_CHANCE:
        rig.press("r")
    with suppress(Unreachable):
        for target in presses:
            rig.choose(target, at=(rng.triangular(), 0.5))
    rig.wait(THINKING)
