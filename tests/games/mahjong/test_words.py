import pytest

from cataloguing.proofing import untranslated
from mahjong_play import board, kmahjongg
from parlour import Moment
from parlour.core.progress import Notes
from parlour.words.language import ENGLISH, Language
from parlour_games.mahjong import library, teaching, words
from parlour_games.mahjong.faces import answer, value_of
from parlour_games.mahjong.facts import facts_of
from parlour_games.mahjong.families import pictures, relatives
from parlour_games.mahjong.levels import TITLES
from parlour_games.mahjong.progress import Missed, Record
from parlour_games.mahjong.rules import MahjongRules, Match
from parlour_games.mahjong.view.lettering import set_face

PSEUDO = Language("pseudo")


@pytest.fixture
def german():
    """Its signs, with the words left in English."""
    return Language("en", "comma-dot")


def test_every_face_is_printed_as_its_id_in_english_and_is_spoken_with_no_sign():
    facts = {fact for topic in TITLES for fact in facts_of(topic)}
    others = {f for x in facts for f in (*relatives(x, inverse=False), *pictures(value_of(x)))}
    for face in facts | others | {*map(answer, facts)}:
        assert words.face(face) == face
        assert ENGLISH.speak(words.face(face)).replace(" ", "").isalnum(), face
        assert not untranslated([PSEUDO.speak(words.face(face)), PSEUDO.write(words.face(face))])


@pytest.mark.parametrize(
    ("face", "spoken"),
    [
        ("3 × 4", "3 times 4"),
        ("3 dots", "three dots"),
        ("7 × ? = 56", "7 times what equals 56"),
        ("3/4 of a pie", "3 quarters of a pie"),
        ("3/4", "3 quarters"),
        ("1/2 of 8", "1 half of 8"),
        ("6/16", "6 over 16"),
        ("0.25", "0 point 2 5"),
        ("−4 − 3", "negative 4 minus 3"),
        ("25% of 80", "25 percent of 80"),
        ("5³", "5 cubed"),
        ("(2 + 4) ÷ 3", "open bracket 2 plus 4 close bracket divided by 3"),
    ],
)
def test_a_face_is_spoken_in_words(face, spoken):
    assert ENGLISH.speak(words.face(face)) == spoken


def test_a_language_has_its_own_signs_and_decimal_point(german):
    assert german.write(words.equation("3 × 4", "24 ÷ 2")) == "24 : 2 = 3 · 4 = 12"
    assert german.write(words.mismatch("3/4", "0.3")) == "3/4 = 0,75, not 0,3"


def test_a_tile_is_lettered_with_the_signs_of_its_language(german):
    def measure(text):
        return sum(0.25 if char in "·:," else 0.5 for char in german.write(text))

    def marks(face):
        return [german.write(mark.content) for mark in set_face(face, measure).marks]

    assert marks("3 × 4") == ["3", "·", "4"] and marks("12 ÷ 3") == ["12", ":", "3"]
    assert marks("0.5 + 0.1") == ["0,5", "plus", "0,1"]


def test_a_match_names_the_tiles_that_it_frees():
    row = {(0, 0, 0): "5", (2, 0, 0): "3 × 4", (4, 0, 0): "12", (6, 0, 0): "2 + 3"}
    after, events = MahjongRules().apply(board(row, ((0, 3), (1, 2))), Match(0, 3))
    (told,) = words.narrate(Moment(after, events, None, Notes({})))
    assert ENGLISH.speak(told) == "A match, which frees 3 times 4, 12."


def test_our_layouts_have_the_names_in_their_files():
    assert {name: library.find(name).name for name in library.OURS} == library.NAMES


@pytest.mark.parametrize("text", ["", "Kyodai 6.0\nA\n012", kmahjongg([(0, 0, 0)]), None])
def test_a_refused_file_is_explained_in_the_players_language(tmp_path, text):
    if text is not None:
        (tmp_path / "1").write_text(text)
    with pytest.raises(ValueError, match="was not added") as refusal:
        library.read(tmp_path / "1")
    assert not untranslated([PSEUDO.write(str(refusal.value))])


def test_the_report_is_in_the_players_language():
    progress = Notes({})
    progress.update(Record, lambda _: Record(missed={"1/2 of 8": Missed(1, 3)}))
    cells = [cell for row in teaching.report(progress) for cell in row if isinstance(cell, str)]
    assert not untranslated([*map(PSEUDO.write, cells)])
