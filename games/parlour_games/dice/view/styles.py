"""What each look is made of. A value keeps its colour and its marks in all of them."""

from dataclasses import dataclass

from parlour import Colour


@dataclass(frozen=True, eq=False, kw_only=True)
class Style:
    felt: Colour
    wood: Colour
    """Of the board's tray."""
    table: Colour
    """The wood under the jar."""
    glass: Colour
    cord: Colour
    cloth: str
    """Of the table in the menu."""
    edge: Colour | None = None
    """Inlaid along the edges of the dice."""
    rounding: float = 1.0
    """Of those edges, against the usual."""
    gloss: float = 1.0
    """Of the dice, against the usual."""


CARD_ROOM = Style(
    felt=Colour.hex("#197f4e"),
    wood=Colour.hex("#a96a36"),
    table=Colour.hex("#c4844a"),
    glass=Colour.hex("#a9e8ee"),
    cord=Colour.hex("#d9a441"),
    cloth="#8c1f3a",
)
STYLES = {
    "card-room": CARD_ROOM,
    "seaside": Style(
        felt=Colour.hex("#245a78"),
        wood=Colour.hex("#e2cfae"),
        table=Colour.hex("#e2cfae"),
        glass=Colour.hex("#86f0c8"),
        cord=Colour.hex("#f4efe2"),
        cloth="#c98f5a",
        edge=Colour.hex("#f4efe2"),
        gloss=0.3,
    ),
    "casino": Style(
        felt=Colour.hex("#1b2547"),
        wood=Colour.hex("#2e2b38"),
        table=Colour.hex("#a3202c"),
        glass=Colour.hex("#e6eeff"),
        cord=Colour.hex("#e0202c"),
        cloth="#14603f",
        rounding=0.35,
    ),
    "stained-glass": Style(
        felt=Colour.hex("#0f5c54"),
        wood=Colour.hex("#5a3a26"),
        table=Colour.hex("#7a5238"),
        glass=Colour.hex("#ffc98a"),
        cord=Colour.hex("#8f96a8"),
        cloth="#2f4f8a",
        edge=Colour.hex("#22202e"),
        rounding=0.8,
    ),
    "royal": Style(
        felt=Colour.hex("#3a1745"),
        wood=Colour.hex("#e0a83a"),
        table=Colour.hex("#6b2c22"),
        glass=Colour.hex("#e9b3ff"),
        cord=Colour.hex("#ffc43a"),
        cloth="#1d2a66",
        edge=Colour.hex("#ffc43a"),
        rounding=0.8,
    ),
}
"""By the id of their look."""
