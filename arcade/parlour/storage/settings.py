"""What a player can set, with the defaults."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from parlour.words.customs import AUTO

Quality = Literal["auto", "low", "high"]
Volume = Annotated[float, Meta(ge=0, le=1)]
Length = Annotated[int, Meta(ge=1, le=16384)]

MACHINE_KEYS = frozenset(
    {"quality", "fullscreen", "maximised", "window_size", "profile", "house_rules"}
)
"""These belong to the computer. The rest belong to a profile."""


class Settings(Struct, frozen=True):
    music_volume: Volume = 0.6
    effects_volume: Volume = 0.8
    muted: bool = False
    reduced_motion: bool = False
    rumble: bool = True
    quality: Quality = "auto"
    fullscreen: bool = False
    maximised: bool = False
    window_size: tuple[Length, Length] = (1280, 720)
    text_size: Literal["100", "125", "150"] = "100"
    animation: Literal["slow", "normal", "fast"] = "normal"
    high_contrast: bool = False
    left_handed: bool = False
    slower: bool = False
    read_aloud: Literal["off", "games", "all"] = "off"
    language: str = AUTO
    """A code. One that is not here, as from a newer Parlour, counts as `AUTO`."""
    notation: str = AUTO
    """A key of `NOTATIONS`."""
    guest: int | None = None
    """The profile that takes the second seat in new games between two people."""
    former_names: tuple[str, ...] = ()
    """By which a saved duel or Cup may still know the player."""
    figure: str | None = None
    """The id of the toy that the player has chosen."""
    looks: dict[str, str] = {}
    """The one that is chosen for each game."""
    pin: str = ""
    """A digest of it, so that an exported profile does not show it at a glance."""
    house_rules: frozenset[str] = frozenset()
    """Those that are on."""
    keys: dict[str, str] = {}
    """The commands that have a key of the player's choosing."""
