"""Short codes that name a deal: a mode, its options and a seed.

A code is its version, a number, and three check characters, in Crockford's base 32. From its low
end the number holds ten bits of a hash of the mode's id, how many options follow, each option's
place in its list of values (0 for the default), and the seed. So a mode may add options and values
at the ends of its lists, and older codes still hold.
"""

import re
import zlib
from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

from parlour.core.ruleset import Ruleset
from parlour.words import tr

VERSION = 1
ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
LOOK_ALIKES = str.maketrans("OIL", "011")
MODE_RANGE = 1 << 10
CHECK_LENGTH, CHECK_PRIME = 3, 32749  # catches every wrong character and every swap of two
LONGEST = 40
GROUPS = re.compile(r"\b\d[A-Z\d]{3}(?:-[A-Z\d]{1,4}\b)+", re.ASCII | re.IGNORECASE)

MISTYPED = tr("That code has a mistake in it. Check each character.")
TOO_NEW = tr("That code is from a newer Parlour.")


class Deal(NamedTuple):
    mode: Ruleset[Any, Any]
    options: dict[str, str]
    seed: int


def encode(mode: Ruleset[Any, Any], options: Mapping[str, str], seed: int) -> str | None:
    """None if an option has a value that is not listed, such as a file."""
    places = []
    for option in mode.options:
        if (value := options.get(option.key, option.default)) not in option.values:
            return None
        places.append(0 if value == option.default else option.values.index(value) + 1)
    while places and not places[-1]:
        places.pop()
    number = 2 * seed if seed >= 0 else -2 * seed - 1
    for small in reversed([len(places), *places]):
        number = _push(number, small)
    body = ALPHABET[VERSION] + _spell(number * MODE_RANGE + tag_of(mode), 1)
    text = body + _spell(_check(body), CHECK_LENGTH)
    return (
        "-".join(text[at : at + 4] for at in range(0, len(text), 4))
        if len(text) <= LONGEST
        else None
    )


def decode(code: str, modes: Iterable[Ruleset[Any, Any]]) -> Deal:
    """Case, spaces and dashes do not matter. Raises `ValueError`, in a player's words."""
    text = tidy(code)
    if not is_whole(text):
        raise ValueError(MISTYPED)
    body = text[:-CHECK_LENGTH]
    if _read(body[0]) != VERSION:
        raise ValueError(TOO_NEW)
    number, wanted = divmod(_read(body[1:]), MODE_RANGE)
    if (mode := next((mode for mode in modes if tag_of(mode) == wanted), None)) is None:
        raise ValueError(tr("That code is for a game that is not installed here."))
    number, count = _pop(number)
    if count > len(mode.options):
        raise ValueError(TOO_NEW)
    options = {option.key: option.default for option in mode.options}
    for option in mode.options[:count]:
        number, place = _pop(number)
        if place > len(option.values):
            raise ValueError(TOO_NEW)
        options[option.key] = option.values[place - 1] if place else option.default
    return Deal(mode, options, -(number + 1) // 2 if number % 2 else number // 2)


def tidy(code: str) -> str:
    return "".join(filter(str.isalnum, code)).upper().translate(LOOK_ALIKES)


def pick_out(message: str) -> str:
    """The code in a pasted message, or else all of the message."""
    return next((found for found in GROUPS.findall(message) if is_whole(tidy(found))), message)


def is_whole(text: str) -> bool:
    body, check = text[:-CHECK_LENGTH], text[-CHECK_LENGTH:]
    well_formed = len(body) > 1 and len(text) <= LONGEST and set(text) <= set(ALPHABET)
    return well_formed and _read(check) == _check(body)


def tag_of(mode: Ruleset[Any, Any]) -> int:
    """What stands for the mode in its codes. No two installed modes may share one."""
    return zlib.crc32(mode.id.encode()) % MODE_RANGE


def _check(body: str) -> int:
    return ((_read(body) << 5 * CHECK_LENGTH) + len(body)) % CHECK_PRIME


def _push(number: int, small: int) -> int:
    """Three bits at a time, each with a fourth that says whether more follow."""
    more, low = divmod(small, 8)
    return (_push(number, more) if more else number) * 16 + low + 8 * bool(more)


def _pop(number: int) -> tuple[int, int]:
    number, group = divmod(number, 16)
    number, more = _pop(number) if group >= 8 else (number, 0)
    return number, 8 * more + group % 8


def _spell(number: int, least: int) -> str:
    return (
        "" if not number and least <= 0 else _spell(number // 32, least - 1) + ALPHABET[number % 32]
    )


def _read(text: str) -> int:
    return sum(ALPHABET.index(char) << 5 * place for place, char in enumerate(reversed(text)))
