"""The classic tiles, their deals and times, the editor's sketch, and turned boards."""

from collections import Counter

import pytest

import make_tile_faces
from parlour import IllegalMove, Rect
from parlour_games.mahjong import library
from parlour_games.mahjong.layout import Layout
from parlour_games.mahjong.rules import MahjongRules, Match, Shuffle
from parlour_games.mahjong.sketch import Mirror, Sketch, verdict
from parlour_games.mahjong.tile_names import NAMES
from parlour_games.mahjong.times import Solitaire, Time
from parlour_games.mahjong.view.designs import DESIGNS
from parlour_games.mahjong.view.orbit import Shown, height_in
from parlour_games.mahjong.view.turning import turned, turning_for

RULES = MahjongRules()


def deal(layout="", seed=1):
    return RULES.start({"tiles": "classic", "layout": layout}, seed)


def family(face):
    kind = face.split("-")[0]
    return kind if kind in ("flower", "season") else face


def is_won_by_its_solution(board):
    for pair in board.solution:
        board, _ = RULES.apply(board, Match(*pair))
    return RULES.outcome(board).result == "won"


@pytest.mark.parametrize("layout", ["", *library.FULL_SETS])
def test_a_full_layout_has_the_traditional_set(layout):
    faces = deal(layout).faces
    kinds = Counter(face.split("-")[0] for face in faces)
    suits = dict.fromkeys(("circles", "bamboo", "characters"), 36)
    assert kinds == suits | {"wind": 16, "dragon": 12, "flower": 4, "season": 4}
    assert Counter(Counter(faces).values()) == {4: 34, 1: 8}


def test_every_layout_is_dealt_winnably_and_stays_so_after_a_shuffle():
    for seed, layout in enumerate(library.OURS):
        board = deal(layout, seed)
        assert is_won_by_its_solution(board)
        assert max(Counter(map(family, board.faces)).values()) <= 4
        shuffled, _ = RULES.apply(board, Shuffle())
        assert sorted(shuffled.faces) == sorted(board.faces) and is_won_by_its_solution(shuffled)


@pytest.mark.parametrize("count", [2, 146, 500])
def test_any_size_of_layout_is_filled_with_matching_tiles(count):
    places = ",".join(f"[{2 * (n % 25)},{2 * (n // 25)},0]" for n in range(count))
    board = deal(f'{{"name":"Flat","places":[{places}]}}')
    assert len(board.faces) == count and is_won_by_its_solution(board)


def test_tiles_match_their_own_kind_and_flowers_and_seasons_their_family():
    tried = set()
    for seed in range(40):
        board = deal(seed=seed)
        free = board.shape.free(board.present)
        for one, other in ((a, b) for a in free for b in free if a < b):
            first, second = board.faces[one], board.faces[other]
            if family(first) == family(second):
                RULES.apply(board, Match(one, other))
                tried.add(family(first))
            elif "flower" in first or "season" in first or first[-1] == second[-1]:
                with pytest.raises(IllegalMove):
                    RULES.apply(board, Match(one, other))
    assert {"flower", "season"} <= tried


def test_every_face_has_a_name_and_a_look_of_its_own_from_icons_that_are_up_to_date():
    icons = make_tile_faces.icons()
    assert DESIGNS.keys() == NAMES.keys() == set(deal().faces)
    assert len({tuple(d.parts) for d in DESIGNS.values()}) == len(set(NAMES.values())) == 42
    used = {f"tile-{part.icon}" for design in DESIGNS.values() for part in design.parts}
    assert used == {path.stem for path in icons}
    assert {path: path.read_text() for path in icons} == icons
    for rank in range(2, 10):
        assert len(DESIGNS[f"circles-{rank}"].parts) == len(DESIGNS[f"bamboo-{rank}"].parts) == rank


def test_a_best_time_belongs_to_its_shape_and_help_never_beats_none():
    turtle, lotus = library.find("turtle").places, library.find("lotus").places
    record = Solitaire().after(turtle, Time(90, assisted=True)).after(turtle, Time(300))
    record = record.after(turtle, Time(60, assisted=True)).after(turtle, Time(400))
    assert (record.best_on(turtle[::-1]), record.best_on(lotus)) == (Time(300), None)


def test_a_sketch_stacks_bridges_mirrors_and_takes_from_the_top():
    plain, both = Mirror(), Mirror(True, True)
    sketch = Sketch().with_tile((0, 0), plain).with_tile((2, 0), plain).with_tile((1, 0), plain)
    assert sketch.places == ((0, 0, 0), (2, 0, 0), (1, 0, 1))
    assert sketch.without_tile((0, 0), plain).places == sketch.places[:2]
    corners = Sketch().with_tile((0, 0), both)
    assert set(corners.places) == {(0, 0, 0), (28, 0, 0), (0, 14, 0), (28, 14, 0)}
    assert corners.without_tile((28, 0), both) == Sketch()
    assert Sketch().with_tile((14, 7), both).places == ((14, 7, 0),)


def test_a_sketch_says_whether_it_can_be_cleared_and_stops_at_its_limit():
    tower = Sketch(places=tuple((0, 0, z) for z in range(10)))
    assert "cannot be cleared" in verdict(tower)
    with pytest.raises(ValueError, match="at most 10"):
        tower.with_tile((0, 0), Mirror())
    turtle = verdict(Sketch.of(library.find("turtle")))
    assert isinstance(turtle, Layout) and turtle == library.find("turtle")


@pytest.mark.parametrize(("width", "height"), [(640, 1024), (640, 1400), (768, 1024)])
def test_a_board_is_turned_only_if_it_is_large_and_needs_it_to_fill_the_height(width, height):
    window, area = Rect(0, 0, width, height), Rect(24, 160, width - 48, 0.63 * height)
    for name in library.OURS:
        places = library.find(name).places
        stretch, upright = turning_for(places, area, window), height_in(Shown(places), area)
        if len(places) < 60 or upright >= 0.56 * height:
            assert stretch is None
        else:
            assert height_in(turned(places, stretch or 1), area) >= 0.55 * height, name
