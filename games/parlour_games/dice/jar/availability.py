"""Whether this computer has the jar's physics, which is not made for every system."""

import importlib
import logging

from parlour_games.dice import tr

MISSING = tr(
    "The jar is off: its physics library, rapier3d, is not installed. Some systems have none."
)
BROKEN = tr("The jar is off: its physics library, rapier3d, does not load. The log says why.")

log = logging.getLogger(__name__)


def why_off() -> str | None:
    try:
        importlib.import_module("rapier3d")
    except (ImportError, OSError) as error:
        if isinstance(error, ModuleNotFoundError) and error.name == "rapier3d":
            return MISSING
        log.warning("rapier3d does not load: %r", error)
        return BROKEN
    return None
