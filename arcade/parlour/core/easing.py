"""Curves from 0 to 1 that give motion its character."""

from collections.abc import Callable

Ease = Callable[[float], float]


def linear(t: float) -> float:
    return t


def ease_out(t: float) -> float:
    return 1 - (1 - t) ** 3


def ease_in_out(t: float) -> float:
    return t * t * (3 - 2 * t)


def overshoot(t: float) -> float:
    """Eases out about a tenth past the end, and comes back."""
    return 1 + (t - 1) ** 2 * (2.7 * t - 1)
