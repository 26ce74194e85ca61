import numpy as np
import pytest

from parlour import Colour, Rect
from parlour.driver import Driver
from parlour.gfx.art import Art
from parlour.gfx.canvas import Canvas
from parlour.gfx.fonts import load_typefaces
from parlour.gfx.frame import Frame
from parlour.gfx.icons import ICONS, rasterise
from parlour.gfx.text import Typesetter
from sample_game import SampleView, variant

WHITE = Colour(1, 1, 1)


@pytest.fixture
def frame():
    return Frame((800, 600), 1, high=False)


@pytest.fixture
def canvas(frame):
    return Canvas(frame, Typesetter(load_typefaces(), Art({}, {})))


def test_digits_sit_in_equal_cells(canvas):
    assert canvas.text_width("111", 44, "display") == canvas.text_width("808", 44, "display")


def test_letters_are_kerned(canvas):
    assert (
        canvas.text_width("AV", 44) < canvas.text_width("A", 44) + canvas.text_width("V", 44) - 0.3
    )


@pytest.mark.parametrize(
    "text", ["", " ", "★\U0001f600", "a\nb\tc\0", "e\u0301", "\ud800", "ש" * 5]
)
def test_any_text_can_be_set(canvas, frame, text):
    canvas.text(text, Rect(0, 0, 800, 30), WHITE)
    assert frame.texts == [text]


def test_a_long_line_shrinks_and_is_then_cut_short(canvas, frame):
    for width in (150, 70):
        canvas.text("A rather long label", Rect(0, 0, width, 30), WHITE)
        x, _, w, _ = np.frombuffer(frame.quads[-1], np.float32).reshape(-1, 20)[:, :4].T
        assert x.min() >= -1 and (x + w).max() <= width + 1
    assert frame.texts[0] == "A rather long label"
    assert frame.texts[1].endswith("…")


@pytest.mark.parametrize("name", ICONS)
def test_an_icon_has_ink_and_stays_inside_its_square(name):
    picture = rasterise(name, 48)
    assert 0.1 < picture.mean() / 255 < 0.6
    assert picture.sum() == picture[1:-1, 1:-1].sum()


def test_text_survives_the_atlas_filling_up():
    class Churning(SampleView):
        sizes = iter(())

        def draw(self, ui, layout):
            super().draw(ui, layout)
            if size := next(self.sizes, None):
                ui.text("MWQ", Rect(-9000, 0, 8000, 30), WHITE, size=size)

    with Driver(size=(640, 480), games=[variant(view=Churning)]) as driver:
        driver.play("sample", seed=1)
        driver.step(1)
        before = driver.screenshot()
        Churning.sizes = iter(range(400, 440))
        for _ in range(50):
            driver.frame()
        assert driver.probe.frame.atlas_generation > 1
        assert np.array_equal(before, driver.screenshot())


@pytest.mark.parametrize("slash", ["/", "\\"])
def test_a_long_path_is_broken_after_a_slash(canvas, slash):
    path = slash.join(["Games", "Parlour", "exports"])
    width = canvas.text_width(path.removesuffix("rts"), 20)
    assert canvas.wrap(path, width) == [f"Games{slash}Parlour{slash}", "exports"]
