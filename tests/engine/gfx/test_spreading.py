"""A large repaint is spread over frames, and ends in the picture that one repaint would make."""

from dataclasses import replace

import numpy as np
import pytest

from parlour.driver import Driver
from parlour.gfx import cache
from parlour.gfx.renderer import Renderer
from parlour.runtime.window import Offscreen

SIZE = (480, 480)


@pytest.fixture
def scenes(monkeypatch):
    """The menu, a game, and a function that makes painters which manage one band a frame."""
    monkeypatch.setattr(cache, "ALLOWANCE", 1e-15)
    with Driver(size=SIZE) as driver:
        driver.settle()
        menu = driver.probe.frame
        driver.play("four", seed=1)
        driver.settle()
        screen, atlas = Offscreen(SIZE, 1), driver.probe.atlas
        if not screen.gpu.software:
            pytest.skip("A GPU paints everything at once.")
        glyphs = atlas.take_new()
        atlas.take_new = lambda: glyphs  # Each renderer needs them all.

        def painter():
            renderer = Renderer(screen.gpu, atlas)

            def paint(frame, **how):
                renderer.draw(frame, screen.target, **how)
                return screen.read().astype(int), renderer.is_behind

            return paint

        yield menu, driver.probe.frame, painter


def test_another_scene_comes_in_bands_and_is_then_whole(scenes):
    menu, game, painter = scenes
    paint = painter()
    paint(menu)
    frames = [paint(game, promptly=True) for _ in range(cache.BANDS)]
    assert [behind for _, behind in frames] == [True] * (cache.BANDS - 1) + [False]
    assert np.abs(frames[-1][0] - painter()(game)[0]).max() <= 1


def test_pieces_that_come_to_rest_are_seen_while_their_band_is_owed(scenes):
    _, game, painter = scenes
    stage = game.stages[0]
    flying = replace(game, stages=[replace(stage, still={}, live=stage.still)])
    resting = replace(game, stages=[replace(stage, live={})])
    paint = painter()
    before, _ = paint(flying, moving=[0])
    during, behind = paint(resting, promptly=True)
    bare, _ = painter()(replace(game, stages=[replace(stage, still={}, live={})]))
    assert behind and np.abs(during - before).mean() < np.abs(bare - before).mean() / 10


def test_a_picture_that_changes_in_every_frame_is_never_torn(scenes):
    menu, game, painter = scenes
    paint = painter()
    paint(menu)
    assert [paint(frame, promptly=True)[1] for frame in (game, menu, game)] == [True, False, False]
