import codecs

import pytest
from hypothesis import given
from hypothesis import strategies as st

from mahjong_play import kmahjongg, kyodai
from parlour_games.mahjong import library
from parlour_games.mahjong.layout import parse
from parlour_games.mahjong.levels import LEVELS

PLACES = ((0, 0, 0), (2, 0, 0), (4, 1, 0), (0, 2, 0), (2, 2, 0), (1, 1, 1))
V11 = "kmahjongg-layout-v1.1"
FILES = {
    "1.0": kmahjongg(PLACES).replace("\n", "\n# name: Café\n", 1),
    "1.1": kmahjongg(PLACES, 7, 5, 2, V11).replace("\n", "\n# name: Café\n# by: us\n", 1),
    "archive": kmahjongg(PLACES, 7, 5, 2, V11[1:]).replace("\n", "\n# name: Café\n", 1),
    "kyodai": kyodai(PLACES, "Café by us"),
    "kyodai with a category": kyodai(PLACES, "Café::Food").replace("6.0", "3.0"),
}
SAVINGS = {
    "clean": lambda text: text.encode(),
    "CRLF": lambda text: text.replace("\n", "\r\n").encode(),
    "CR": lambda text: text.replace("\n", "\r").encode(),
    "BOM": lambda text: codecs.BOM_UTF8 + text.encode(),
    "Windows-1252": lambda text: text.encode("cp1252"),
    "UTF-16": lambda text: text.encode("utf-16"),
    "DOS": lambda text: text.encode("cp1252") + b"\x1a",
    "trailing spaces": lambda text: text.replace("\n", " \t\n").encode(),
    "blank lines": lambda text: ("\n" + text.replace("\n", "\n\n")).encode(),
    "no last newline": lambda text: text.rstrip().encode(),
}


def flat(count):
    return kmahjongg([(2 * (n % 30), 2 * (n // 30), 0) for n in range(count)], 60, 40, 1, V11)


@pytest.mark.parametrize("saving", SAVINGS)
@pytest.mark.parametrize("kind", FILES)
def test_a_file_reads_the_same_however_it_was_saved(kind, saving):
    layout = parse(SAVINGS[saving](FILES[kind]))
    assert (layout.name, layout.places, len(layout)) == ("Café", PLACES, 6)


@pytest.mark.parametrize("name", ["", "1010", "# one"])
def test_a_kyodai_name_may_be_blank_or_look_like_something_else(name):
    layout = parse(kyodai(PLACES, name).encode())
    assert (layout.name, layout.places) == (name, PLACES)


def test_margins_and_empty_layers_are_dropped():
    shifted = [(x + 5, y + 3, 1 + 2 * z) for x, y, z in PLACES]
    assert parse(kmahjongg(shifted).encode()).places == PLACES


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "empty"),
        ("hello", "not a Mahjong layout"),
        (kmahjongg([]), "no tiles"),
        (kmahjongg(PLACES[:5]), r"odd number of tiles \(5\)"),
        (kyodai(PLACES[:3]), "odd"),
        (kmahjongg([(0, 0, 0), (1, 1, 0)]), "overlap at column 2, row 2 of layer 1"),
        (kyodai([*PLACES, (5, 0, 0)]), "overlap"),
        (kmahjongg(PLACES)[:-10], "cut off in line 81"),
        (kmahjongg(PLACES)[:-33], "cut off: its grid has 79 of 80 rows"),
        (V11 + "\nw8\n", "cut off"),
        (kyodai(PLACES)[:-2], "cut off: its grid has 3399 of 3400"),
        ("Kyodai 6.0\n", "cut off"),
        (kmahjongg(PLACES) + "." * 32, "81 rows"),
        (kmahjongg(PLACES).replace("12", "1x", 1), "Line 2 has 'x'"),
        (kmahjongg(PLACES).replace("12", "12.", 1), "Line 2 has 33 cells"),
        (FILES["1.1"].replace("h5\n", ""), "no h line"),
        (kmahjongg([(0, 0, 0), (0, 0, 1)]), "cannot be cleared"),
        (
            kmahjongg(
                [
                    (0, 0, 0),
                    (2, 0, 0),
                    (4, 0, 0),
                    (6, 0, 0),
                    (1, 0, 1),
                    (1, 0, 2),
                    (1, 0, 3),
                    (1, 0, 4),
                ]
            ),
            "cannot be cleared",
        ),
        (flat(502), "too many tiles: 502, and the most is 500"),
        (kmahjongg(PLACES) + "#" * 1_000_000, "at most 1 MB"),
    ],
    ids=lambda value: value[:24],
)
def test_a_bad_file_is_refused_with_its_cause(text, cause):
    with pytest.raises(ValueError, match=cause):
        parse(text.encode())


def test_the_largest_layout_and_a_tower_that_needs_every_other_tile_are_taken():
    assert len(parse(flat(500).encode())) == 500
    tower = [(0, 0, z) for z in range(20)] + [(4, 2 * y, 0) for y in range(20)]
    assert len(parse(kmahjongg(tower, 6, 40, 20, V11).encode())) == 40


@given(st.sampled_from(list(FILES.values())), st.data())
def test_a_damaged_file_raises_nothing_but_a_value_error(text, data):
    start = data.draw(st.integers(0, len(text)))
    end = data.draw(st.integers(start, min(start + 40, len(text))))
    raw = text.encode()
    try:
        layout = parse(raw[:start] + data.draw(st.binary(max_size=8)) + raw[end:])
    except ValueError as error:
        assert str(error).endswith(".")
    else:
        assert len(layout) % 2 == 0


def test_every_level_has_a_layout_of_its_own_from_12_tiles_to_144():
    layouts = [library.find(level.layout) for level in LEVELS]
    sizes = list(map(len, layouts))
    assert len({layout.places for layout in layouts}) == 36
    assert (sizes[0], sizes[-1]) == (min(sizes), max(sizes)) == (12, 144)


def test_a_file_is_named_in_its_refusal_and_lends_its_name_to_a_layout_without_one(tmp_path):
    (tmp_path / "old_mill.LAY").write_text(kyodai(PLACES, ""))
    assert library.read(tmp_path / "old_mill.LAY").name == "Old mill"
    with pytest.raises(ValueError, match=r"“gone.layout”.*no such file"):
        library.read(tmp_path / "gone.layout")
    with pytest.raises(ValueError, match="It is a folder"):
        library.read(tmp_path)
