"""Draws quads, and the pieces of one stage in the order that blending needs."""

import itertools
import struct
from collections.abc import Iterator
from functools import lru_cache

import moderngl
from pyglm import glm

from parlour.core.rect import Rect
from parlour.gfx.camera import Camera
from parlour.gfx.colour import Colour
from parlour.gfx.frame import Frame
from parlour.gfx.gpu import Gpu, Uniforms
from parlour.gfx.material import Backdrop
from parlour.gfx.stage import Batch, Instances

KEY_LAMP = glm.normalize(glm.vec3(-0.48, 0.58, 0.66))  # towards the lamp, as the camera sees it
SHADOW_REACH = 1.35  # how far shadows are cast, in radii of the camera's subject
SHADOW_MAP_SIDE = 2048  # pixels

_FLAT = ("blob", "ring", "decal", "tile")
_POSITION = struct.Struct("48x3f")
_NO_VEIL = Colour(0, 0, 0, 0)


def paint_quads(
    gpu: Gpu,
    quads: list[bytes],
    frame: Frame,
    atlas: moderngl.Texture,
    *,
    veil: Colour = _NO_VEIL,
    flip: bool = False,
) -> None:
    if data := b"".join(quads):
        gpu.context.enable_only(moderngl.BLEND)
        gpu.quads(data, {"u_window": frame.size, "u_atlas": atlas, "u_veil": veil, "u_flip": flip})


def paint_pieces(
    gpu: Gpu,
    target: moderngl.Framebuffer,
    instances: Instances,
    camera: Camera,
    uniforms: Uniforms,
    *,
    live: bool = False,
    alone: bool = False,
    shadows: bool = False,
) -> None:
    """Solids, then shadows, rings and decals, then translucent things from the back.

    Live pieces go straight to the screen, and test themselves against the still layer's depth,
    unless they are `alone`, with nothing still before them.
    """
    context = gpu.context
    shared = ("LIVE",) * (live and not alone)
    for batch, rows in _in_order(instances, camera):
        solid = batch.kind == "solid"
        blended = bool(shared) or not solid
        context.enable_only(moderngl.DEPTH_TEST | moderngl.CULL_FACE | moderngl.BLEND * blended)
        target.depth_mask = solid
        if batch.kind in _FLAT:
            program = gpu.program("decal", "decal", batch.kind.upper() + "S", *shared)
        else:
            extra = ("BLENDED",) * blended + ("SHADOWS",) * shadows
            finish = [batch.finish.upper()]
            if batch.finish == "lacquer":
                finish = ["PLASTIC"] + ["BY_CORNER"] * live
            program = gpu.program("mesh", "mesh", *finish, *shared, *extra)
        mesh = batch.mesh.light if live and batch.mesh.light else batch.mesh
        gpu.mesh(program, mesh, b"".join(rows), uniforms)
    target.depth_mask = True


def paint_shadow_map(
    gpu: Gpu, target: moderngl.Framebuffer, instances: Instances, uniforms: Uniforms
) -> None:
    target.use()
    target.clear()
    gpu.context.enable_only(moderngl.DEPTH_TEST)
    for batch, rows in instances.items():
        if batch.kind == "solid":
            mesh = batch.mesh.light or batch.mesh
            gpu.mesh(gpu.program("depth", "depth"), mesh, b"".join(rows), uniforms)


def stage_uniforms(
    camera: Camera, backdrop: Backdrop, frame: Frame, atlas: moderngl.Texture
) -> dict[str, object]:
    window = Rect(0, 0, *frame.size).scaled(1 / frame.density)
    return {**_camera_uniforms(camera, window), "u_atlas": atlas, "u_lamp": backdrop.lamp[:3]}


@lru_cache(maxsize=16)
def _camera_uniforms(camera: Camera, window: Rect) -> Uniforms:
    to_clip = glm.ortho(0, window.w, window.h, 0, 1, -1)
    reach = camera.subject.radius * SHADOW_REACH
    centre = glm.vec3(camera.view * glm.vec4(*camera.subject.centre, 1))
    key = glm.vec3(glm.mat3(camera.view) * KEY_LAMP) if camera.lamp_stays else KEY_LAMP
    lamp = glm.lookAt(centre + key, centre, glm.vec3(0, 1, 0))
    lens = glm.ortho(-reach, reach, -reach, reach, -2 * reach, 2 * reach)
    return {
        "u_clip": glm.mat4(to_clip * camera.to_screen).to_bytes(),
        "u_view": camera.view.to_bytes(),
        "u_shadow": glm.mat4(lens * lamp * camera.view).to_bytes(),
        "u_key": tuple(key),
        "u_up": tuple(glm.vec3(camera.view[1])),
        "u_subject": (*centre, 1 / camera.subject.radius),
        "u_perspective": float(camera.perspective),
    }


def _in_order(instances: Instances, camera: Camera) -> Iterator[tuple[Batch, list[bytes]]]:
    for kind in ("solid", *_FLAT):
        yield from (item for item in instances.items() if item[0].kind == kind)
    towards_camera = glm.vec3(glm.row(camera.view, 2))
    translucent = sorted(
        ((b, row) for b, rows in instances.items() if b.kind == "translucent" for row in rows),
        key=lambda item: glm.dot(towards_camera, glm.vec3(_POSITION.unpack_from(item[1]))),
    )
    for batch, run in itertools.groupby(translucent, key=lambda item: item[0]):
        yield batch, [row for _, row in run]
