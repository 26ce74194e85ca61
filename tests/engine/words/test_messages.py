"""Messages, how they are put together, and how a language renders them."""

import copy
from datetime import date

import msgspec
import pytest

from parlour.words import (
    Domain,
    clock_time,
    dotted,
    either,
    full_date,
    listed,
    long_date,
    notated,
    numeral,
    short_date,
    voiced,
)
from parlour.words.forms import month_name
from parlour.words.joining import briefer, completed
from parlour.words.language import ENGLISH, Language
from parlour.words.pseudo import disguised

tr = Domain("test")
PSEUDO = Language("pseudo")


def test_a_message_is_its_english_and_is_looked_up_only_when_rendered():
    score = tr.plural("{name} has {n} point", "{name} has {n} points", 1200, name="Zoë")
    assert score == ENGLISH.write(score) == "Zoë has 1,200 points"
    assert tr.plural("{n} point", "{n} points", 1) == "1 point"
    assert PSEUDO.write(score).startswith("Zoë ĥ") and "1,200 þ" in PSEUDO.write(score)


@pytest.mark.parametrize("text", ["OK", "Undo", "Drop your disc in any column, and wait."])
def test_pseudo_accents_every_letter_and_is_two_fifths_longer(text):
    assert not any(char.isascii() and char.isalpha() for char in disguised(text))
    assert 1.4 * len(text) <= len(disguised(text)) < 1.4 * len(text) + 1


def test_a_message_survives_an_exception_and_a_copy_but_not_a_save():
    words = tr("Too long")
    for kept in (str(ValueError(words)), copy.deepcopy([words])[0]):
        assert PSEUDO.write(kept) == disguised("Too long")
    with pytest.raises(TypeError):
        msgspec.json.encode(words)


def test_a_players_text_is_never_taken_for_a_placeholder():
    words = tr("{name}, press {accept}", name="{accept} {0} %s")
    filled = completed(words, {"accept": "A"}.get)
    assert filled == Language("de").write(filled) == "{accept} {0} %s, press A"


def test_a_remark_whose_command_has_no_key_is_left_out():
    line = dotted(tr("{move} to aim"), tr("{turn} to turn"), tr("Have fun"))
    assert completed(line, {"move": "D-pad"}.get) == "D-pad to aim  ·  Have fun"


def test_briefer_forms_come_in_order_and_the_fullest_is_spoken():
    forms, line = [], dotted(either(tr("Pairs left"), tr("Pairs")), tr("assisted"))
    assert ENGLISH.speak(line) == "Pairs left. assisted"
    while line:
        forms, line = [*forms, line], briefer(line)
    assert forms == ["Pairs left  ·  assisted", "Pairs left", "Pairs"]


def test_a_text_has_no_empty_form_into_which_it_could_vanish():
    assert briefer(either(tr("Pairs left"), "")) is None


@pytest.mark.parametrize(
    ("code", "first", "second"),
    [("en", "1 May", "2 May"), ("fr", "1er mai", "2 mai"), ("pt-BR", "1º de maio", "2 de maio")],
)
def test_the_first_of_a_month_is_an_ordinal_where_that_is_the_custom(code, first, second):
    language = Language(code)
    assert [language.write(long_date(date(2026, 5, day))) for day in (1, 2)] == [first, second]
    for form in (short_date, full_date):
        assert language.write(form(date(2026, 5, 1))).split()[0] == first.split()[0]


def test_signs_dates_and_times_are_spoken_in_words_wherever_they_stand():
    face = voiced("3 × 4", tr("3 times 4"))
    line = listed(tr("Take {face}", face=face), full_date(date(2026, 3, 4)), clock_time(61))
    assert line == "Take 3 × 4, 4 Mar 2026, 1:01"
    assert ENGLISH.speak(line) == "Take 3 times 4, 4 March 2026, 1 minute and 1 second"
    assert (clock_time(3725), PSEUDO.write(numeral(12345))) == ("1:02:05", "12,345")


def test_a_dot_never_parts_two_sums_where_it_is_the_sign_for_times():
    sums = dotted(notated("8 × 3"), notated("4 × 6"), "Zoë")
    assert Language("de").write(sums) == "8 · 3;  4 · 6  ·  Zoë"
    assert Language("de", "comma-cross").write(sums) == "8 × 3  ·  4 × 6  ·  Zoë"


def test_a_month_with_no_day_is_spoken_in_the_nominative():
    day, polish = date(2026, 3, 4), Language("pl")
    assert polish.speak(month_name(day)) == "marzec 2026"
    assert "marca" in polish.speak(full_date(day))
