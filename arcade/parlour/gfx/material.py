"""What things are made of, and what stands behind them."""

from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Literal

from parlour.gfx.colour import WHITE, Colour

Finish = Literal["plastic", "lacquer", "wood", "felt", "metal", "opal", "walnut", "glass"]


@dataclass(frozen=True)
class Material:
    """A colour and a procedural finish. `gloss` runs from 0 (chalk) to 1 (wet).

    Lacquer is plastic for pieces with flat faces. While they move on low quality it is lit only at
    their corners, which costs far less. Glass is clear where it faces the eye, and shows only
    where it curves away. Felt has no gloss.
    """

    colour: Colour
    finish: Finish = "plastic"
    gloss: float = 0.9
    grain: float = 1.0
    """Above 1, the finish's pattern is finer."""
    shadowing: float = 1.0
    """Below 1, cast shadows lie more lightly on it, so that what is written there stays legible."""
    dome: float = 0.0
    """For plastic and lacquer whose faces bulge a little: how much of a highlight a face keeps."""

    def __hash__(self) -> int:
        return self._hash

    @cached_property
    def _hash(self) -> int:
        """Kept, since it is asked for with every piece of every frame."""
        return hash((self.colour, self.finish, self.gloss, self.grain, self.shadowing, self.dome))

    @cached_property
    def albedo(self) -> tuple[float, float, float]:
        return self.colour.linear()


@dataclass(frozen=True)
class Backdrop:
    """A glow of `inner` that falls off to `outer`, around a centre given in parts of the stage.

    `pattern` is the strength of a harlequin wallpaper; about 0.1 is faint. `rays` is that of a
    sunburst, turned by `turn` degrees.
    """

    inner: Colour
    outer: Colour
    centre: tuple[float, float] = (0.5, 0.45)
    pattern: float = 0.0
    rays: float = 0.0
    turn: float = 0.0
    room: Path | None = None
    """A square picture that covers the stage in place of the glow, such as one in `assets/rooms`.

    `rays` fall only on what is teal in it.
    """
    lamp: Colour = WHITE
    """That of the room's lamps, which show in plastic and glass."""
    dye: Colour | None = None
    """Another colour for what is teal in the room."""
