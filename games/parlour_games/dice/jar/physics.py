"""The simulation behind the jar. The only module that uses rapier3d, which loads with it."""

import math
from collections.abc import Collection, Iterator, Sequence
from functools import cache
from typing import NamedTuple

import numpy as np
import rapier3d as rapier

from parlour_games.dice.jar import shaking, solids, towers
from parlour_games.dice.jar.ladder import CLASSIC, NARROWING, NECK, SHOULDER, Kind, Rung
from parlour_games.dice.jar.rules import Ids, Tick
from parlour_games.dice.jar.state import TICKS_A_SECOND, Die, Pose

GRAVITY = 40.0
STEPS_A_TICK = 2
GLASS_FRICTION, RESTITUTION = 0.3, 0.1
DAMPING, SPIN_DAMPING = 0.1, 0.6
INERTIA = {4: 0.13, 6: 0.22, 8: 0.2, 10: 0.24, 12: 0.3, 16: 0.25, 20: 0.29}  # of m r², by faces
ROUND_INERTIA = 0.33  # with more faces than those
FASTEST_RISE = 12.0  # or a merge could throw a die out
WALL = (10.0, 200.0)  # half thickness and half height: dice sink into a half-space
NEAREST_GLASS = 0.25  # in radii, from a die's centre; a d4 that lies flat on it is a third away
TOUCH = 0.1  # the widest gap between two outlines that counts as contact
OVER = 0.35  # a sharp corner must be this far above the line for the rounded one to show there
STRUCK = 0.3  # a change of speed in one tick, gravity apart
CALM_TICKS, CALM_DISTANCE = 24, 0.025  # a pile that moves less in that time is put to sleep
TIPPING = 0.5 * GRAVITY  # sideways, on a die that teeters: enough to overcome friction
TOWER_TICKS = 6  # between looks for such dice


class Impact(NamedTuple):
    speed: float
    radius: float


class _Body(NamedTuple):
    handle: rapier.RigidBodyHandle
    view: rapier.RigidBody


class Physics:
    """Follows the dice that it is given: the rules add and remove them, and it moves them."""

    def __init__(self, kind: Kind = CLASSIC) -> None:
        self._kind = kind
        self._world = world = rapier.PhysicsWorld(gravity=(0, -GRAVITY, 0))
        world.set_num_threads(1)
        tuning = world.integration_parameters
        tuning.dt = 1 / (TICKS_A_SECOND * STEPS_A_TICK)
        tuning.normalized_max_corrective_velocity = 8
        tuning.contact_softness = rapier.SpringCoefficients(60, 10)
        tuning.static_contact_softness = rapier.SpringCoefficients(120, 10)
        for wall in _walls(kind):
            world.add_collider(wall.friction(GLASS_FRICTION).restitution(RESTITUTION))
        self._bodies: dict[int, _Body] = {}
        self._ticks = 0
        self._earlier: dict[int, Pose] = {}
        self._teetering: dict[int, int] = {}
        self.impact = Impact(0, 1)
        """The hardest of the last tick."""

    def tick(self, dice: Sequence[Die], shake: int = 0) -> Tick:
        """`shake` is how many ticks of one are left."""
        kind = self._kind
        self._follow(dice)
        if shake:
            self._shake(dice, shake)
        self._tip_towers(dice)
        for _ in range(STEPS_A_TICK):
            self._world.step()
        poses = [self._read(die) for die in dice]
        self._ticks += 1
        if self._ticks % CALM_TICKS == 0 and not shake:
            poses = self._calm(dice, poses)
        struck, hardest = [], (0.0, 1.0)
        for die, pose in zip(dice, poses, strict=True):
            (vx, vy), (was_x, was_y) = pose.velocity, die.pose.velocity
            jolt = math.hypot(vx - was_x, vy - was_y + GRAVITY / TICKS_A_SECOND)
            if jolt > hardest[0]:
                hardest = jolt, kind.radii[die.rung]
            if jolt > STRUCK and not die.landed:
                struck.append(die.id)
        self.impact = Impact(*hardest)
        over = kind.line + OVER
        above = (
            d.id
            for d, p in zip(dice, poses, strict=True)
            if p.y + kind.radii[d.rung] > over and _top(kind.shapes[d.rung], p) > over
        )
        return Tick(tuple(poses), _contacts(kind, dice, poses), tuple(struck), tuple(above))

    def hold(self, dice: Sequence[Die], ids: Collection[int]) -> None:
        """Fix some of the dice where they are."""
        self._follow(dice)
        for each in ids:
            body = self._bodies[each].view
            body.linvel = body.angvel = rapier.Vec3(0, 0, 0)
            body.body_type = rapier.RigidBodyType.FIXED

    def z_of(self, die: Die) -> float:
        """How far out of the jar's plane it is, which ought to be not at all."""
        return self._bodies[die.id].view.translation.z

    def _follow(self, dice: Sequence[Die]) -> None:
        if gone := self._bodies.keys() - {die.id for die in dice}:
            for each in sorted(gone):
                self._world.remove_body(self._bodies.pop(each).handle)
            self._world.wake_up_all(True)
        for die in dice:
            if die.id not in self._bodies:
                collider = _collider(self._kind.shapes[die.rung]).friction(self._kind.friction)
                handle = self._world.add_body(_body(die.pose), colliders=[collider])
                self._bodies[die.id] = _Body(handle, self._world.rigid_bodies[handle])

    def _shake(self, dice: Sequence[Die], left: int) -> None:
        self._world.wake_up_all(True)
        for die in dice:
            body, (x, y) = self._bodies[die.id].view, shaking.jolt(die.id, left)
            body.apply_impulse((body.mass * x, body.mass * y, 0))

    def _tip_towers(self, dice: Sequence[Die]) -> None:
        if self._ticks % TOWER_TICKS == 0:
            self._teetering = dict(towers.teetering(self._kind, dice))
        for die in dice if self._teetering else ():
            if way := self._teetering.get(die.id):
                body = self._bodies[die.id].view
                if body.is_sleeping:  # Woken alone, it would let those just put to sleep fall.
                    self._world.wake_up_all(True)
                push = way * body.mass * TIPPING / TICKS_A_SECOND
                shoulder = (
                    die.pose.x,
                    die.pose.y + self._kind.radii[die.rung] / 2,
                    0,
                )  # so that it rolls
                body.apply_impulse_at_point((push, 0, 0), shoulder)

    def _read(self, die: Die) -> Pose:
        body = self._bodies[die.id].view
        if body.is_sleeping and die.pose.is_still:
            return die.pose
        (x, y, _), (vx, vy, _) = body.translation.to_tuple(), body.linvel.to_tuple()
        if vy > FASTEST_RISE:
            vy = FASTEST_RISE
            body.linvel = rapier.Vec3(vx, vy, 0)
        # A heavy die can wedge a light one into the side, and the solver never gets it back.
        if abs(x) > (most := self._kind.width / 2 - NEAREST_GLASS * self._kind.radii[die.rung]):
            x = math.copysign(most, x)
            body.translation = rapier.Vec3(x, y, 0)
        return Pose(x, y, body.rotation.to_tuple(), (vx, vy), body.angvel.to_tuple())

    def _calm(self, dice: Sequence[Die], poses: list[Pose]) -> list[Pose]:
        """A pile can tremble for ever without going anywhere, so it is judged by distance."""
        earlier = self._earlier
        self._earlier = {die.id: pose for die, pose in zip(dice, poses, strict=True)}
        if earlier.keys() != self._earlier.keys():
            return poses
        for die, now in zip(dice, poses, strict=True):
            was = earlier[die.id]
            turned = 2 * math.dist(was.turn, now.turn) * self._kind.radii[die.rung]
            if math.hypot(now.x - was.x, now.y - was.y) + turned > CALM_DISTANCE:
                return poses
        for body in self._bodies.values():
            body.view.sleep()
        # The pile sleeps as one only after a step. A die woken before that falls through the rest.
        self._world.step()
        return [Pose(pose.x, pose.y, pose.turn) for pose in poses]


