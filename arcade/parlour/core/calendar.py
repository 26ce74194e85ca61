"""The date, for games."""

from datetime import date

from parlour.core import daily


def today() -> date:
    """The day by which dailies go."""
    return daily.today()
