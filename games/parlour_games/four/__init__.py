"""Four in a Row."""

from pathlib import Path

from parlour import Domain

tr = Domain("four", Path(__file__).with_name("locale"))
