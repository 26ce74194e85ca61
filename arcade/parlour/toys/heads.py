"""A toy's head, its hat and what it wears on its face. The head is a ball about the origin."""

from collections.abc import Iterator
from typing import Literal

from parlour.gfx import shapes
from parlour.gfx.colour import Colour
from parlour.gfx.mesh import Mesh
from parlour.gfx.space import pose
from parlour.toys.parts import GOLD, INK, ORANGE, PINK, WHITE, ball, cone, drum, hoop, pair

Kind = Literal[
    "doll", "bear", "cat", "fox", "rabbit", "mouse", "pig", "frog", "chick", "owl", "robot"
]
Hat = Literal["cap", "top hat", "crown", "cone", "beret", "bobble", "bow", "boater"]
Extra = Literal["glasses", "moustache"]

RADIUS = 0.5
EYE = (0.19, 0.05, 0.45)


def face(kind: Kind, skin: Colour) -> Iterator[Mesh]:
    pale, dark = skin.mix(WHITE, 0.7), skin.mix(INK, 0.35)
    if kind == "robot":
        yield shapes.rounded_box((0.96, 0.84, 0.9), 0.16).painted(skin)
    else:
        yield ball((0, 0, 0), RADIUS, skin)
    if kind != "frog":
        yield pair((*EYE[:2], EYE[2] + 0.06 * (kind == "owl")), (0.055, 0.075, 0.04), INK)
    match kind:
        case "doll":
            yield ball((0, -0.08, 0.49), 0.06, dark)
            yield pair((0.28, -0.13, 0.37), (0.08, 0.06, 0.04), PINK)
        case "bear":
            yield pair((0.36, 0.38, 0), (0.17, 0.17, 0.1), skin) + pair(
                (0.36, 0.38, 0.07), (0.1, 0.1, 0.05), pale
            )
            yield _muzzle(pale, 0.13)
        case "cat" | "fox":
            for side in (-1, 1):
                yield cone(
                    (0.24 * side, 0.32, 0), 0.2, 0.44, dark if kind == "fox" else skin, -26 * side
                )
            yield (
                _muzzle(WHITE, 0.24)
                if kind == "fox"
                else ball((0, -0.09, 0.49), (0.06, 0.04, 0.04), PINK)
            )
            yield pair((0.09, -0.18, 0.42), (0.11, 0.08, 0.07), WHITE)
        case "rabbit":
            yield pair((0.2, 0.72, 0), (0.12, 0.38, 0.08), skin, 10) + pair(
                (0.2, 0.72, 0.05), (0.06, 0.28, 0.05), PINK, 10
            )
            yield ball((0, -0.09, 0.49), (0.06, 0.045, 0.04), PINK)
        case "mouse":
            yield pair((0.42, 0.4, 0), (0.27, 0.27, 0.07), skin) + pair(
                (0.42, 0.4, 0.05), (0.19, 0.19, 0.04), PINK
            )
            yield ball((0, -0.1, 0.51), 0.07, PINK)
        case "pig":
            yield pair((0.34, 0.4, 0.05), (0.12, 0.19, 0.06), dark, 35)
            yield ball((0, -0.14, 0.46), (0.18, 0.13, 0.1), skin.mix(PINK, 0.7))
            yield pair((0.06, -0.14, 0.545), (0.025, 0.04, 0.02), INK)
        case "frog":
            yield pair((0.25, 0.38, 0.2), 0.19, skin) + pair((0.25, 0.4, 0.29), 0.13, WHITE)
            yield pair((0.25, 0.41, 0.39), 0.06, INK) + ball(
                (0, -0.08, 0.44), (0.24, 0.025, 0.07), INK
            )
        case "chick" | "owl":
            yield ball(
                (0, -0.11, 0.5), (0.1, 0.07, 0.14) if kind == "chick" else (0.05, 0.1, 0.07), ORANGE
            )
            if kind == "owl":
                yield pair((0.19, 0.05, 0.41), (0.19, 0.19, 0.1), WHITE)
            yield pair((0.32 if kind == "owl" else 0.05, 0.46, 0), (0.07, 0.19, 0.07), dark, 28)
        case "robot":
            yield (
                shapes.rounded_box((0.4, 0.07, 0.06), 0.03)
                .placed(pose((0, -0.2, 0.45)))
                .painted(INK)
            )
            yield pair((0.5, 0, 0), (0.08, 0.15, 0.15), dark)
            yield drum((0, 0.4, 0), 0.03, 0.24, dark) + ball((0, 0.68, 0), 0.08, ORANGE)


def hat(kind: Hat, colour: Colour) -> Mesh:
    match kind:
        case "cap":
            return ball((0, 0.27, 0), (0.47, 0.33, 0.47), colour) + ball(
                (0, 0.26, 0.42), (0.31, 0.04, 0.3), colour
            )
        case "top hat" | "boater":
            crown = drum((0, 0.36, 0), 0.34, 0.55 if kind == "top hat" else 0.24, colour)
            return (
                crown
                + drum((0, 0.33, 0), 0.56, 0.06, colour)
                + drum((0, 0.39, 0), 0.352, 0.1, WHITE)
            )
        case "crown":
            points = (
                cone((0.23 * x, 0.5, 0.23 * z), 0.11, 0.26, GOLD)
                for x, z in shapes.circle(5)[:, ::-1]
            )
            return sum(points, drum((0, 0.38, 0), 0.33, 0.16, GOLD))
        case "cone":
            return cone((0, 0.33, 0), 0.38, 0.7, colour, -8) + drum((0, 0.3, 0), 0.54, 0.05, colour)
        case "beret":
            return ball((0.07, 0.42, 0), (0.5, 0.17, 0.48), colour, -14) + ball(
                (0.11, 0.6, 0), 0.05, colour
            )
        case "bobble":
            return (
                ball((0, 0.29, 0), (0.46, 0.36, 0.46), colour)
                + drum((0, 0.2, 0), 0.48, 0.13, WHITE)
                + ball((0, 0.7, 0), 0.12, WHITE)
            )
        case "bow":
            return pair((0.17, 0.5, 0.16), (0.17, 0.12, 0.08), colour, -12) + ball(
                (0, 0.48, 0.2), 0.08, colour
            )


def extra(kind: Extra) -> Mesh:
    if kind == "moustache":
        return pair((0.13, -0.18, 0.47), (0.15, 0.055, 0.06), INK, 14)
    x, y, _ = EYE
    return hoop((x, y, 0.52), 0.16, INK) + hoop((-x, y, 0.52), 0.16, INK)


def _muzzle(colour: Colour, length: float) -> Mesh:
    nose = ball((0, -0.1, 0.4 + length), (0.07, 0.05, 0.05), INK)
    return ball((0, -0.15, 0.42), (0.19, 0.14, length), colour) + nose
