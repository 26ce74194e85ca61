from unittest import mock

import moderngl
import numpy as np
import pytest

from four_play import DRAW, RED_WINS, click_through
from parlour import Backdrop, Box, Camera, Colour, Material, View, pose, shapes
from parlour.driver import Driver
from parlour.gfx import gpu
from sample_game import CUBE, variant

BLACK, RED, GREEN, WHITE = map(Colour.hex, ("#000000", "#ff0000", "#00ff00", "#ffffff"))
SIZE = (640, 480)


def picture_of(fill, quality="low", *, at_rest=False, pitch=0, in_front=False):
    """The middle of a frame in which `fill(stage)` is all there is to see."""

    class Scene(View):
        def draw(self, ui, layout):
            camera = Camera.fit(Box((-2, -2, -2), (2, 2, 2)), ui.window.middle(320, 320), pitch)
            stage = ui.stage(camera, Backdrop(BLACK, BLACK), in_front=in_front)
            fill(stage)
            if not at_rest:  # Something keeps moving, out of sight.
                stage.put(CUBE, pose((99 + self.table.timeline.now, 0, 0)), Material(RED))

    with Driver(size=SIZE, quality=quality, games=[variant(view=Scene)]) as driver:
        driver.play("sample", seed=1)
        driver.step(0.5)
        picture = driver.screenshot().astype(int)
        assert moderngl.get_context().error == "GL_NO_ERROR"
        return picture[80:400, 160:480]


def draw_calls(action):
    render = moderngl.VertexArray.render
    with mock.patch.object(
        moderngl.VertexArray, "render", autospec=True, side_effect=render
    ) as spy:
        action()
    return spy.call_count


@pytest.mark.parametrize("quality", ["low", "high"])
@pytest.mark.parametrize(
    ("red_is_still", "green_is_still"), [(True, False), (False, True), (False, False)]
)
def test_the_nearer_piece_hides_the_other_whichever_of_them_moves(
    quality, red_is_still, green_is_still
):
    def fill(stage):
        stage.put(CUBE, pose((0, 0, 1)), Material(RED), still=red_is_still)
        stage.put(CUBE, pose((0, 0, -1), scale=(3, 3, 1)), Material(GREEN), still=green_is_still)

    picture = picture_of(fill, quality)
    assert picture[160, 160].argmax() == 0
    assert picture[160, 70].argmax() == 1


def test_on_a_stage_whose_moving_pieces_are_in_front_nothing_still_hides_them():
    def fill(stage):
        stage.put(CUBE, pose((0, 0, 1), scale=2), Material(RED), still=True)
        stage.put(CUBE, pose((0, 0, -1)), Material(GREEN))

    assert picture_of(fill)[160, 160].argmax() == 0
    assert picture_of(fill, in_front=True)[160, 160].argmax() == 1


def test_glass_is_clear_where_it_faces_the_eye_and_shows_where_it_curves_away():
    turns = np.linspace(0, np.pi, 24)
    ball = shapes.lathe(list(zip(np.sin(turns), -np.cos(turns), strict=True)), 48)

    def fill(stage):
        stage.put(CUBE, pose((0, 0, -2), scale=(4, 4, 0.1)), Material(RED, gloss=0), still=True)
        stage.put(ball, pose(), Material(WHITE, "glass"), still=True)

    green = picture_of(fill)[160, :, 1]
    assert green[160] < 50
    assert green[225:245].max() > green[160] + 50


def test_translucent_pieces_blend_from_the_back_in_any_order():
    def fill(pieces):
        return lambda stage: [
            stage.put(CUBE, pose((0, 0, z)), Material(c), opacity=0.6) for z, c in pieces
        ]

    pieces = [(1, RED), (-1, GREEN)]
    picture = picture_of(fill(pieces))
    assert np.array_equal(picture, picture_of(fill(pieces[::-1])))
    red, green, _ = picture[160, 160]
    assert red > green > 40


@pytest.mark.parametrize("quality", ["low", "high"])
def test_a_glow_spills_past_its_piece(quality):
    def beside(glow):
        return picture_of(lambda stage: stage.put(CUBE, pose(), Material(RED), glow=glow), quality)[
            160, 204, 0
        ]

    assert beside(0) < 4
    assert beside(1) > 25


def test_high_quality_casts_a_shadow_away_from_the_top_left():
    def fill(stage):
        stage.put(CUBE, pose((0, 0, -1), scale=(4, 4, 0.2)), Material(WHITE, gloss=0))
        stage.put(CUBE, pose(), Material(RED))

    low, high = picture_of(fill), picture_of(fill, "high")
    assert high[235, 225, 1] < 0.8 * low[235, 225, 1]
    assert high[85, 95, 1] == pytest.approx(low[85, 95, 1], abs=3)


