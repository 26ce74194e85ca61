import pytest

from parlour_games.mahjong.lists import read_facts, read_file, written
from parlour_games.mahjong.names import read_names

FACTS = ("7 × 8", "6 × 9", "56 ÷ 7", "3 + 4")


@pytest.mark.parametrize(
    "text",
    [
        "7x8,6*9,56/7,3+4",
        "7 × 8 = 56; 6 X 9 = 54; 56 ÷ 7 = 8; 3 + 4 = 7;",
        "Week 3 facts, 12/03/2026\r\n\r\n7x8\r\n6x9\r\n56 : 7\r\n3+4\r\n7x8\r\n",
        'Fact,Answer\n"7x8",56\n6x9,54\n56/7,8\n3+4,7\n,\n',
        "1. 7\xa0x\xa08 =\n2) 6x9 = ?\n- 56/7 = __\n• 3+4\t7",
        "No,Fact\n1,7x8\n2,6x9\n3,56/7\n4,3+4",
        "Answers\n-----\n56,7x8\n54,6x9\n8,56/7\n7,3+4",
        "7x table and more\na) 7x8 = □\nb) 6x9 = …\n(3) 56/7 = ( )\n(4) 3+4",
        "Q,A\n7\N{CYRILLIC SMALL LETTER HA}8,56\n6∙9,54\n56/7,8\n3+4,7",
        "九九\n７×８＝５６、６×９，５６÷７；３＋４",  # noqa: RUF001
        written(FACTS),
    ],
)
def test_a_list_is_read_as_people_write_it(text):
    assert read_facts(text) == FACTS


def test_an_answer_may_have_a_spreadsheets_digit_groups():
    assert read_facts('40x30,"1,200"\n50x30;1\xa0500') == ("40 × 30", "50 × 30")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_file_is_read_as_people_save_it(tmp_path, encoding):
    (tmp_path / "list.csv").write_text("Sums\n" + "\n".join(FACTS), encoding)
    (tmp_path / "one.txt").write_text("7×8", encoding)
    assert read_file(tmp_path / "list.csv") == FACTS
    assert read_file(tmp_path / "one.txt") == FACTS[:1]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("7x8\n6x9=56", "Line 2: 6 × 9 is 54, not 56"),
        ("7x8,54", "Line 1: 7 × 8 is 56, not 54"),
        ("7x8\nsix nines", "Line 2: “six nines” cannot be read"),
        ("7 x eight\n6x9", "Line 1: “7 x eight” cannot be read"),
        ("Monday: 7x8\n6x9", "Line 1: “Monday: 7x8” cannot be read"),
        ("Q1 56/7\n6x9", "Line 1: “Q1 56/7” cannot be read"),
        ("x8\n6x9", "Line 1: “x8” cannot be read"),
        ("20x6\xa0120", "cannot be read"),
        ("7/2", "7 ÷ 2 has no whole answer"),
        ("7/0", "7 ÷ 0 has no whole answer"),
        ("1.125x2", "cannot be read"),
        ("Times tables", "no facts"),
        (",".join(f"{n}+1" for n in range(151)), "150 facts"),
        ("7x8," * 6000, "20,000 characters"),
    ],
    ids=lambda text: text[:20],
)
def test_a_bad_list_is_refused_with_its_cause(text, cause):
    with pytest.raises(ValueError, match=cause):
        read_facts(text)


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("Name\r\n1. Bear\r\n\r\n2. Red Fox \r\n", ["Bear", "Red Fox"]),
        ("Bear, Red Fox; Owl", ["Bear", "Red Fox", "Owl"]),
        ("First name\tSurname\nRed\tFox\nBarn\tOwl", ["Red Fox", "Barn Owl"]),
        ('1,"Fox, Red"\n2,Bear', ["Fox, Red", "Bear"]),
        ("Class 3B\nNo,Name,Group,Email\n1,Bear,Oak,bear@example.org", ["Bear"]),
        ("Year 3 class list\n\nBear\nOwl", ["Bear", "Owl"]),
        ("Vorname;Nachname\nRed;Fox", ["Red Fox"]),
        ("Nombre y apellidos:\nRed Fox\nOwl", ["Red Fox", "Owl"]),
        ("名前\nくま、きつね", ["くま", "きつね"]),
        ('"Bear\nOwl', ["Bear", "Owl"]),
    ],
)
def test_names_are_read_as_people_paste_them(text, names):
    assert read_names(text) == names
