import gc
import sys

import numpy as np
import pytest

from parlour import Box, Camera, Rect, pose, shapes

SUBJECT, AREA = Box((-2, 0, -1), (3, 4, 1)), Rect(100, 50, 600, 400)
CAMERAS = [
    Camera.fit(SUBJECT, AREA, pitch, yaw, fov)
    for pitch, yaw in ((0, 0), (35, -20))
    for fov in (0, 30)
]


@pytest.mark.parametrize("camera", CAMERAS)
def test_a_camera_fits_its_subject_into_the_middle_of_the_area(camera):
    seen = camera.bounds(SUBJECT)
    assert seen.centre == pytest.approx(AREA.centre, abs=0.01)
    assert max(seen.w / AREA.w, seen.h / AREA.h) == pytest.approx(1, abs=1e-4)
    assert camera.project((0, 4, 0))[1] < camera.project((0, 0, 0))[1]


@pytest.mark.parametrize("camera", CAMERAS)
def test_the_ray_through_a_projected_point_meets_it(camera):
    point = (1.0, 2.5, 0.5)
    origin, direction = map(np.array, camera.ray(camera.project(point)))
    along = np.dot(point - origin, direction)
    assert along > 0
    assert origin + along * direction == pytest.approx(point, abs=1e-3)


SOLIDS = {
    "box": shapes.rounded_box((1, 2, 3), 0.2),
    "lathe": shapes.lathe([(0, 1), (0.8, 0.9), (1, 0), (0.8, -0.9), (0, -1)]),
    "placed": shapes.rounded_box((1, 1, 1), 0.3).placed(pose(turn=(20, 30, 40), scale=(1, 3, 1))),
}


@pytest.mark.parametrize("name", SOLIDS)
def test_triangles_and_normals_face_outwards(name):
    mesh = SOLIDS[name]
    a, b, c = (mesh.positions[mesh.triangles[:, i]] for i in range(3))
    normals = mesh.vertices[:, 3:6]
    assert (np.sum(np.cross(b - a, c - a) * (a + b + c), axis=1) > 0).all()
    assert (np.sum(normals * mesh.positions, axis=1) > 0).all()
    assert np.linalg.norm(normals, axis=1) == pytest.approx(1, abs=1e-4)


def test_a_rounded_box_has_its_size():
    assert np.array(SOLIDS["box"].box) == pytest.approx(np.array([(-0.5, -1, -1.5), (0.5, 1, 1.5)]))


def test_a_moving_camera_leaves_no_numbers_behind():
    """pyglm's `to_tuple` would, three for each call."""
    box = Box((0, 0, 0), (1, 2, 3))

    def blocks_after(turns):
        for yaw in turns:
            Camera.fit(box, Rect(0, 0, 640, 480), 10, yaw / 100).bounds(box)
        gc.collect()
        return sys.getallocatedblocks()

    before = blocks_after(range(2000))  # This fills the caches.
    assert blocks_after(range(2000, 4000)) - before < 1000
