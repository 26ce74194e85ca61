"""The off-screen pictures that the renderer keeps for one window size."""

from functools import cached_property

import moderngl

from parlour.gfx.gpu import Gpu

SAMPLES = 4
BLOOM_HEIGHT = 240  # pixels; a fixed height gives the same glow at any window size


class Picture:
    """A texture that can be drawn into. Unless `smooth`, it is read at twice the speed."""

    def __init__(
        self,
        gpu: Gpu,
        size: tuple[int, int],
        *,
        depth: bool = False,
        smooth: bool = False,
    ) -> None:
        context = gpu.context
        self.texture = context.texture(size, 4)
        if gpu.software:
            gpu.software.order_as_a_window(self.texture)
        self.texture.repeat_x = self.texture.repeat_y = False
        self.texture.filter = (moderngl.LINEAR if smooth else moderngl.NEAREST,) * 2
        self.target = context.framebuffer(
            self.texture, context.depth_renderbuffer(size) if depth else None
        )


class Surfaces:
    """Most are made at their first use, so that the first frame need not wait for them."""

    def __init__(self, gpu: Gpu, size: tuple[int, int]) -> None:
        self._gpu = gpu
        self.size = size
        self.cached = Picture(gpu, size)

    @cached_property
    def depth(self) -> moderngl.Texture:
        return self._gpu.context.depth_texture(self.size, samples=SAMPLES)

    @cached_property
    def samples(self) -> moderngl.Texture:
        return self._gpu.context.texture(self.size, 4, samples=SAMPLES)

    @cached_property
    def multisampled(self) -> moderngl.Framebuffer:
        return self._gpu.context.framebuffer(self.samples, self.depth)

    @cached_property
    def bloom(self) -> tuple[Picture, Picture]:
        size = (max(round(BLOOM_HEIGHT * self.size[0] / self.size[1]), 1), BLOOM_HEIGHT)
        return Picture(self._gpu, size, smooth=True), Picture(self._gpu, size, smooth=True)

    @cached_property
    def veiled(self) -> Picture:
        return Picture(self._gpu, self.size)

    @cached_property
    def previous_scene(self) -> Picture:
        """Between fades it is a spare."""
        return Picture(self._gpu, self.size, depth=True)
