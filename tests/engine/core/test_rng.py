from collections import Counter

import pytest

from parlour import Rng


def draws(rng, count, draw):
    for _ in range(count):
        value, rng = draw(rng)
        yield value


def test_the_numbers_are_those_of_splitmix64():
    assert list(draws(Rng.seeded(0), 3, Rng.bits)) == [
        0xE220A8397B1DCDAF,
        0x6E789E6AA1B965F4,
        0x06C45D188009454F,
    ]


def test_any_whole_number_is_a_seed():
    assert Rng.seeded(-1) == Rng.seeded(2**64 - 1)


def test_below_is_even():
    counts = Counter(draws(Rng.seeded(1), 6000, lambda rng: rng.below(6)))
    assert sorted(counts) == [0, 1, 2, 3, 4, 5]
    assert all(900 < count < 1100 for count in counts.values())


def test_choice_follows_the_weights():
    counts = Counter(draws(Rng.seeded(1), 4000, lambda rng: rng.choice("abc", [1, 0, 3])))
    assert counts["b"] == 0
    assert 900 < counts["a"] < 1100


@pytest.mark.parametrize(
    ("items", "weights"), [("", None), ("ab", [0, 0]), ("ab", [1]), ("ab", [2, -1])]
)
def test_an_impossible_choice_is_refused(items, weights):
    with pytest.raises(ValueError, match="choice needs"):
        Rng.seeded(1).choice(items, weights)
