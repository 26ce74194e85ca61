"""Colours as people write them: sRGB with straight alpha."""

from typing import NamedTuple

GAMMA = 2.2  # the same figure that the shaders use on the way out


class Colour(NamedTuple):
    r: float
    g: float
    b: float
    a: float = 1.0

    @classmethod
    def hex(cls, code: str) -> "Colour":
        """From "#rrggbb"."""
        if len(code) != 7 or not code.startswith("#"):
            raise ValueError(f"a colour looks like #ffc53d, not {code!r}")
        return cls(*(part / 255 for part in bytes.fromhex(code[1:])))

    @property
    def luma(self) -> float:
        """How light it looks, from 0 to 1."""
        return 0.2 * self.r + 0.7 * self.g + 0.1 * self.b

    def faded(self, opacity: float) -> "Colour":
        return Colour(self.r, self.g, self.b, self.a * opacity)

    def mix(self, other: "Colour", amount: float) -> "Colour":
        if amount == 0:
            return self
        return Colour(*[a + (b - a) * amount for a, b in zip(self, other, strict=True)])

    def linear(self) -> tuple[float, float, float]:
        return self.r**GAMMA, self.g**GAMMA, self.b**GAMMA


BLACK = Colour(0, 0, 0)
WHITE = Colour(1, 1, 1)
