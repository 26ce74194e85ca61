"""The palette, type sizes and spacing that every screen shares."""

from parlour.gfx.colour import Colour

NIGHT = Colour.hex("#1c1836")
PANEL = Colour.hex("#2a2550")
RAISED = Colour.hex("#453d82")
CREAM = Colour.hex("#fff6e5")
MUTED = Colour.hex("#b9b3d9")
GOLD = Colour.hex("#ffc53d")

SMALL, BODY, HEADING, TITLE, HERO = 16, 20, 28, 44, 72
"""Type sizes, in logical pixels."""

GAP = 8
CORNER = 16
BUTTON = 48
"""The least width and height of anything that can be pressed."""
