"""Upgrades of saved runs."""

from typing import Any

from parlour_games.shells.shuffle import USUAL_SHELLS


def name_moving_shells(save: Any) -> Any:
    """In format 1 a swap named the still shell, and a turn the one that went furthest."""
    for stall in (save["state"], *save.get("past", ()), save.get("opening"), save.get("ending")):
        for step in stall["round"]["steps"] if stall and stall.get("round") else ():
            place = step.pop("place")
            others = [each for each in range(USUAL_SHELLS) if each != place]
            step["places"] = [place, 1, 2 - place] if step["kind"] == "turn" else others
    return save
