"""Lists of facts in the signs of other countries' schools."""

import pytest

from parlour import Notation
from parlour.driver import Driver
from parlour_games.mahjong import lists
from parlour_games.mahjong.faces import value_of
from parlour_games.mahjong.methods import method_for
from parlour_games.mahjong.options import split_due

GERMAN = Notation(",", "·", ":")


@pytest.mark.parametrize(
    ("text", "facts"),
    [
        ("3 · 4, 12 : 3", ["3 × 4", "12 ÷ 3"]),
        ("3·4,12:3,5+6", ["3 × 4", "12 ÷ 3", "5 + 6"]),
        ("0,5 · 4, 1,5 + 0,25 = 1,75; 3·4", ["0.5 × 4", "1.5 + 0.25", "3 × 4"]),
        ("1,5 · 4\n7 · 8", ["1.5 × 4", "7 × 8"]),
        ("7·8,56\n4·2,5", ["7 × 8", "4 × 2.5"]),
        ("0.5x4", ["0.5 × 4"]),
    ],
)
def test_a_comma_is_a_decimal_sign_unless_it_stands_between_facts(text, facts):
    assert [*lists.read_facts(text, GERMAN)] == facts
    shown = lists.to_edit(lists.written(facts), GERMAN)
    assert [*lists.read_facts(shown, GERMAN)] == facts == [*split_due(",".join(facts))]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("0,5·4,3·4", "“0,5·4,3·4” cannot be read"),
        ("0,25 · 0,5", "too many digits"),
        ("1,5 : 0,0", "no whole"),
    ],
)
def test_what_is_unclear_or_too_fine_is_refused(text, cause):
    with pytest.raises(ValueError, match=cause):
        lists.read_facts(text, GERMAN)


def test_a_file_with_decimal_commas_is_not_taken_for_a_numbered_list(tmp_path):
    (path := tmp_path / "facts.csv").write_text("1,5 · 4\n7 · 8\n", "utf-8")
    assert lists.read_file(path) == ("1.5 × 4", "7 × 8")


@pytest.mark.usefixtures("slow_display")
def test_a_list_of_decimals_is_dealt_and_shown_in_the_players_signs():
    with Driver() as driver:
        driver.change_setting("notation", "comma-dot")
        driver.play("mahjong", seed=1, facts="0.5x4,1.5+0.25,7.5/2.5,0.5-1.25")
        driver.settle()
        labels = {target.label for target in driver.targets.values()}
        faces = [face for face in driver.state.faces if face]
    assert {"0.5 × 4", "1.5 + 0.25", "1.75", "7.5 ÷ 2.5"} <= set(faces)
    assert all([*map(value_of, faces)].count(value_of(face)) % 2 == 0 for face in faces)
    assert any("," in label for label in labels) and not any("." in label for label in labels)
    assert method_for("0.5 × 4") is None and method_for("1.5 + 0.25")
