"""Ways to damage a file. Each returns the damaged bytes, and words for the damage."""

import random

CUT_CHANCE = 0.2


def spoil(data: bytes, rng: random.Random) -> tuple[bytes, str]:
    return (cut if rng.random() < CUT_CHANCE else flip)(data, rng)


def cut(data: bytes, rng: random.Random) -> tuple[bytes, str]:
    near_an_end = round(len(data) * rng.random() ** 4)
    length = rng.choice([near_an_end, len(data) - near_an_end]) % len(data)
    return data[:length], f"cut to {length} of {len(data)} bytes"


def flip(data: bytes, rng: random.Random) -> tuple[bytes, str]:
    while not data[index := rng.randrange(len(data))] and rng.random() < 0.99:
        pass  # Most of a database is empty room, where a flip shows little.
    bit = rng.randrange(8)
    flipped = data[:index] + bytes([data[index] ^ 1 << bit]) + data[index + 1 :]
    return flipped, f"with bit {bit} of byte {index} flipped"
