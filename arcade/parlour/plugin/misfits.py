"""Compares a game's record with the types of its fields, which Python itself does not."""

from collections.abc import Callable, Collection, Iterator, Mapping
from dataclasses import fields, is_dataclass
from numbers import Real
from types import NoneType, UnionType
from typing import Any, Literal, Union, get_args, get_origin

Misfit = tuple[str, object]
"""A field's path, such as "modes[0].emblem", and the value that does not belong there."""


def misfits(record: object, path: str = "") -> Iterator[Misfit]:
    """Those of a dataclass or a named tuple, and of the records within it."""
    for name, kind in _fields_of(type(record)).items():
        yield from _misfits(getattr(record, name), kind, f"{path}.{name}".lstrip("."))


def _misfits(value: Any, kind: Any, path: str) -> Iterator[Misfit]:
    if kind is str and isinstance(value, str):  # Most values are, and this runs at every start.
        return
    origin, arguments = get_origin(kind) or kind, get_args(kind)
    if origin in (Union, UnionType):
        if all(any(_misfits(value, each, path)) for each in arguments):
            yield path, value
    elif not _is_a(value, origin, arguments):
        yield path, value
    elif origin is tuple:
        for at, item in enumerate(value):
            yield from _misfits(item, arguments[0], f"{path}[{at}]")
    elif origin is Mapping:
        for key, item in value.items():
            yield from _misfits(item, arguments[1], f"{path}[{key!r}]")
    elif _fields_of(origin):
        yield from misfits(value, path)


def _is_a(value: object, kind: Any, arguments: tuple[Any, ...]) -> bool:
    """Whatever would serve is let through, such as a list for a tuple."""
    if kind is Literal:
        return value in arguments
    if kind is tuple:
        return isinstance(value, Collection) and not isinstance(value, str)
    if kind in (int, float):
        return isinstance(value, Real)
    is_checked = kind in (str, NoneType, Mapping, Callable) or _fields_of(kind)
    return not is_checked or isinstance(value, kind)


def _fields_of(kind: Any) -> Mapping[str, Any]:
    if is_dataclass(kind):
        return {each.name: each.type for each in fields(kind)}
    return kind.__annotations__ if hasattr(kind, "_fields") else {}
