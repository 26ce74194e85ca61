"""Finds the parts of the cached picture that a new frame changes."""

from collections.abc import Iterator, Sequence

import numpy as np
from numpy.typing import NDArray

from parlour.core.rect import Rect
from parlour.gfx.camera import Camera
from parlour.gfx.mesh import Mesh
from parlour.gfx.stage import INSTANCE_FLOATS, Instances, Layers

MARGIN = 2  # logical pixels around a change, for its smoothed edge
WORTH_SPLITTING = 40_000  # square logical pixels that a second region must save, for its draw calls
EVERYWHERE = Rect(-1e6, -1e6, 2e6, 2e6)


def changed_regions(
    before: Sequence[Layers], after: Sequence[Layers], density: float
) -> list[Rect]:
    """One or two rectangles that hold every difference in the still layers, in logical pixels."""
    if [(s.viewport, s.backdrop) for s in before] != [(s.viewport, s.backdrop) for s in after]:
        return [EVERYWHERE]
    changes = [
        edges
        for old, new in zip(before, after, strict=True)
        for edges in _changes(old, new, density)
    ]
    if not changes:
        return []
    groups = _split(np.vstack(changes))
    corners = (np.stack([e[:, :2].min(axis=0), e[:, 2:].max(axis=0)]).tolist() for e in groups)
    return [Rect.around(pair).inset(-MARGIN) for pair in corners]


def touching(instances: Instances, camera: Camera, region: Rect) -> Instances:
    """The instances that may show within `region`."""
    kept = {}
    for batch, rows in instances.items():
        left, top, right, bottom = _edges(batch.mesh, rows, camera).T
        across = (right >= region.x) & (left <= region.right)
        inside = np.flatnonzero(across & (bottom >= region.y) & (top <= region.bottom))
        if len(inside):
            kept[batch] = [rows[i] for i in inside]
    return kept


def _split(edges: NDArray[np.float32]) -> list[NDArray[np.float32]]:
    """In two by the cut, across or down, that saves the most area, or whole if none saves much."""
    most, parts = WORTH_SPLITTING, [edges]
    if len(edges) < 2 or _areas(edges)[-1] < most:
        return parts
    for axis in (0, 1):
        rows = edges[np.argsort(edges[:, axis] + edges[:, axis + 2])]
        first, last = _areas(rows), _areas(rows[::-1])[::-1]
        savings = first[-1] - first[:-1] - last[1:]
        cut = int(savings.argmax())
        if savings[cut] > most:
            most, parts = savings[cut], [rows[: cut + 1], rows[cut + 1 :]]
    return parts


def _areas(edges: NDArray[np.float32]) -> NDArray[np.float32]:
    """For each n, the area of the rectangle around the first n rows."""
    size = np.maximum.accumulate(edges[:, 2:]) - np.minimum.accumulate(edges[:, :2])
    return np.asarray(size[:, 0] * size[:, 1])


def _changes(old: Layers, new: Layers, density: float) -> Iterator[NDArray[np.float32]]:
    """Rows of (left, top, right, bottom)."""
    if old.quads != new.quads:
        differing = set(old.quads) ^ set(new.quads) or set(new.quads)
        bounds = np.frombuffer(b"".join(differing), np.float32).reshape(-1, 20)[:, :4] / density
        if len(bounds):
            yield np.hstack([bounds[:, :2], bounds[:, :2] + bounds[:, 2:]])
    if old.camera is new.camera and old.still == new.still:
        return
    for one, other in ((old, new), (new, old)):
        view = one.viewport
        for batch, rows in one.still.items():
            kept = other.still.get(batch, ()) if one.camera is other.camera else ()
            if one.camera and (own := list(set(rows).difference(kept))):
                edges = _edges(batch.mesh, own, one.camera)
                yield edges.clip([view.x, view.y] * 2, [view.right, view.bottom] * 2)


def _edges(mesh: Mesh, rows: list[bytes], camera: Camera) -> NDArray[np.float32]:
    """For each instance, the (left, top, right, bottom) of its box on the screen."""
    poses = np.frombuffer(b"".join(rows), np.float32).reshape(-1, INSTANCE_FLOATS)[:, :16]
    corners = np.array([(*corner, 1) for corner in mesh.box.corners()], np.float32)
    seen = corners @ poses.reshape(-1, 4, 4) @ np.array(camera.to_screen.to_list(), np.float32)
    depth = seen[..., 3:]
    points = seen[..., :2] / np.maximum(depth, 1e-6)
    edges = np.hstack([points.min(axis=1), points.max(axis=1)])
    # What reaches behind the camera has no bounds.
    edges[(depth <= 0).any(axis=(1, 2))] = (*EVERYWHERE[:2], EVERYWHERE.right, EVERYWHERE.bottom)
    return edges