def _walls(kind: Kind) -> Iterator[rapier.ColliderBuilder]:
    """The floor, the sides, and the shoulders, whose neck goes on far above the glass."""
    (thick, tall), half = WALL, kind.width / 2
    yield rapier.Collider.cuboid(2 * (half + thick), thick, thick).translation((0, -thick, 0))
    neck, bend = half - NARROWING, kind.line + SHOULDER
    profile = (half, bend), (neck, kind.line + NECK), (neck, tall), (half + thick, bend)
    for way in (-1, 1):
        yield rapier.Collider.cuboid(thick, tall, thick).translation((way * (half + thick), 0, 0))
        prism = [(way * x, y, z) for x, y in profile for z in (-thick, thick)]
        yield rapier.Collider.new(_hull_of(np.array(prism)))


def _contacts(kind: Kind, dice: Sequence[Die], poses: Sequence[Pose]) -> tuple[Ids, ...]:
    """By their outlines: two dice can overlap to the eye while one passes behind the other."""
    places = sorted(
        (die.rung, pose.x, pose.y, die.id, pose.turn)
        for die, pose in zip(dice, poses, strict=True)
        if kind.merges(die.rung)
    )
    near: dict[Ids, solids.Pair] = {}
    for number, (rung, x, y, a, turn) in enumerate(places, start=1):
        reach = 2 * kind.radii[rung] + TOUCH
        for its_rung, its_x, its_y, b, its_turn in places[number:]:
            if its_rung != rung or (dx := its_x - x) >= reach:
                break
            if math.hypot(dx, dy := its_y - y) < reach:
                near[min(a, b), max(a, b)] = solids.Pair(kind.rungs[rung], turn, its_turn, (dx, dy))
    gaps = solids.gaps(list(near.values())) if near else []
    return tuple(sorted(ids for ids, gap in zip(near, gaps, strict=True) if gap < TOUCH))


def _top(rung: Rung, pose: Pose) -> float:
    return pose.y + float(solids.outline(rung, pose.turn)[:, 1].max())


def _body(pose: Pose) -> rapier.RigidBodyBuilder:
    x, y, z, w = pose.turn
    place = rapier.Isometry3((pose.x, pose.y, 0), rapier.Rotation3(w, x, y, z))
    body = rapier.RigidBody.dynamic().position(place).linvel((*pose.velocity, 0)).angvel(pose.spin)
    body = body.linear_damping(DAMPING).angular_damping(SPIN_DAMPING)
    return body.locked_axes(rapier.LockedAxes.TRANSLATION_LOCKED_Z)


def _collider(rung: Rung) -> rapier.ColliderBuilder:
    # With its mass worked out from the hull, a die's centre is a hair off and it drifts in z.
    mass = rung.radius**2
    inertia = INERTIA.get(rung.faces, ROUND_INERTIA) * mass * rung.radius**2
    properties = rapier.MassProperties((0, 0, 0), mass, (inertia,) * 3)
    collider = rapier.Collider.new(_hull(rung)).mass_properties(properties)
    return collider.restitution(RESTITUTION)


@cache
def _hull(rung: Rung) -> rapier.SharedShape:
    return _hull_of(solids.corners(rung))


def _hull_of(points: solids.Points) -> rapier.SharedShape:
    hull = rapier.SharedShape.convex_hull(points.astype(np.float32))
    assert hull is not None
    return hull
