"""Where input comes from."""

from collections.abc import Hashable
from typing import Literal, NamedTuple

Device = Literal["mouse", "touch", "keys", "pad"]


class Source(NamedTuple):
    """One hand's means of playing. Two people at a table never share one."""

    device: Device
    unit: Hashable = None
    """Tells one finger or one gamepad from another."""


MOUSE, KEYS = Source("mouse"), Source("keys")
