"""The 144 traditional tiles, and which of them match. A face is an id, such as "bamboo-3"."""

from parlour import Rng

SUITS = ("circles", "bamboo", "characters")
RANKS = range(1, 10)
WINDS = ("east", "south", "west", "north")
DRAGONS = ("red", "green", "white")
FLOWERS = ("plum", "orchid", "chrysanthemum", "bamboo")
SEASONS = ("spring", "summer", "autumn", "winter")

_FOURFOLD = (
    *(f"{suit}-{rank}" for suit in SUITS for rank in RANKS),
    *(f"wind-{wind}" for wind in WINDS),
    *(f"dragon-{dragon}" for dragon in DRAGONS),
)
QUARTETS = {
    **{face: (face,) * 4 for face in _FOURFOLD},
    "flower": tuple(f"flower-{flower}" for flower in FLOWERS),
    "season": tuple(f"season-{season}" for season in SEASONS),
}
"""The four tiles of each family. Any two of a family match."""
FAMILIES = {face: family for family, faces in QUARTETS.items() for face in faces}


def deal_pairs(count: int, rng: Rng) -> tuple[list[tuple[str, str]], Rng]:
    """72 pairs are the whole set. Fewer are whole families from it, and more begin another set."""
    tiles: list[str] = []
    while len(tiles) < 2 * count:
        quartets, rng = rng.shuffled(QUARTETS.values())
        for quartet in quartets:
            four, rng = rng.shuffled(quartet)
            tiles += four
    return rng.shuffled(zip(tiles[: 2 * count : 2], tiles[1 : 2 * count : 2], strict=True))
