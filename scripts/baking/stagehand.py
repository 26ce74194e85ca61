"""A room as a list of boxes, drums, balls and lamps. Lengths are metres, and y is up."""

import math
from typing import Any

import mitsuba
import numpy as np

mitsuba.set_variant("scalar_rgb")
Transform = mitsuba.ScalarTransform4f

Vec3 = tuple[float, float, float]
Paint = str | dict[str, Any]
"""A colour such as "#8a5a30", or a texture."""


def linear(colour: str, strength: float = 1) -> list[float]:
    return [strength * (int(colour[at : at + 2], 16) / 255) ** 2.2 for at in (1, 3, 5)]


def grain(colour: str, planks: int, seed: int = 1) -> Paint:
    """Boards that run along x."""
    rng, side = np.random.default_rng(seed), 768
    y, x = np.mgrid[:side, :side] / side
    board = (y * planks).astype(int)
    shade, phase = rng.uniform(0.82, 1.12, planks)[board], rng.uniform(0, 9, planks)[board]
    wander = y * 260 + 2.2 * np.sin(x * 7 + phase) + 0.8 * np.sin(x * 19 + y * 31 + 2 * phase)
    fibres = np.interp(wander % 400, np.arange(400), rng.uniform(0.72, 1.15, 400))
    joints = np.clip(np.abs(y * planks % 1 - 0.5) * -side / planks + side / planks / 2, 0.35, 1)
    pixels = (shade * fibres * joints)[..., None] * linear(colour)
    return {"type": "bitmap", "data": mitsuba.TensorXf(pixels.astype(np.float32)), "raw": True}


def checks(one: str, other: str, count: float) -> Paint:
    colours = {f"color{n}": {"type": "rgb", "value": linear(c)} for n, c in enumerate((one, other))}
    return {"type": "checkerboard", "to_uv": Transform().scale([count, count, 1]), **colours}


class Room:
    def __init__(self, eye: Vec3, aim: Vec3, *, focus: float, blur: float, exposure: float) -> None:
        """`blur` is the radius of the circle that a far lamp becomes, in parts of the picture."""
        self.eye, self.aim, self.focus, self.blur, self.exposure = eye, aim, focus, blur, exposure
        self.things: list[dict[str, Any]] = []

    def box(
        self, at: Vec3, size: Vec3, paint: Paint, rough: float = 0.7, turn: Vec3 = (0, 0, 0)
    ) -> None:
        place = _turned(at, turn).scale([side / 2 for side in size])
        self.things.append({"type": "cube", "to_world": place, "skin": _surface(paint, rough)})

    def drum(
        self, foot: Vec3, radius: float, height: float, paint: Paint, rough: float = 0.5
    ) -> None:
        x, y, z = foot
        self.rod(foot, (x, y + height, z), radius, paint, rough)
        lid = _turned((x, y + height, z), (-90, 0, 0)).scale(radius)
        self.things.append({"type": "disk", "to_world": lid, "skin": _surface(paint, rough)})

    def rod(self, start: Vec3, end: Vec3, radius: float, paint: Paint, rough: float = 0.6) -> None:
        ends = {"p0": list(start), "p1": list(end)}
        self.things.append(
            {"type": "cylinder", **ends, "radius": radius, "skin": _surface(paint, rough)}
        )

    def ball(self, at: Vec3, radius: float, paint: Paint, rough: float = 0.4) -> None:
        self.things.append(
            {"type": "sphere", "center": list(at), "radius": radius, "skin": _surface(paint, rough)}
        )

    def lamp(self, at: Vec3, radius: float, colour: str, strength: float) -> None:
        light = _light(colour, strength, weight=radius**2 * strength)
        self.things.append({"type": "sphere", "center": list(at), "radius": radius, "light": light})

    def pane(self, at: Vec3, size: tuple[float, float], colour: str, strength: float) -> None:
        """A window that faces +z."""
        place = _turned(at, (0, 0, 0)).scale([size[0] / 2, size[1] / 2, 1])
        light = _light(colour, strength, weight=size[0] * size[1] * strength / math.tau)
        self.things.append({"type": "rectangle", "to_world": place, "light": light})

    def sky(self, high: str, low: str) -> None:
        """From the colour overhead to that at the horizon."""
        share = np.clip(np.linspace(-2.2, 4.2, 64), 0, 1)[:, None, None] * np.ones((1, 4, 1))
        pixels = (1 - share) * linear(high) + share * linear(low)
        picture = mitsuba.Bitmap(pixels.astype(np.float32))
        self.things.append({"type": "envmap", "bitmap": picture})


def _turned(at: Vec3, turn: Vec3) -> Any:
    place = Transform().translate(list(at))
    for axis, degrees in zip(
        ([0, 1, 0], [1, 0, 0], [0, 0, 1]), (turn[1], turn[0], turn[2]), strict=True
    ):
        place = place.rotate(axis, degrees)
    return place


def _surface(paint: Paint, rough: float) -> dict[str, Any]:
    colour = {"type": "rgb", "value": linear(paint)} if isinstance(paint, str) else paint
    if rough >= 0.7:
        return {"type": "diffuse", "reflectance": colour}
    return {"type": "principled", "base_color": colour, "roughness": rough, "specular": 0.25}


def _light(colour: str, strength: float, weight: float) -> dict[str, Any]:
    radiance = {"type": "rgb", "value": linear(colour, strength)}
    return {"type": "area", "radiance": radiance, "sampling_weight": weight}
