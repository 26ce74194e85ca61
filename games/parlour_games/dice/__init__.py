"""Dice Merge."""

from pathlib import Path

from parlour import Domain

tr = Domain("dice", Path(__file__).with_name("locale"))
