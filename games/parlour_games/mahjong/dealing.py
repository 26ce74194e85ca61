"""Chooses the pairs of faces for a board."""

from collections import Counter
from collections.abc import Collection, Sequence

from parlour import Rng
from parlour_games.mahjong.faces import SHAPES, Value, face_for, has_decimals, look_alike, value_of
from parlour_games.mahjong.facts import facts_of

MOST_VALUES = 20  # different ones on a board; more would leave too few moves open
TWO_FACTS = 0.2  # the chance that a fact is paired with another, and not with its answer
MISSED_SHARE = 0.4  # of the pairs, at most, are facts that the player has missed
MISSED_COPIES = 2
SHAPE_SHARE = 1 / 3  # of the pairs, at most, since two shapes ask for no arithmetic
DECIMAL_TOPICS = ("decimals", "percentages")


def deal_pairs(
    topics: Sequence[str], count: int, missed: Collection[str], rng: Rng
) -> tuple[list[tuple[str, str]], Rng]:
    """`count` pairs of equal value. The topics take turns, and none repeats a fact needlessly."""
    turns, rng = rng.shuffled(topics)
    decks = {}
    for topic in turns:
        decks[topic], rng = rng.shuffled(facts_of(topic))
    owed = [(owner, fact) for fact in missed if (owner := topic_of(fact, turns))]
    chosen = (owed * MISSED_COPIES)[: max(int(count * MISSED_SHARE), 1)]
    used = Counter(fact for _, fact in chosen)
    values = Counter(value_of(fact) for _, fact in chosen)

    def rank(fact: str) -> tuple[bool, bool, int, int]:
        value, is_shape = value_of(fact), fact in SHAPES
        too_many = value not in values and len(values) >= MOST_VALUES
        shapes = sum(used[shape] for shape in SHAPES) if is_shape else 0
        return is_shape and shapes + 1 > count * SHAPE_SHARE, too_many, used[fact], values[value]

    by_value: dict[tuple[str, Value], list[str]] = {}
    for topic, deck in decks.items():
        for fact in deck:
            by_value.setdefault((topic, value_of(fact)), []).append(fact)
    while len(chosen) < count:
        topic = turns[len(chosen) % len(turns)]
        groups = (facts for (owner, _), facts in by_value.items() if owner == topic)
        fact = min((min(facts, key=used.__getitem__) for facts in groups), key=rank)
        chosen.append((topic, fact))
        used[fact] += 1
        values[value_of(fact)] += 1

    # On a large board an answer may stand twice, or nearly every tile would be a sum.
    pairs, copies = [], 1 if count <= MOST_VALUES else 2
    for topic, fact in chosen:
        others = [each for each in by_value[topic, value_of(fact)] if not look_alike(each, fact)]
        two_facts, rng = rng.chance(TWO_FACTS)
        # Two tiles with the same face match with no arithmetic, so a face not yet used is best.
        others.sort(key=used.__getitem__)
        choices = [*others, _plain(fact, topic)] if two_facts else [_plain(fact, topic), *others]
        partner = min(choices, key=lambda face: used[face] >= copies)
        used[partner] += 1
        pairs.append((fact, partner))
    return rng.shuffled(pairs)


def topic_of(face: str, topics: Sequence[str]) -> str | None:
    """The first of the topics of which this face is a fact."""
    return next((topic for topic in topics if face in facts_of(topic)), None)


def _plain(fact: str, topic: str) -> str:
    value = value_of(fact)
    if isinstance(value, str):
        return value
    return face_for(value, decimal=topic in DECIMAL_TOPICS or has_decimals(fact))