def test_a_material_can_take_cast_shadows_lightly():
    def in_the_shadow(shadowing):
        def fill(stage):
            wall = Material(WHITE, gloss=0, shadowing=shadowing)
            stage.put(CUBE, pose((0, 0, -1), scale=(4, 4, 0.2)), wall)
            stage.put(CUBE, pose(), Material(RED))

        return picture_of(fill, "high")[235, 225, 1]

    assert in_the_shadow(1) + 30 < in_the_shadow(0.25) < in_the_shadow(0)


def test_low_quality_smooths_the_edges_once_things_are_still():
    def edge_pixels(at_rest):
        flat = Material(WHITE, gloss=0)
        picture = picture_of(
            lambda s: s.put(CUBE, pose(turn=(0, 0, 10), scale=(2, 2, 0.01)), flat), at_rest=at_rest
        )
        return ((picture[..., 1] > 20) & (picture[..., 1] < 80)).sum()

    assert edge_pixels(True) > 100 > 10 * edge_pixels(False)


@pytest.mark.parametrize("finish", ["wood", "felt"])
def test_wood_and_felt_have_a_grain_that_plastic_lacks(finish):
    def grain(finish):
        material = Material(Colour.hex("#888888"), finish, gloss=0)
        picture = picture_of(lambda s: s.put(CUBE, pose(scale=4), material, still=True), pitch=90)
        return np.abs(picture[104:216, 100:220] - picture[100:212, 100:220]).mean()

    assert grain(finish) > 2 * grain("plastic")


def test_a_label_is_drawn_on_its_face_and_hidden_behind_a_piece():
    def white_pixels(z):
        def fill(stage):
            stage.put(CUBE, pose(scale=(3, 3, 1)), Material(RED, gloss=0))
            stage.label("7 × 8", pose((0, 0, z)), WHITE)

        return (picture_of(fill).min(axis=2) > 200).sum()

    assert white_pixels(0.51) > 1500
    assert white_pixels(-0.6) == 0


def test_patching_the_cached_picture_gives_what_a_full_repaint_does(driver):
    driver.play("four", seed=1, opponent="friend")
    for step in [*RED_WINS[:-1], "z", "z", "y"]:
        driver.press(str(int(step) + 1) if step.isdigit() else step)
        for _ in range(8):
            driver.step(0.15)
            driver.frame()
    patched = driver.screenshot().astype(int)
    driver.resize(SIZE)
    driver.frame()
    driver.resize((1280, 720))
    driver.step(0.5)
    assert np.abs(patched - driver.screenshot()).max() <= 1


def test_draw_calls_do_not_grow_with_the_pieces():
    """Except that a software renderer takes a heavy batch in parts, to save memory."""
    counts = []
    for columns in (DRAW[:4], DRAW[:40]):
        with Driver(size=SIZE) as driver:
            driver.play("four", seed=1, opponent="friend")
            click_through(driver, columns)
            driver.pointer_move((0, 0))
            driver.step(1)
            with mock.patch.object(gpu, "MOST_QUEUED", 10**9):
                counts.append(draw_calls(driver.frame))
            driver.resize((641, 480))
            driver.step(1)
            assert counts[-1] <= draw_calls(driver.frame) <= 30
    assert counts[0] == counts[1]


def test_double_density_is_the_same_picture_with_four_times_the_pixels():
    pictures = []
    for density in (1, 2):
        with Driver(size=SIZE, density=density) as driver:
            driver.play("four", seed=1, opponent="friend")
            click_through(driver, "3")
            driver.step(0.5)
            pictures.append(driver.screenshot().astype(float))
    plain, dense = pictures
    assert dense.shape == (960, 1280, 3)
    assert np.abs(dense.reshape(480, 2, 640, 2, 3).mean(axis=(1, 3)) - plain).mean() < 2.5
    assert np.abs(np.diff(dense, axis=1)).max() > 180  # Edges of text are still one pixel wide.


def test_a_piece_that_left_an_empty_stage_no_longer_hides_what_moves():
    """An empty stage is painted without its depth, which must not come back with the next piece."""

    class Scene(View):
        def draw(self, ui, layout):
            camera = Camera.fit(Box((-2, -2, -2), (2, 2, 2)), ui.window.middle(320, 320))
            stage, now = ui.stage(camera, Backdrop(BLACK, BLACK)), self.table.timeline.now
            if now < 1:
                stage.put(CUBE, pose((0, 0, 1)), Material(RED), still=True)
            elif now > 2:
                stage.put(CUBE, pose((1.5, 1.5, 0), scale=0.3), Material(RED), still=True)
            stage.put(CUBE, pose((now / 100, 0, -1), scale=0.5), Material(GREEN))

    with Driver(size=SIZE, games=[variant(view=Scene)]) as driver:
        driver.play("sample", seed=1)
        seen = []
        for seconds in (0.5, 1, 1):
            driver.step(seconds)
            seen.append(driver.screenshot()[240, 320].argmax())
    assert seen == [0, 1, 1]
