from parlour import Box, Camera, Rect, Target
from parlour.input.picking import pick

CAMERA = Camera.fit(Box((0, 0, 0), (4, 4, 4)), Rect(0, 0, 400, 400))


def piece(name, z, enabled=True):
    box = Box((0, 0, z), (2, 4, z + 1))
    return Target(name, name, CAMERA.bounds(box), enabled=enabled, solid=(box, CAMERA))


def test_the_nearest_piece_is_picked_even_when_it_is_disabled():
    assert (
        pick([piece("far", 0), piece("near", 2, enabled=False), piece("mid", 1)], (50, 50)).id
        == "near"
    )


def test_a_button_lies_over_every_piece():
    assert (
        pick([Target("button", "", Rect(0, 0, 99, 99)), piece("near", 3)], (50, 50)).id == "button"
    )


def test_a_ray_along_a_face_and_a_box_of_whole_numbers_raise_nothing():
    flat = piece("flat", 0)
    assert pick([flat], (0, 0), touch=True) is flat
