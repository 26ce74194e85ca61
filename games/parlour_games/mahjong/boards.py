"""Chooses the layout and the pairs of a game. A practice gets a board that fits its facts."""

from collections.abc import Mapping
from itertools import count, islice
from typing import NamedTuple

from parlour import Rng
from parlour_games.mahjong import library, stacking
from parlour_games.mahjong.dealing import Deal
from parlour_games.mahjong.facts import topic_of
from parlour_games.mahjong.laying import Laid, lay
from parlour_games.mahjong.options import (
    is_practice,
    is_today,
    layout_of,
    listed_facts,
    split_due,
    topics_of,
)
from parlour_games.mahjong.shape import Place, shape_of

USUAL_PAIRS = 23  # of a practice of topics, if they have so many fresh ones
LEAST_PAIRS = 10  # of a list's board, which a child could otherwise clear by luck
PAIRS_A_TWIN = 10  # a board has at most one pair by sight for so many pairs
MOST_DILUTED = 100  # pairs, to which a board grows for that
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


class Dealt(NamedTuple):
    places: tuple[Place, ...]
    laid: Laid
    rng: Rng
    is_stacked: bool = False


def deal_board(options: Mapping[str, str], rng: Rng) -> Dealt:
    topics, facts, name = topics_of(options), listed_facts(options), layout_of(options)
    places = library.find(name).places if name else ()
    wanted = len(places) // 2 or USUAL_PAIRS
    due = split_due(options["due"]) if is_practice(options) and not is_today(options) else ()
    missed = [fact for fact in due if topic_of(fact, topics)][: max(int(wanted * DUE_SHARE), 1)]
    deal = Deal(topics, list(dict.fromkeys([*facts, *missed])), rng)
    certain = len(deal.pairs)
    # Every listed fact is dealt, so a layout that is too small for them gives way.
    if not places or certain > wanted:
        places = _fit(deal, has_topics=bool(topics), is_list=bool(facts))
        is_too_alike = PAIRS_A_TWIN * deal.by_sight > min(len(places) // 2, max(BY_PAIRS))
        if is_too_alike and stacking.can_stack(listed := deal.pairs[:certain]):
            pairs = deal.pairs[: max(certain, stacking.pairs_needed(listed))]
            return Dealt(*stacking.stack(pairs, deal.rng), is_stacked=True)
    deal.fill(len(places) // 2)
    shape = shape_of(places)
    laid, rng = lay(deal.pairs[: len(places) // 2], shape, shape.whole, deal.rng, gather=True)
    assert laid, "a layout is checked when it is read"
    return Dealt(places, laid, rng)


def _fit(deal: Deal, *, has_topics: bool, is_list: bool) -> tuple[Place, ...]:
    """The largest board that fresh pairs can fill, among those that are large enough."""
    certain = len(deal.pairs)
    # A list of both 7 × 8 and 8 × 7 gets a larger board.
    diluted = min(PAIRS_A_TWIN * deal.by_sight, MOST_DILUTED)
    wanted = max(certain, diluted, LEAST_PAIRS * is_list, USUAL_PAIRS * has_topics)
    deal.add_fresh(min((size for size in BY_PAIRS if size >= wanted), default=wanted))
    if len(deal.pairs) > max(BY_PAIRS):
        return _terrace(len(deal.pairs))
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
