"""Short codes that name a deal: a mode, its options and a seed.

A code is the edition of its deal, a number, and three check characters, in Crockford's base 32.
From its low end the number holds ten bits of a hash of the mode's id, how many options follow, each
option's place in its list of values (0 for the default), and the seed. So a mode may add options
and values at the ends of its lists, and older codes still hold.

A deal with a value that is not listed has a long code: a Z, and then deflated JSON in the same
alphabet, whose own checksum stands in for the check characters.
"""

import base64
import re
import zlib
from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

import msgspec

from parlour.core.ruleset import Ruleset, with_defaults
from parlour.words import tr

ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
LOOK_ALIKES = str.maketrans("OIL", "011")
MODE_RANGE = 1 << 10
CHECK_LENGTH, CHECK_PRIME = 3, 32749  # catches every wrong character and every swap of two
LONGEST, LONGEST_PASTED = 40, 8000  # characters
MOST_UNPACKED = 64_000  # bytes
LONG = "Z"
_BASE_32 = "ABCDEFGHIJKLMNOPQRSTUVWXYZ234567"
GROUPS = re.compile(r"\b[\dZ][A-Z\d]{3}(?:-\s*[A-Z\d]{1,4}\b)+", re.ASCII | re.IGNORECASE)

MISTYPED = tr("That code has a mistake in it. Check each character.")
EARLIER = tr("That code is from an earlier Parlour, which dealt another game.")
TOO_NEW = tr("That code is from a newer Parlour.")


class Deal(NamedTuple):
    mode: Ruleset[Any, Any]
    options: dict[str, str]
    seed: int


class EarlierCode(ValueError):
    """Its seed would now deal another game. Only a save can go on with it."""

    def __init__(self, deal: Deal, edition: int) -> None:
        super().__init__(EARLIER)
        self.mode, self.code = deal.mode, encode(*deal, edition)


def encode(
    mode: Ruleset[Any, Any], options: Mapping[str, str], seed: int, edition: int | None = None
) -> str | None:
    """None if an option has a value that is neither listed nor portable, such as a file."""
    options, places = with_defaults(mode, options), []
    edition = edition or mode.dealing_of(options)
    if unlisted := [option for option in mode.options if options[option.key] not in option.values]:
        is_portable = all(option.portable for option in unlisted)
        return _encode_long(Deal(mode, options, seed), edition) if is_portable else None
    for option in mode.options:
        value = options[option.key]
        places.append(0 if value == option.default else option.values.index(value) + 1)
    while places and not places[-1]:
        places.pop()
    number = 2 * seed if seed >= 0 else -2 * seed - 1
    for small in reversed([len(places), *places]):
        number = _push(number, small)
    body = ALPHABET[edition] + _spell(number * MODE_RANGE + tag_of(mode), 1)
    text = body + _spell(_check(body), CHECK_LENGTH)
    return _grouped(text) if len(text) <= LONGEST else None


def decode(code: str, modes: Iterable[Ruleset[Any, Any]]) -> Deal:
    """Case, spaces and dashes do not matter. Raises `ValueError`, in a player's words."""
    text = tidy(code)
    if not is_whole(text):
        raise ValueError(MISTYPED)
    deal, edition = (_decode_long if text.startswith(LONG) else _decode_short)(text, modes)
    if edition > (current := deal.mode.dealing_of(deal.options)):
        raise ValueError(TOO_NEW)
    if edition < current:
        raise EarlierCode(deal, edition)
    return deal


def _tagged(tag: int, modes: Iterable[Ruleset[Any, Any]]) -> Ruleset[Any, Any]:
    if (mode := next((mode for mode in modes if tag_of(mode) == tag), None)) is None:
        raise ValueError(tr("That code is for a game that is not installed here."))
    return mode


def _grouped(text: str) -> str:
    return "-".join(text[at : at + 4] for at in range(0, len(text), 4))


def _encode_long(deal: Deal, edition: int) -> str | None:
    mode, options, seed = deal
    chosen = {o.key: options[o.key] for o in mode.options if options[o.key] != o.default}
    packed = zlib.compress(msgspec.json.encode((edition, tag_of(mode), str(seed), chosen)), 9)
    text = (
        base64.b32encode(packed).decode().rstrip("=").translate(str.maketrans(_BASE_32, ALPHABET))
    )
    return _grouped(LONG + text) if len(text) < LONGEST_PASTED else None


def _unpacked(text: str) -> tuple[int, int, int, dict[str, str]] | None:
    body = text.removeprefix(LONG).translate(str.maketrans(ALPHABET, _BASE_32))
    try:
        stream = zlib.decompressobj()
        data = stream.decompress(base64.b32decode(body + "=" * (-len(body) % 8)), MOST_UNPACKED)
        parts = msgspec.json.decode(data, type=tuple[int, int, int, dict[str, str]], strict=False)
    except (ValueError, zlib.error, msgspec.DecodeError):
        return None
    return parts if stream.eof and not stream.unused_data else None


def _decode_long(text: str, modes: Iterable[Ruleset[Any, Any]]) -> tuple[Deal, int]:
    parts = _unpacked(text)
    assert parts
    edition, tag, seed, chosen = parts
    mode = _tagged(tag, modes)
    # An option that names a file must never be tried with a value from a stranger.
    known = {o.key: o for o in mode.options if o.portable or chosen.get(o.key) in o.values}
    if not all(key in known and known[key].takes(value) for key, value in chosen.items()):
        raise ValueError(TOO_NEW)
    return Deal(mode, with_defaults(mode, chosen), seed), edition


def _decode_short(text: str, modes: Iterable[Ruleset[Any, Any]]) -> tuple[Deal, int]:
    number, tag = divmod(_read(text[1:-CHECK_LENGTH]), MODE_RANGE)
    mode = _tagged(tag, modes)
    number, count = _pop(number)
    if count > len(mode.options):
        raise ValueError(TOO_NEW)
    options = {option.key: option.default for option in mode.options}
    for option in mode.options[:count]:
        number, place = _pop(number)
        if place > len(option.values):
            raise ValueError(TOO_NEW)
        options[option.key] = option.values[place - 1] if place else option.default
    return Deal(mode, options, -(number + 1) // 2 if number % 2 else number // 2), _read(text[0])


def tidy(code: str) -> str:
    return "".join(filter(str.isalnum, code)).upper().translate(LOOK_ALIKES)


def pick_out(message: str) -> str:
    """The code in a pasted message, or else all of the message."""
    return next((found for found in GROUPS.findall(message) if is_whole(tidy(found))), message)


def is_whole(text: str) -> bool:
    if text.startswith(LONG):
        return len(text) <= LONGEST_PASTED and set(text) <= set(ALPHABET) and bool(_unpacked(text))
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
