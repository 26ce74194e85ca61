"""Words as data: messages, the ways to put them together, and the languages that render them."""

from parlour.words.forms import clock_time, full_date, long_date, numeral, percent, short_date
from parlour.words.joining import captioned, dotted, listed, sentences
from parlour.words.messages import Domain, either, tr, voiced
from parlour.words.notation import Notation, notated

__all__ = [
    "Domain",
    "Notation",
    "captioned",
    "clock_time",
    "dotted",
    "either",
    "full_date",
    "listed",
    "long_date",
    "notated",
    "numeral",
    "percent",
    "sentences",
    "short_date",
    "tr",
    "voiced",
]
