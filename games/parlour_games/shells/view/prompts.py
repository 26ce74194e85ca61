"""What the player is asked to do, and asked before leaving."""

from parlour import Device, dotted, voiced
from parlour_games.shells import tr
from parlour_games.shells.stall import Stall


def begin(device: Device, stall: Stall) -> str:
    line = tr("Choose a bet, and start") if stall.betting else tr("Start, and follow the ball")
    return dotted(line, tr("{accept} to press")) if device == "pad" else line


def leaving(stall: Stall) -> tuple[str, str]:
    """The button that ends the run, and its question."""
    if stall.betting:
        return tr("Cash out"), tr("Cash out now?")
    if stall.is_street:
        return tr.context("a run", "Finish"), tr("Finish now?")
    return tr("Give up"), tr("Give up now?")


def pick(device: Device, shells: int) -> str:
    by_number = voiced(
        tr("{accept} or 1–{n} to lift", n=shells), tr("{accept}, or 1 to {n}, to lift", n=shells)
    )
    return {
        "mouse": tr("Click a shell, or press 1 to {n}", n=shells),
        "touch": tr("Tap a shell"),
        "keys": dotted(tr("{move} to choose"), by_number),
        "pad": dotted(tr("D-pad to choose"), tr("{accept} to lift")),
    }[device]


def cost_of_leaving(stall: Stall, *, is_daily: bool, is_replay: bool) -> str | None:
    if is_daily and not is_replay:
        return tr("A day’s first finished try is its score.")
    if not stall.is_street:
        return None if is_replay else tr("The rounds so far will count for nothing.")
    return tr("It ends your streak of {n}.", n=stall.streak) if stall.streak > 1 else None
