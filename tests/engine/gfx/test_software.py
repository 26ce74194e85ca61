"""The software renderer's short cuts give the very picture that the shaders do."""

import os
import sys
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest

from parlour.gfx.renderer import Renderer
from parlour.gfx.surfaces import Picture

SHIFTS = [(0, 0), (0, 3), (0, -3), (2, -1)]


@pytest.fixture
def gpu(driver):
    if driver.probe.screen.gpu.software is None:
        pytest.skip("needs a software renderer")
    return driver.probe.screen.gpu


@pytest.mark.parametrize("shift", SHIFTS)
@pytest.mark.parametrize("flipped", [False, True])
def test_a_copy_is_moved_right_and_up_and_leaves_no_edge_bare(gpu, flipped, shift):
    source, target = Picture(gpu, (8, 10)), Picture(gpu, (8, 10))
    pixels = np.random.default_rng(1).integers(0, 256, (10, 8, 4), np.uint8)
    source.texture.write(pixels[::-1].tobytes() if flipped else pixels.tobytes())
    target.target.use()
    gpu.software.copy(source.target, flipped=flipped, shift=shift)

    ys, xs = np.mgrid[:10, :8]
    bare = ~(np.isin(xs - shift[0], range(8)) & np.isin(ys - shift[1], range(10)))
    expected = np.where(bare[..., None], pixels, np.roll(pixels, shift[::-1], axis=(0, 1)))
    assert target.texture.read() == expected.tobytes()


@pytest.mark.parametrize("high", [False, True])
@pytest.mark.parametrize("paused", [False, True])
def test_a_picture_kept_top_down_for_a_window_is_shown_the_same(driver, high, paused):
    driver.resize((640, 480))
    driver.play("four", seed=1, opponent="friend")
    probe, screen = driver.probe, driver.probe.screen
    atlas, frames = probe.atlas, []
    for key in ["1", "2", "1", "2", "1", "2", "1", *"p" * paused]:  # The win glows.
        driver.press(key)
        driver.step(0.7)
        frames.append(replace(probe.frame, high=high, nudge=(0, 3), fade=0.4))

    def shown(top_down):
        renderer = Renderer(screen.gpu, atlas, top_down=top_down)
        renderer.keep_for_fade(frames[0])
        for frame in frames[-3:]:
            renderer.draw(frame, screen.target, moving=[0])
        return screen.read().astype(int)[3:-3]  # They fill the edge that a nudge bares differently.

    glyphs = atlas.take_new()
    atlas.take_new = lambda: glyphs  # Each renderer needs them all.
    assert np.abs(shown(True) - shown(False)).max() <= 2


def test_a_stage_without_pieces_is_shown_the_same_top_down(driver):
    driver.play("mahjong", seed=1, level=36)
    driver.step(1)
    driver.key_down("d")  # While the board tilts, none of it is still.
    driver.step(0.2)
    probe, screen = driver.probe, driver.probe.screen
    (stage,) = probe.frame.stages
    assert stage.quads
    assert not any(stage.still.values())
    atlas = probe.atlas
    glyphs = atlas.take_new()
    atlas.take_new = lambda: glyphs
    pictures = []
    for top_down in (True, False):
        Renderer(screen.gpu, atlas, top_down=top_down).draw(probe.frame, screen.target, moving=[0])
        pictures.append(screen.read().astype(int))
    assert np.abs(pictures[0] - pictures[1]).max() <= 2


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux needs it")
@pytest.mark.usefixtures("gpu")
def test_mesas_drawing_threads_share_no_core_and_the_main_thread_keeps_them_all():
    cores = {}
    for task in Path("/proc/self/task").iterdir():
        with suppress(OSError):
            if (name := (task / "comm").read_text()).startswith("llvmpipe-"):
                cores[name] = os.sched_getaffinity(int(task.name))
    if not 2 <= len(cores) <= len(os.sched_getaffinity(0)):
        pytest.skip("needs llvmpipe with a core for each of several threads")
    assert sorted(core for own in cores.values() for core in own) == sorted(os.sched_getaffinity(0))
