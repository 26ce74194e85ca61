"""Traces a room in focus, and then throws it out of focus, which also hides the noise."""

import mitsuba
import numpy as np
from numpy.typing import NDArray
from PIL import Image

from baking.stagehand import Room, Transform

FIELD_OF_VIEW = 62  # degrees
SIDE = 640  # pixels
LAYERS = 6  # of blur
LEAST_BLUR = 1.4  # pixels
BRIGHTEST = 4.5  # so that no lamp competes with the pieces

Pixels = NDArray[np.float64]


def photograph(room: Room, samples: int) -> Image.Image:
    light, depth = _trace(room, samples)
    radius = LEAST_BLUR + room.blur * SIDE * np.clip(np.abs(1 - room.focus / depth), 0, 1)
    blurred = (
        _defocus(light / np.maximum(light.max(axis=2, keepdims=True) / BRIGHTEST, 1), radius)
        * room.exposure
    )
    y, x = np.mgrid[:SIDE, :SIDE] / SIDE - 0.5
    vignette = 1 - 0.7 * (x**2 + y**2)[..., None]
    shown = (1 - np.exp(-blurred * vignette)) ** (1 / 2.2)
    return Image.fromarray(np.round(255 * shown).astype(np.uint8))


def _trace(room: Room, samples: int) -> tuple[Pixels, Pixels]:
    film = {"type": "hdrfilm", "width": SIDE, "height": SIDE, "rfilter": {"type": "box"}}
    view = Transform().look_at(list(room.eye), list(room.aim), [0, 1, 0])
    paths = {"type": "path", "max_depth": 4}
    scene = {
        "type": "scene",
        "integrator": {"type": "aov", "aovs": "far:depth", "light": paths},
        "sensor": {
            "type": "perspective",
            "fov": FIELD_OF_VIEW,
            "to_world": view,
            "film": film,
            "sampler": {"type": "multijitter", "sample_count": samples},
        },
        **{f"thing{number}": thing for number, thing in enumerate(room.things)},
    }
    channels = np.nan_to_num(np.array(mitsuba.render(mitsuba.load_dict(scene)), dtype=float))
    depth = channels[..., -1]
    return channels[..., :3], np.where(depth > 0, depth, 1e3)


def _defocus(light: Pixels, radius: Pixels) -> Pixels:
    """Each pixel spreads into a disc of its own radius, and each place averages what reaches it."""
    radii = np.geomspace(radius.min(), radius.max() + 0.01, LAYERS)
    layer = np.interp(radius, radii, np.arange(LAYERS))
    margin = int(radii[-1]) + 2
    total = np.zeros((SIDE + 2 * margin, SIDE + 2 * margin, 4))
    reach = np.hypot(*np.meshgrid(*[np.fft.fftfreq(len(total), 1 / len(total))] * 2))
    for number, each in enumerate(radii):
        share = np.clip(1 - np.abs(layer - number), 0, 1)[..., None]
        part = np.pad(
            np.dstack([light * share, share]), ((margin,) * 2, (margin,) * 2, (0, 0)), "reflect"
        )
        disc = np.clip(each + 0.5 - reach, 0, 1)
        spectrum = np.fft.rfft2(part, axes=(0, 1)) * np.fft.rfft2(disc / disc.sum())[..., None]
        total += np.fft.irfft2(spectrum, total.shape[:2], axes=(0, 1))
    inner = total[margin:-margin, margin:-margin]
    return np.asarray(np.maximum(inner[..., :3], 0) / np.maximum(inner[..., 3:], 1e-3))
