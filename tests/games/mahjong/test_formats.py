"""Mah's and GNOME's formats, packs, and what a dropped file adds."""

import io
import json
import zipfile

import pytest
from hypothesis import given
from hypothesis import strategies as st

from mahjong_play import kmahjongg, kyodai
from parlour.core.progress import Notes
from parlour_games.mahjong import library
from parlour_games.mahjong.formats import grids
from parlour_games.mahjong.importing import add_layouts
from parlour_games.mahjong.layout import Layout, parse, parse_all

PLACES = ((0, 0, 0), (2, 0, 0), (4, 1, 0), (0, 2, 0), (2, 2, 0), (1, 1, 1))
BOARDS = [
    {
        "name": "Café [1]",
        "by": "Zoë",
        "map": [[0, [[0, [[0, 2]]], [1, 4], [2, [0, 2]]]], [1, [[1, 1]]]],
    },
    {"name": "Row", "map": [[0, [[0, [[0, 4]]]]]]},
]
MAH = json.dumps({"mah": "1.0", "boards": BOARDS}, ensure_ascii=False, indent=1)
LIST = json.dumps(BOARDS, ensure_ascii=False)
MAP = """<!-- Not XML -- it has two roots. <map name="Unseen"> -->
<mahjongg>
  <map name="Café [1]" author="Zoë">
    <layer z="1"><tile x="0.5" y=".5"/></layer>
    <column x="0" top="0" bottom="1"/>
    <block z="0" left="1" right="1" top="0" bottom="1"/>
    <tile x='2' y='0.5'></tile>
  </map>
</mahjongg>
<mahjongg><map name="Row"><row y="0" left="0" right="3"/></map></mahjongg>
"""


def pack(files, method=zipfile.ZIP_DEFLATED):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", method) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return data.getvalue()


def one_board(*rows):
    return json.dumps([{"map": [[0, list(rows)]]}]).encode()


def drop(folder, name, data, progress):
    (folder / name).write_bytes(data)
    return add_layouts(folder / name, progress)


def added(progress):
    return [library.find(option) for option in progress.get(library.Added).layouts]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("text", [MAH, LIST, MAP], ids=["mah", "boards", "map"])
def test_a_file_of_several_layouts_gives_them_all_and_parse_gives_the_first(text, encoding):
    data = text.replace("\n", "\r\n").encode(encoding)
    first, second = parse_all(data)
    assert (first.name, first.author, set(first.places)) == ("Café [1]", "Zoë", set(PLACES))
    assert (second.name, second.author, len(second)) == ("Row", "", 4)
    assert parse(data) == first


@pytest.mark.parametrize(
    ("title", "name", "author"),
    [
        ("Mill by Zoë", "Mill", "Zoë"),
        ("Mill by Zoë::Houses", "Mill", "Zoë"),
        ("Mill::Houses by Zoë", "Mill", "Zoë"),
        ("Side by side by Zoe\u0308", "Side by side", "Zoë"),
        ("Mill::Houses", "Mill", ""),
    ],
)
def test_a_kyodai_title_is_parted_into_name_and_author(title, name, author):
    assert parse(kyodai(PLACES, title).encode()) == Layout(name, PLACES, author)


def test_a_written_layout_reads_back_with_its_name_and_its_author():
    assert parse(grids.write("# Café", "Zoë", PLACES).encode()) == Layout("# Café", PLACES, "Zoë")


BAD = {
    "cut off before the end of its boards": MAH[:-20].encode(),
    "holds no layouts": b'{"mah": "1.0", "boards": []}',
    "Expected `int`": one_board(["top", 0]),
    "too many tiles": one_board([0, [[0, 10**12]]]),
    "off the grid": one_board([0, [0, 10**9]]),
    "odd number": one_board([0, [[0, 3]]]),
    "cut off before the end of its maps": MAP[:200].encode(),
    "Line 2 has '0.3' for x": b'<map name="a">\n<tile x="0.3" y="0"/></map>',
    "Line 1 has '' for y": b'<map name="a"><tile x="0"/></map>',
    "'rov' where a tile": b'<map name="a"><rov y="0" left="0" right="1"/></map>',
    "ends before it begins": b'<map name="a"><row y="0" left="4" right="1"/></map>',
    "the most is 500": b'<map name="a"><block left="0" right="499" top="0" bottom="499"/></map>',
    "damaged or cut off": pack({"a.lay": kyodai(PLACES)})[:-30],
    "“a.lay” was left out. The file is cut off": pack({"a.lay": "Kyodai 6.0"}),
    "unusual method": pack({"a.lay": kyodai(PLACES)}, zipfile.ZIP_BZIP2),
}


