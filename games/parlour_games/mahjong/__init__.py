"""Math Mahjong: solitaire in which tiles match by equal value."""

from pathlib import Path

from parlour import Domain

tr = Domain("mahjong", Path(__file__).with_name("locale"))
