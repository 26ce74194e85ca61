"""Chooses the pairs of faces for a board, so that few of them can be matched by sight."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from itertools import chain, zip_longest

from parlour import Rng
from parlour_games.mahjong.faces import SHAPES, Value, answer, kind_of, look_of, value_of
from parlour_games.mahjong.facts import facts_of
from parlour_games.mahjong.families import by_tens, has_zero, neighbours, pictures, relatives
from parlour_games.mahjong.levels import LEVEL_TOPICS

TWO_FACTS = 0.2  # the chance that a fact is paired with another, and not with its answer
PICTURED = 0.3  # the chance that it is paired with a picture, in a topic that suits one
PAIRS_OF_A_VALUE = (2, 3, 4)  # at most; each is tried only if the one before leaves too few
PAIRS_A_ZERO = 12  # a board has one sum with 0 for so many pairs
PAIRS_A_SHAPE = 3  # and one pair of shapes, which asks for no arithmetic
MOST_DRAWN = 600  # faces from all the topics together, which keeps a deal quick
DECIMAL_TOPICS = {"decimals", "percentages"}
PICTURED_TOPICS = {*LEVEL_TOPICS[2:10], "equal-fractions", "decimals", "adding-fractions"}
INVERTED_TOPICS = {"take-away", "x3-x4", "x8", "x6-x9", "x7", "tables"}
"""Those whose sums are mixed with the sums that undo them, which have been taught by then."""

FacePair = tuple[str, str]


class Deal:
    """The pairs that have been chosen so far. Each of the `certain` facts is among the first."""

    def __init__(self, topics: Sequence[str], certain: Sequence[str], rng: Rng) -> None:
        self.pairs: list[FacePair] = []
        self.rng = rng
        self._looks, self._values = Counter[str](), Counter[Value]()
        self._faces: set[str] = set()
        self._prints = Counter[str]()
        self._has_topics = bool(topics)
        self._is_decimal = bool(DECIMAL_TOPICS.intersection(topics))
        self._is_pictured = bool(PICTURED_TOPICS.intersection(topics))
        self._stock = self._from_topics(topics) if topics else self._around(certain)
        self._equals: dict[Value, list[str]] = {}
        for face in chain(certain, self._stock):
            self._equals.setdefault(value_of(face), []).append(face)
        for fact in certain:
            if fact not in self._faces:
                self._add(fact, self._partner_of_certain(fact, certain))

    @property
    def by_sight(self) -> int:
        """How many pairs could be taken among tiles that look alike."""
        return sum(count // 2 for look, count in self._looks.items() if look not in SHAPES)

    def add_fresh(self, count: int) -> None:
        """Up to `count` pairs in all, for as long as no tile need look like another."""
        for most in PAIRS_OF_A_VALUE:
            for fact in self._stock:
                if len(self.pairs) >= count:
                    return
                if self._values[value_of(fact)] < most and self._admits(fact, count):
                    partner = next(self._partners(fact, count), None)
                    if partner:
                        self._add(fact, partner)

    def fill(self, count: int) -> None:
        """Exactly `count` pairs in all. Looks are repeated only when no fresh one is left."""
        self.add_fresh(count)
        if len(self.pairs) >= count:
            return
        faces = {}
        for value, facts in self._equals.items():
            if asked := [face for face in facts if not has_zero(face)]:
                faces[value] = list(
                    dict.fromkeys([*asked, self._answer(asked[0]), *pictures(value)])
                )
        faces = faces or self._equals
        best = {value: self._cheapest_pair(each) for value, each in faces.items()}
        while len(self.pairs) < count:
            value = min(best, key=lambda value: (best[value][0], self._values[value]))
            self._add(*best[value][1])
            best[value] = self._cheapest_pair(faces[value])

    def _cheapest_pair(self, faces: Sequence[str]) -> tuple[bool, FacePair]:
        """With whether it adds a pair by sight. A second tile of a look does, and a third not."""

        def cost(face: str) -> tuple[int, int, int]:
            prints, looks = self._prints[_print_of(face)], self._looks[look_of(face)]
            return prints % 2, looks % 2, looks

        first = min(faces, key=cost)
        others = [face for face in faces if look_of(face) != look_of(first)]
        second = min(others, key=cost, default=first)
        return first == second or bool(cost(first)[0] or cost(second)[0]), (first, second)

    def _from_topics(self, topics: Sequence[str]) -> list[str]:
        """The topics take turns. In each, two facts come for one that is asked in another way."""
        decks = []
        for topic in self._shuffled(topics):
            most = MOST_DRAWN // len(topics) // 3 + 1
            facts = self._shuffled(facts_of(topic))[: 2 * most]
            others = self._shuffled(_relatives_in(topic))[:most]
            decks.append(list(_in_turn([facts[::2], others, facts[1::2]])))
        return list(dict.fromkeys(_in_turn(decks)))

    def _around(self, facts: Sequence[str]) -> list[str]:
        """What fills the board of a list: the families of its facts, and then their neighbours."""
        facts = self._shuffled(facts)
        family = _in_turn([self._shuffled(relatives(fact, inverse=True)) for fact in facts])
        near = _in_turn([neighbours(fact) for fact in facts])
        return list(dict.fromkeys(chain(family, near)))[:MOST_DRAWN]

    def _admits(self, face: str, count: int) -> bool:
        # 2 − 7 cannot be taken with 7 − 2, but would tempt a child to try.
        if self._looks[look_of(face)] or self._prints[_print_of(face)]:
            return False
        if face in SHAPES:
            return len(self._faces.intersection(SHAPES)) < count // PAIRS_A_SHAPE
        is_rationed = self._has_topics and has_zero(face)
        return not is_rationed or sum(map(has_zero, self._faces)) < count // PAIRS_A_ZERO

    def _partners(self, fact: str, count: int) -> Iterator[str]:
        if fact in SHAPES:
            return iter([fact])
        value = value_of(fact)
        plain, facts, drawn = [self._answer(fact)], self._equals[value], pictures(value)
        two_facts, self.rng = self.rng.chance(TWO_FACTS * (kind_of(fact) == "expression"))
        pictured, self.rng = self.rng.chance(PICTURED * self._is_pictured)
        first = self._shuffled(drawn) if pictured else facts if two_facts else []
        choices = chain(first, plain, facts, drawn)
        others = (face for face in choices if look_of(face) != look_of(fact))
        return (face for face in others if self._admits(face, count) and not has_zero(face))

    def _partner_of_certain(self, fact: str, certain: Sequence[str]) -> str:
        """Its answer if that is still to be had, since a wrong pair then shows what is unknown."""
        value, plain = value_of(fact), self._answer(fact)
        waiting = [face for face in certain if value_of(face) == value and face not in self._faces]
        choices = [plain, *waiting, *pictures(value), *self._equals[value], *by_tens(value)]
        reserved = {look_of(face) for face in waiting}

        def cost(face: str) -> tuple[bool, int]:
            is_twin = look_of(face) in reserved and face not in waiting
            repeats = 0 if face in waiting else self._looks[look_of(face)]
            return look_of(face) == look_of(fact) or is_twin, repeats

        return min(choices, key=cost)

    def _answer(self, fact: str) -> str:
        """A fraction that is already at its simplest is asked for as a decimal."""
        return answer(fact, beside="0.5" if self._is_decimal or answer(fact) == fact else "0")

    def _add(self, *pair: str) -> None:
        self.pairs.append((pair[0], pair[1]))
        self._values[value_of(pair[0])] += 1
        self._looks.update(map(look_of, pair))
        self._faces.update(pair)
        self._prints.update(map(_print_of, pair))

    def _shuffled(self, faces: Iterable[str]) -> list[str]:
        order, self.rng = self.rng.shuffled(faces)
        return order


@cache
def _relatives_in(topic: str) -> tuple[str, ...]:
    facts = facts_of(topic)
    if topic == "counting":
        return tuple(pictures(value_of(fact))[0] for fact in facts)
    inverse = topic in INVERTED_TOPICS
    return tuple(dict.fromkeys(chain(*(relatives(fact, inverse=inverse) for fact in facts))))


def _print_of(face: str) -> str:
    """Its numbers and signs, in any order."""
    return " ".join(sorted(face.split()))


def _in_turn(decks: Iterable[Iterable[str]]) -> Iterator[str]:
    return filter(None, chain.from_iterable(zip_longest(*decks)))
