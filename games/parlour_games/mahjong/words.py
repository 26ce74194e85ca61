"""Faces, events and the board, as they are printed and as they are spoken."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache, reduce
from typing import NamedTuple

from parlour import Moment, dotted, listed, notated, percent, voiced
from parlour_games.mahjong import faces, tile_names, tr
from parlour_games.mahjong.faces import (
    Array,
    Bracketed,
    Dots,
    Form,
    Frames,
    Missing,
    Number,
    Operation,
    Percentage,
    Portion,
    Power,
    Ratio,
    Symbol,
)
from parlour_games.mahjong.families import FRAME
from parlour_games.mahjong.progress import Stars
from parlour_games.mahjong.rules import Board, Matched, Mismatched, Shuffled
from parlour_games.mahjong.shape import Obstacle, Pair, Place, set_of


class ShapeWords(NamedTuple):
    name: str
    subject: str
    complement: str
    matched: str
    """Not "Two stars", which would read as a rating."""


SHAPES = {
    "triangle": ShapeWords(
        tr("triangle"), tr("A triangle"), tr("a triangle"), tr("The triangles match")
    ),
    "circle": ShapeWords(tr("circle"), tr("A circle"), tr("a circle"), tr("The circles match")),
    "square": ShapeWords(tr("square"), tr("A square"), tr("a square"), tr("The squares match")),
    "star": ShapeWords(tr("star"), tr("A star"), tr("a star"), tr("The stars match")),
    "heart": ShapeWords(tr("heart"), tr("A heart"), tr("a heart"), tr("The hearts match")),
    "diamond": ShapeWords(
        tr("diamond"), tr("A diamond"), tr("a diamond"), tr("The diamonds match")
    ),
}
DOTS = {
    1: tr("one dot"),
    2: tr("two dots"),
    3: tr("three dots"),
    4: tr("four dots"),
    5: tr("five dots"),
    6: tr("six dots"),
    7: tr("seven dots"),
    8: tr("eight dots"),
    9: tr("nine dots"),
    10: tr("ten dots"),
}
UNKNOWN = voiced("?", tr.context("a missing number", "what"))
SIGNS = {
    "+": tr.context("sign of addition", "+"),
    "−": tr.context("sign of subtraction", "−"),
    "×": notated("×"),
    "÷": notated("÷"),
    "of": tr.context("on a tile, as in 1/2 of 8", "of"),
}
OBSTACLES: dict[Obstacle, str] = {
    "covered": tr("Another tile lies on it"),
    "hemmed in": tr("It has a tile on each side"),
}


@lru_cache(maxsize=2048)
def face(face_id: str) -> str:
    return tile_names.NAMES.get(face_id) or worded(faces.form_of(face_id))


def worded(form: Form) -> str:
    """Numbers go in as text, since a tile has no room to group their digits."""
    match form:
        case Symbol(shape):
            return SHAPES[shape].name
        case Dots(count):
            return voiced(tr.plural("{n} dot", "{n} dots", count), DOTS[count])
        case Frames(count):
            if count <= FRAME:
                return tr("{count} in a ten frame", count=count)
            return tr("{count} in ten frames", count=count)
        case Array(rows, columns):
            return tr.plural("{n} row of {length}", "{n} rows of {length}", rows, length=columns)
        case Portion(shaded, parts, is_pie):
            share = worded(Ratio(shaded, parts))
            return (
                tr("{share} of a pie", share=share)
                if is_pie
                else tr("{share} of a bar", share=share)
            )
        case Missing(known, sign, total):
            return _equal(_operation(str(known), sign, UNKNOWN), str(total))
        case Number():
            return _number(form)
        case Ratio(top, bottom):
            return voiced(f"{top}/{bottom}", _spoken_fraction(top, bottom))
        case Percentage(rate):
            return voiced(percent(rate / 100), tr("{n} percent", n=rate))
        case Power(base, 2):
            return voiced(f"{base}²", tr("{n} squared", n=base))
        case Power(base):
            return voiced(f"{base}³", tr("{n} cubed", n=base))
        case Bracketed(inner):
            spoken = tr("open bracket {sum} close bracket", sum=worded(inner))
            return voiced(tr("({sum})", sum=worded(inner)), spoken)
        case Operation(left, sign, right):
            return _operation(worded(left), sign, worded(right))


def equation(first: str, second: str) -> str:
    """What a match shows, such as "2 + 3 = 5" or "2 + 3 = 6 − 1 = 5"."""
    if first in tile_names.NAMES:
        return tile_names.matched(first)
    if first in SHAPES:
        return SHAPES[first].matched
    if _is_missing(first) or _is_missing(second):
        return dotted(*dict.fromkeys(solved(f) for f in (first, second) if not _is_plain(f)))
    return _all_equal(faces.equal_steps(first, second))


def mismatch(first: str, second: str) -> str:
    """Both values of a wrong pair, such as "2 + 3 = 5, but 7 − 1 = 6"."""
    if first in SHAPES or second in SHAPES:
        one = SHAPES[first].subject if first in SHAPES else face(first)
        other = SHAPES[second].complement if second in SHAPES else face(second)
        return _is_not(one, other)
    if _is_missing(first) or _is_missing(second):
        gap, other = (first, second) if _is_missing(first) else (second, first)
        one = tr("{number} goes in {sum}", number=face(faces.answer(gap)), sum=face(gap))
        if _is_plain(other):
            return tr("{equation}, not {number}", equation=one, number=face(other))
        return tr("{equation}, but {other_equation}", equation=one, other_equation=solved(other))
    sides = faces.working(first, beside=second), faces.working(second, beside=first)
    longer, shorter = sorted(sides, key=lambda steps: len(steps) == 1)
    one, other = _all_equal(longer), _all_equal(shorter)
    if len(shorter) > 1:
        return tr("{equation}, but {other_equation}", equation=one, other_equation=other)
    if len(longer) > 1:
        return tr("{equation}, not {number}", equation=one, number=other)
    return _is_not(one, other)


@lru_cache(maxsize=512)
def solved(fact: str) -> str:
    """A fact with its answer. A fraction that is at its simplest was asked for as a decimal."""
    if _is_missing(fact) and (plain := faces.sum_of(fact)):
        return solved(plain.face)
    steps = faces.working(fact)
    return _all_equal(steps if len(steps) > 1 else faces.working(fact, beside="0.5"))


@lru_cache(maxsize=2048)
def row_and_column(place: Place) -> tuple[int, int]:
    """A place is in halves of a tile, and a player counts whole ones."""
    return place[1] // 2 + 1, place[0] // 2 + 1


def whereabouts(place: Place, obstacle: Obstacle | None = None) -> str:
    (row, column), layer = row_and_column(place), place[2] + 1
    where = tr("row {row}, column {column}, layer {layer}", row=row, column=column, layer=layer)
    return listed(where, OBSTACLES[obstacle]) if obstacle else where


def hint(board: Board, pair: Pair) -> str:
    one, other = pair
    return tr(
        "Hint: match {one}, at {place}, with {other}, at {other_place}.",
        one=face(board.faces[one]),
        place=whereabouts(board.places[one]),
        other=face(board.faces[other]),
        other_place=whereabouts(board.places[other]),
    )


def clue(board: Board, tile: int) -> str:
    return tr(
        "Hint: {tile}, at {place}, has a partner.",
        tile=face(board.faces[tile]),
        place=whereabouts(board.places[tile]),
    )


def star_reasons(stars: Stars) -> dict[str, bool]:
    return {
        tr.context("reason for a star", "Cleared"): stars.cleared,
        tr.context("reason for a star", "Accurate"): stars.accurate,
        tr.context("reason for a star", "No hints"): stars.unhinted,
    }


def narrate(now: Moment[Board]) -> Iterator[str]:
    """The arithmetic is left to the remark under the board, which is spoken next."""
    board = now.state
    for event in now.events:
        if now.is_retold and isinstance(event, Matched | Mismatched):
            one, other = map(face, event.faces)
            yield tr("You chose {one} and {other}.", one=one, other=other)
        match event:
            case Matched(tiles):
                shape, before = board.shape, board.present | set_of(tiles)
                freed = [t for t in shape.free(board.present) if not shape.is_free(t, before)]
                if freed:
                    yield tr("A match, which frees {tiles}.", tiles=_tiles(board, freed))
                else:
                    yield tr("A match.")
            case Mismatched():
                yield tr("Not a match.")
            case Shuffled():
                yield tr("The tiles are shuffled.")
                yield _free_tiles(board)


def describe(now: Moment[Board]) -> Iterator[str]:
    if not (left := now.state.pairs_left):
        yield tr("The board is clear.")
        return
    yield tr.plural("{n} pair is left.", "{n} pairs are left.", left)
    yield _free_tiles(now.state)


def _free_tiles(board: Board) -> str:
    free = board.shape.free(board.present)
    return tr.plural(
        "{n} tile is free: {tiles}.",
        "{n} tiles are free: {tiles}.",
        len(free),
        tiles=_tiles(board, free),
    )


def _tiles(board: Board, tiles: Iterable[int]) -> str:
    """Row by row, as they would be read."""
    in_order = sorted(tiles, key=lambda tile: (board.places[tile][1] // 2, board.places[tile][0]))
    return listed(*(face(board.faces[tile]) for tile in in_order))


def _is_not(one: str, other: str) -> str:
    # Translators: Such as "4 is not 5", or "A star is not a heart".
    return tr("{one} is not {other}", one=one, other=other)


def _is_missing(face_id: str) -> bool:
    return isinstance(faces.form_of(face_id), Missing)


def _is_plain(face_id: str) -> bool:
    return isinstance(faces.form_of(face_id), Number)


def _equal(left: str, right: str) -> str:
    printed = tr("{left} = {right}", left=left, right=right)
    return voiced(printed, tr("{left} equals {right}", left=left, right=right))


def _all_equal(steps: Sequence[str]) -> str:
    return reduce(_equal, map(face, steps))


def _number(number: Number) -> str:
    size = str(number.whole)
    if number.decimals:
        size = voiced(
            notated(f"{size}.{number.decimals}"),
            # Translators: a decimal as it is said, with your word for the decimal sign.
            tr("{whole} point {digits}", whole=size, digits=" ".join(number.decimals)),
        )
    if not number.is_negative:
        return size
    printed = tr.context("number below zero", "−{number}", number=size)
    return voiced(printed, tr("negative {number}", number=size))


def _operation(left: str, sign: str, right: str) -> str:
    spoken = {
        "+": tr("{left} plus {right}", left=left, right=right),
        "−": tr("{left} minus {right}", left=left, right=right),
        "×": tr("{left} times {right}", left=left, right=right),
        "÷": tr("{left} divided by {right}", left=left, right=right),
        "of": tr("{share} of {amount}", share=left, amount=right),
    }
    printed = tr("{left} {sign} {right}", left=left, sign=SIGNS[sign], right=right)
    return voiced(printed, spoken[sign])


def _spoken_fraction(top: int, bottom: int) -> str:
    named = {
        2: tr.plural("{n} half", "{n} halves", top),
        3: tr.plural("{n} third", "{n} thirds", top),
        4: tr.plural("{n} quarter", "{n} quarters", top),
        5: tr.plural("{n} fifth", "{n} fifths", top),
        6: tr.plural("{n} sixth", "{n} sixths", top),
        8: tr.plural("{n} eighth", "{n} eighths", top),
        9: tr.plural("{n} ninth", "{n} ninths", top),
        10: tr.plural("{n} tenth", "{n} tenths", top),
        12: tr.plural("{n} twelfth", "{n} twelfths", top),
    }
    return named.get(bottom) or tr("{top} over {bottom}", top=top, bottom=bottom)
