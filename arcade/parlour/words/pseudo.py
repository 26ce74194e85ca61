"""English made strange, to show up words that miss the catalogue or have no room to grow."""

import math
import string
from functools import lru_cache

from parlour.words.messages import split

GROWTH = 0.4
VOWELS = "aeiouyAEIOUY"

_ACCENTED = "åƀçđéƒĝĥîĵķĺṁñöþǫŕšţüνŵχýž"
_ACCENTS = str.maketrans(string.ascii_letters, _ACCENTED + "ÅßÇĐÉƒĜĤÎĴĶĹṀÑÖÞǪŔŠŢÜνŴχÝŽ")


@lru_cache(maxsize=2048)
def disguised(template: str) -> str:
    """With every letter accented, and vowels drawn out until it is longer by `GROWTH`."""
    pieces = [list(piece) for piece in split(template)]
    texts = pieces[::2]
    letters = [(text, at) for text in texts for at, char in enumerate(text) if char.isalpha()]
    stretchy = [(text, at) for text, at in letters if text[at] in VOWELS] or letters
    extra = math.ceil(GROWTH * sum(map(len, texts))) if letters else 0
    for step in range(extra):
        text, at = stretchy[step * len(stretchy) // extra]
        text[at] += text[at][0].lower()
    return "".join(
        f"{{{''.join(piece)}}}" if at % 2 else "".join(piece).translate(_ACCENTS)
        for at, piece in enumerate(pieces)
    )
