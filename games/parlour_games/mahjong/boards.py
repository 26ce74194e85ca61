"""Chooses the layout and the pairs of a game. A practice gets a board that fits its facts."""

from collections.abc import Mapping
from itertools import count, islice

from parlour import Rng
from parlour_games.mahjong import library
from parlour_games.mahjong.dealing import Deal, FacePair
from parlour_games.mahjong.facts import topic_of
from parlour_games.mahjong.options import (
    is_practice,
    is_today,
    layout_of,
    listed_facts,
    split_due,
    topics_of,
)
from parlour_games.mahjong.shape import Place

USUAL_PAIRS = 23  # of a practice of topics, if they have so many fresh ones
LEAST_PAIRS = 10  # of a list's board, which a child could otherwise clear by luck
PAIRS_A_TWIN = 10  # a board has at most one pair by sight for so many pairs
DUE_SHARE = 0.4  # of the pairs of a practice of topics, at most, are facts that were missed
BY_PAIRS = {
    6: ("pyramid",),
    8: ("steps",),
    10: ("flower", "cottage"),
    12: ("boat",),
    13: ("tower",),
    14: ("heart",),
    17: ("twins", "footbridge"),
    19: ("fish",),
    22: ("ring",),
    23: ("kite", "tree"),
    25: ("crown", "butterfly"),
    28: ("windmill",),
    32: ("hourglass",),
    35: ("viaduct", "crab"),
    40: ("cat", "anchor"),
    48: ("keep", "whale"),
    57: ("harbour",),
    72: ("palace",),
}
TERRACE = (14, 7)  # tiles across and down the foot of a board for a list that outgrows them all


def deal_board(
    options: Mapping[str, str], rng: Rng
) -> tuple[tuple[Place, ...], list[FacePair], Rng]:
    topics, facts, name = topics_of(options), listed_facts(options), layout_of(options)
    places = library.find(name).places if name else ()
    wanted = len(places) // 2 or USUAL_PAIRS
    due = split_due(options["due"]) if is_practice(options) and not is_today(options) else ()
    missed = [fact for fact in due if topic_of(fact, topics)][: max(int(wanted * DUE_SHARE), 1)]
    deal = Deal(topics, list(dict.fromkeys([*facts, *missed])), rng)
    # Every listed fact is dealt, so a layout that is too small for them gives way.
    if not places or len(deal.pairs) > wanted:
        places = _fit(deal, has_topics=bool(topics), is_list=bool(facts))
    deal.fill(len(places) // 2)
    return places, deal.pairs[: len(places) // 2], deal.rng


def _fit(deal: Deal, *, has_topics: bool, is_list: bool) -> tuple[Place, ...]:
    """The largest board that fresh pairs can fill, among those that are large enough."""
    certain = len(deal.pairs)
    largest, diluted = max(BY_PAIRS), PAIRS_A_TWIN * deal.by_sight
    # A list of both 7 × 8 and 8 × 7 gets a larger board, unless none would be large enough.
    least = max(certain, diluted * (diluted <= largest), LEAST_PAIRS * is_list)
    wanted = max(least, USUAL_PAIRS * has_topics)
    if certain > largest:
        return _terrace(certain)
    deal.add_fresh(min((size for size in BY_PAIRS if size >= wanted), default=largest))
    sizes = [size for size in BY_PAIRS if size >= certain]
    size = max((size for size in sizes if size <= len(deal.pairs)), default=sizes[0])
    name, deal.rng = deal.rng.choice(BY_PAIRS[size])
    return library.find(name).places


def _terrace(pairs: int) -> tuple[Place, ...]:
    """Whole rows have an even count, so it can be cleared from the top, a row at a time."""
    across, down = TERRACE
    places = (
        (2 * (x + z), 2 * y, z) for z in count() for y in range(down) for x in range(across - 2 * z)
    )
    return tuple(islice(places, 2 * pairs))