@pytest.mark.parametrize("cause", BAD)
def test_a_bad_file_is_refused_with_its_cause(cause):
    with pytest.raises(ValueError, match=cause):
        parse(BAD[cause])


PAST_LIMITS = {
    "too many files": lambda: pack({f"{n}.png": "" for n in range(2001)}),
    "too many layouts": lambda: pack({f"{n}.lay": "" for n in range(501)}),
    "too many layouts: the most": lambda: pack({"a.json": json.dumps(BOARDS * 251)}),
    "at most 10 MB": lambda: pack({"a.lay": bytes(10_000_001)}),
    "at most 20 MB": lambda: pack({"a.png": bytes(20_000_000)}, zipfile.ZIP_STORED),
}


@pytest.mark.parametrize("limit", PAST_LIMITS)
def test_a_pack_past_a_limit_adds_nothing(tmp_path, limit):
    progress = Notes({})
    with pytest.raises(ValueError, match=f"“big.zip” was not added.*{limit}"):
        drop(tmp_path, "big.zip", PAST_LIMITS[limit](), progress)
    assert added(progress) == []


def test_a_pack_adds_what_is_playable_once_and_names_what_is_not(tmp_path):
    progress = Notes({})
    data = pack(
        {
            "Pack/": "",
            "Pack/odd.layout": kmahjongg(PLACES[:5]),
            "Pack/deep/old_mill.LAY": kyodai(PLACES, ""),
            "Pack/more.mah": MAH,
            "Pack/readme.txt": "Enjoy",
            "Pack/index.json": "{}",
            "__MACOSX/Pack/._old_mill.LAY": b"\0\5",
        }
    )
    news = drop(tmp_path, "pack.zip", data, progress).news
    assert news.startswith("3 layouts were added") and "“Odd” was left out. It has an odd" in news
    assert "more" not in news and parse(data).name == "Old mill"
    assert drop(tmp_path, "pack.zip", data, progress).news.startswith("3 layouts were there")
    assert [layout.name for layout in added(progress)] == ["Old mill", "Café [1]", "Row"]


@pytest.mark.parametrize(
    "data",
    [b"", b"[]", b'{"name": "mah", "progress": {"map": [', b"[" * 5000, b"\xff\0", b" " * 2**20],
    ids=range(6),
)
def test_other_json_is_left_to_the_engine_even_if_it_is_damaged(tmp_path, data):
    assert drop(tmp_path, "player.json", data, Notes({})) is None


def test_an_archive_of_another_kind_is_left_alone_and_damaged_boards_are_not(tmp_path):
    assert drop(tmp_path, "letter.docx", pack({"word/document.xml": ""}), Notes({})) is None
    with pytest.raises(ValueError, match="cut off"):
        drop(tmp_path, "boards.json", LIST[:-9].encode(), Notes({}))


def test_a_layout_that_was_added_without_its_author_is_not_added_twice(tmp_path):
    progress = Notes({})
    released = json.dumps({"name": "Mill", "places": PLACES}, separators=(",", ":"))
    progress.update(library.Added, lambda _: library.Added((released,)))
    drop(tmp_path, "mill.lay", kyodai(PLACES, "Mill by Zoë").encode(), progress)
    assert added(progress) == [Layout("Mill", PLACES, "Zoë")]


def test_a_full_library_refuses_more_and_keeps_what_it_has():
    progress, layouts = Notes({}), [Layout(str(n), PLACES) for n in range(1001)]
    kept = library.add(layouts[:1000], progress)
    with pytest.raises(ValueError, match=r"at most 1,?000"):
        library.add(layouts[999:], progress)
    assert list(progress.get(library.Added).layouts) == kept


@given(st.sampled_from([MAH.encode(), MAP.encode(), pack({"a.json": LIST})]), st.data())
def test_a_damaged_file_raises_nothing_but_a_value_error(raw, data):
    at = data.draw(st.integers(0, len(raw)))
    try:
        layout = parse(raw[:at] + data.draw(st.binary(max_size=4)) + raw[at + 2 :])
    except ValueError as error:
        assert str(error).endswith(".")
    else:
        assert len(layout) % 2 == 0
