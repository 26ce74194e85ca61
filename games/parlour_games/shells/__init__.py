"""The Shell Game: follow the ball under three walnut shells."""

from pathlib import Path

from parlour import Domain

tr = Domain("shells", Path(__file__).with_name("locale"))
