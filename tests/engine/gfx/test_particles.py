import numpy as np
import pytest

from parlour import theme
from parlour.core.timeline import Clock
from parlour.gfx.particles import ParticleField


@pytest.mark.parametrize("density", [1, 2])
def test_a_spark_flies_head_first_and_its_tail_fades(density):
    field = ParticleField(clock := Clock())
    field.sparks((300, 200), [theme.GOLD], count=40, speed=1400)
    clock.advance(0.05)
    quads = np.frombuffer(field.quads(density)[0], np.float32).reshape(40, 20)
    width, length, angle = quads[:, 6], quads[:, 7], quads[:, 19]
    centre = quads[:, 4:6] + quads[:, 6:8] / 2
    tail = centre - np.c_[np.sin(angle), -np.cos(angle)] * (length - width)[:, None] / 2
    assert np.allclose(tail / density, (300, 200), atol=0.01) and (length > 2 * width).all()
    assert (quads[:, 11] == 1).all() and (quads[:, 15] == 0).all()
