"""Reads the names of a class as people type them, or paste them from a spreadsheet."""

import csv
import re

from parlour_games.mahjong import tr
from parlour_games.mahjong.lists import BULLET, PADDING, WIDE

MOST_NAMES = 60  # in one list

_NAME = (
    r"((first|last|full|given|family|pupil|student|child)('s)? ?)?(sur|fore|vor|nach)?name[ns]?"
    r"|first|last|pupils?|students?|child(ren)?|players?|schüler|élèves?|alumnos?|alun+[oi]s?"
    r"|nombres?|apellidos?|(pré)?noms?|(cog|sobre)?nom[ei]s?|imię|nazwisko|ім['’\u02bc]я|прізвище"
    r"|名前|氏名|姓名|名字|姓|名"
)
_HEADING = re.compile(rf"(?:{_NAME})(?: (?:\w{{1,3}} )?(?:{_NAME}))?\s*:?", re.IGNORECASE)
"""Of a column of names, in each of Parlour's languages, such as "Nombre y apellidos"."""
_TITLE = re.compile(r"(class|year|grade|klasse|classe?|klasa|turma|клас)\b.*", re.IGNORECASE)


def read_names(text: str) -> list[str]:
    """One to a line, or all on one line with commas between. Raises `ValueError`."""
    rows = [row for line in text.translate(WIDE).splitlines() if any(row := _cells(line))]
    top = next((at for at, row in enumerate(rows[:3]) if any(map(_HEADING.fullmatch, row))), None)
    if top is not None and sum(map(bool, rows[top])) > 1:
        columns = [at for at, cell in enumerate(rows[top]) if _HEADING.fullmatch(cell)]
        rows = [[cell for at, cell in enumerate(row) if at in columns] for row in rows[top + 1 :]]
        names = _one_to_a_row(rows)
    else:
        if top is None and rows[1:] and _TITLE.fullmatch(rows[0][0]):
            top = 0
        rows = [[*filter(None, row)] for row in rows[0 if top is None else top + 1 :]]
        is_prose = len(rows) == 1 or (any(len(row) > 2 for row in rows) and "\t" not in text)
        names = [cell for row in rows for cell in row] if is_prose else _one_to_a_row(rows)
    if not names:
        raise ValueError(tr("The list has no names. Put each on a line of its own."))
    if len(names) > MOST_NAMES:
        raise ValueError(tr("A list holds at most {n} names.", n=MOST_NAMES))
    return names


def _cells(line: str) -> list[str]:
    """One with no letter is left empty, so that the others keep their columns."""
    cells = next(csv.reader([re.sub(r"[\t;]", ",", line)], skipinitialspace=True), [])
    return [BULLET.sub("", c.strip(PADDING)) if any(map(str.isalpha, c)) else "" for c in cells]


def _one_to_a_row(rows: list[list[str]]) -> list[str]:
    return [" ".join(filter(None, row)) for row in rows if any(row)]
