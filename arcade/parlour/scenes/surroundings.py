"""What a screen can do to the room: speak, sound, shake and cheer."""

from collections.abc import Callable
from dataclasses import dataclass

from parlour.audio.mixer import Mixer
from parlour.audio.read_aloud import ReadAloud
from parlour.scenes.notices import Notices
from parlour.scenes.toasts import Toasts
from parlour.ui.announcer import Announcer
from parlour.ui.source import Source


@dataclass
class Surroundings:
    mixer: Mixer
    notices: Notices
    announcer: Announcer
    read_aloud: ReadAloud
    rumble: Callable[[float, float, Source | None], None]
    toasts: Toasts
    ambient_motion: bool = False
    """Whether idle motion may run just now."""
