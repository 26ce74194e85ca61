"""Shader programs, buffers and draw calls: the renderer's hands."""

import re
import sys
from collections.abc import Mapping
from typing import Any
from weakref import WeakKeyDictionary

import moderngl

from parlour.gfx.mesh import Mesh
from parlour.gfx.quads import QUAD
from parlour.gfx.software import MOST_QUEUED, Software
from parlour.gfx.stage import INSTANCE_FLOATS
from parlour.resources import locate

TEXTURE_UNITS = {"u_picture": 0, "u_atlas": 1, "u_still_depth": 2, "u_shadow_map": 3, "u_bloom": 4}

_VERTEX = (("a_position", 3), ("a_normal", 3), ("a_paint", 4))
_INSTANCE = (("i_pose", 16), ("i_colour", 4), ("i_surface", 4))
_QUAD = (("i_bounds", 4), ("i_shape", 4), ("i_top", 4), ("i_bottom", 4), ("i_style", 4))

Uniforms = Mapping[str, Any]
"""Values by name. A program takes those that it uses; bytes are written as they are."""


class Gpu:
    """Compiles and uploads on first use, and keeps the result for the life of the context."""

    def __init__(self, context: moderngl.Context) -> None:
        self.context = context
        self.software: Software | None = None
        # Unreachable objects queue up, and `gc` frees them on the thread that owns the context.
        context.gc_mode = "context_gc"
        self._instances = context.buffer(reserve=4096, dynamic=True)
        self._programs: dict[tuple[str, ...], moderngl.Program] = {}
        self._uniforms: dict[int, tuple[list[tuple[str, Any]], dict[str, Any]]] = {}
        """For each program its uniforms, and the values that they hold."""
        self._flat_arrays: dict[int, moderngl.VertexArray] = {}
        self._meshes: WeakKeyDictionary[Mesh, _UploadedMesh] = WeakKeyDictionary()

    def program(self, vertex: str, fragment: str, *defines: str) -> moderngl.Program:
        key = (vertex, fragment, *defines)
        if key not in self._programs:
            program = self._programs[key] = self.context.program(
                _source(f"{vertex}.vert", defines), _source(f"{fragment}.frag", defines)
            )
            members = [(name, program[name]) for name in program if name.startswith("u_")]
            self._uniforms[program.glo] = members, {}
        return self._programs[key]

    def fill(self, program: moderngl.Program, uniforms: Uniforms) -> None:
        """Run a program over the whole viewport."""
        if program.glo not in self._flat_arrays:
            self._flat_arrays[program.glo] = self.context.vertex_array(program, [])
        self._draw(self._flat_arrays[program.glo], uniforms, moderngl.TRIANGLES, 3, 1)

    def quads(self, data: bytes, uniforms: Uniforms) -> None:
        program = self.program("quad", "quad")
        if program.glo not in self._flat_arrays:
            content = [_binding(program, self._instances, _QUAD, "/i")]
            self._flat_arrays[program.glo] = self.context.vertex_array(program, content)
        self._upload(data)
        array = self._flat_arrays[program.glo]
        self._draw(array, uniforms, moderngl.TRIANGLE_STRIP, 4, len(data) // QUAD.size)

    def mesh(self, program: moderngl.Program, mesh: Mesh, data: bytes, uniforms: Uniforms) -> None:
        if mesh not in self._meshes:
            self._meshes[mesh] = _UploadedMesh(self.context, mesh)
        array = self._meshes[mesh].array(program, self._instances)
        size, triangles = 4 * INSTANCE_FLOATS, len(mesh.triangles)
        step = size * max(MOST_QUEUED // triangles, 1) if self.software else sys.maxsize
        for start in range(0, len(data), step):
            part = data[start : start + step]
            if self.software and self.software.is_full(triangles * len(part) // size):
                self.context.finish()
            self._upload(part)
            self._draw(array, uniforms, moderngl.TRIANGLES, -1, len(part) // size)

    def clear_depth(self, target: moderngl.Framebuffer) -> None:
        """Of the framebuffer in use."""
        if self.software:
            self.software.clear_depth()
        else:
            mask, target.color_mask = target.color_mask, (False,) * 4
            target.clear()
            target.color_mask = mask

    def _upload(self, data: bytes) -> None:
        self._instances.orphan(len(data))
        self._instances.write(data)

    def _draw(
        self, array: moderngl.VertexArray, uniforms: Uniforms, mode: int, vertices: int, count: int
    ) -> None:
        members, held = self._uniforms[array.program.glo]
        for name, uniform in members:
            if (value := uniforms.get(name)) is None:
                continue
            if isinstance(value, moderngl.Texture):
                value.use(TEXTURE_UNITS[name])
                value = TEXTURE_UNITS[name]
            if held.get(name) != value:
                held[name] = value
                if isinstance(value, bytes):
                    uniform.write(value)
                else:
                    uniform.value = value
        array.render(mode, vertices, instances=count)


class _UploadedMesh:
    def __init__(self, context: moderngl.Context, mesh: Mesh) -> None:
        self._context = context
        self._vertices = context.buffer(mesh.vertices.tobytes())
        self._triangles = context.buffer(mesh.triangles.tobytes())
        self._arrays: dict[int, moderngl.VertexArray] = {}

    def array(self, program: moderngl.Program, instances: moderngl.Buffer) -> moderngl.VertexArray:
        if program.glo not in self._arrays:
            content = [
                _binding(program, self._vertices, _VERTEX),
                _binding(program, instances, _INSTANCE, "/i"),
            ]
            self._arrays[program.glo] = self._context.vertex_array(
                program, content, self._triangles
            )
        return self._arrays[program.glo]


def _binding(
    program: moderngl.Program,
    buffer: moderngl.Buffer,
    fields: tuple[tuple[str, int], ...],
    step: str = "",
) -> tuple[Any, ...]:
    """A buffer's layout, skipping the fields that the compiler dropped from this program."""
    used = [name for name, _ in fields if program.get(name, None) is not None]
    layout = " ".join(f"{size}f" if name in used else f"{size}x4" for name, size in fields)
    return (buffer, layout + step, *used)


def _source(name: str, defines: tuple[str, ...]) -> str:
    def read(file: str) -> str:
        return locate("shaders", file).read_text(encoding="utf-8")

    version, body = read(name).split("\n", 1)
    body = re.sub(r'#include "(.+)"', lambda match: read(match[1]), body)
    return "\n".join([version, *(f"#define {define}" for define in defines), body])
