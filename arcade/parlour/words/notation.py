"""Arithmetic as schools write it, which differs from country to country."""

import re
from typing import NamedTuple

from parlour.words.messages import Message


class Notation(NamedTuple):
    """Code writes `0.5`, `3 × 4` and `12 ÷ 3`. This turns that into a school's signs, and back."""

    decimal: str = "."
    times: str = "×"
    divide: str = "÷"

    def write(self, maths: str) -> str:
        signed = maths.replace("×", self.times).replace("÷", self.divide)
        return re.sub(r"(?<=\d)\.(?=\d)", self.decimal, signed)

    def read(self, typed: str) -> str:
        """A comma between two digits is the decimal sign, if that is a comma. Any other stays."""
        signed = typed.replace(self.times, "×").replace(self.divide, "÷")
        return re.sub(rf"(?<=\d){re.escape(self.decimal)}(?=\d)", ".", signed)


NOTATIONS = {
    "point-cross": Notation(".", "×", "÷"),
    "comma-cross": Notation(",", "×", "÷"),
    "comma-colon": Notation(",", "×", ":"),
    "comma-dot": Notation(",", "·", ":"),
    "point-dot": Notation(".", "·", ":"),
}
"""By the values of the setting `notation`."""


class Maths(Message):
    __slots__ = ()


def notated(maths: str) -> str:
    """Arithmetic such as "0.5 × 4", to be shown in the player's notation: "0,5 · 4" in German."""
    return Maths(maths)
