"""The simulation behind the jar. The only module that uses rapier3d, which loads with it."""

import math
from collections.abc import Collection, Sequence
from functools import cache
from typing import NamedTuple

import numpy as np
import rapier3d as rapier

from parlour_games.dice.jar import solids, towers
from parlour_games.dice.jar.ladder import LINE, RADII, RUNGS, TOP, WIDTH
from parlour_games.dice.jar.rules import TICKS_A_SECOND, Die, Ids, Pose, Tick

GRAVITY = 40.0
STEPS_A_TICK = 2
FRICTION, RESTITUTION = 0.3, 0.1
DAMPING, SPIN_DAMPING = 0.1, 0.6
INERTIA = {4: 0.13, 6: 0.22, 8: 0.2, 10: 0.24, 12: 0.3, 20: 0.29}  # of m r², by number of faces
FASTEST_RISE = 12.0  # or a merge could throw a die out
WALL = (10.0, 200.0)  # half thickness and half height: dice sink into a half-space
TOUCH = 0.1  # the widest gap between two outlines that counts as contact
OVER = LINE + 0.35  # a sharp corner must pass this for the rounded one to show above the line
STRUCK = 0.3  # a change of speed in one tick, gravity apart
CALM_TICKS, CALM_DISTANCE = 24, 0.025  # a pile that moves less in that time is put to sleep
TIPPING = 0.5 * GRAVITY  # sideways, on a die that teeters: enough to overcome friction
TOWER_TICKS = 6  # between looks for such dice


class Impact(NamedTuple):
    speed: float
    rung: int


class _Body(NamedTuple):
    handle: rapier.RigidBodyHandle
    view: rapier.RigidBody


class Physics:
    """Follows the dice that it is given: the rules add and remove them, and it moves them."""

    def __init__(self) -> None:
        self._world = world = rapier.PhysicsWorld(gravity=(0, -GRAVITY, 0))
        world.set_num_threads(1)
        tuning = world.integration_parameters
        tuning.dt = 1 / (TICKS_A_SECOND * STEPS_A_TICK)
        tuning.normalized_max_corrective_velocity = 8
        tuning.contact_softness = rapier.SpringCoefficients(60, 10)
        tuning.static_contact_softness = rapier.SpringCoefficients(120, 10)
        thick, tall = WALL
        side = WIDTH / 2 + thick
        for size, at in (
            ((2 * side, thick, thick), (0, -thick, 0)),
            ((thick, tall, thick), (-side, 0, 0)),
            ((thick, tall, thick), (side, 0, 0)),
        ):
            wall = rapier.Collider.cuboid(*size).translation(at)
            world.add_collider(wall.friction(FRICTION).restitution(RESTITUTION))
        self._bodies: dict[int, _Body] = {}
        self._ticks = 0
        self._earlier: dict[int, Pose] = {}
        self._teetering: dict[int, int] = {}
        self.impact = Impact(0, 0)
        """The hardest of the last tick."""

    def tick(self, dice: Sequence[Die]) -> Tick:
        self._follow(dice)
        self._tip_towers(dice)
        for _ in range(STEPS_A_TICK):
            self._world.step()
        poses = [self._read(die) for die in dice]
        self._ticks += 1
        if self._ticks % CALM_TICKS == 0:
            poses = self._calm(dice, poses)
        struck, hardest = [], (0.0, 0)
        for die, pose in zip(dice, poses, strict=True):
            (vx, vy), (was_x, was_y) = pose.velocity, die.pose.velocity
            jolt = math.hypot(vx - was_x, vy - was_y + GRAVITY / TICKS_A_SECOND)
            if jolt > hardest[0]:
                hardest = jolt, die.rung
            if jolt > STRUCK and not die.landed:
                struck.append(die.id)
        self.impact = Impact(*hardest)
        above = (
            d.id
            for d, p in zip(dice, poses, strict=True)
            if p.y + RADII[d.rung] > OVER and _top(d.rung, p) > OVER
        )
        return Tick(tuple(poses), _contacts(dice, poses), tuple(struck), tuple(above))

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
                handle = self._world.add_body(_body(die.pose), colliders=[_collider(die.rung)])
                self._bodies[die.id] = _Body(handle, self._world.rigid_bodies[handle])

    def _tip_towers(self, dice: Sequence[Die]) -> None:
        if self._ticks % TOWER_TICKS == 0:
            self._teetering = dict(towers.teetering(dice))
        for die in dice if self._teetering else ():
            if way := self._teetering.get(die.id):
                body = self._bodies[die.id].view
                if body.is_sleeping:  # Woken alone, it would let those just put to sleep fall.
                    self._world.wake_up_all(True)
                push = way * body.mass * TIPPING / TICKS_A_SECOND
                shoulder = die.pose.x, die.pose.y + RADII[die.rung] / 2, 0  # so that it rolls
                body.apply_impulse_at_point((push, 0, 0), shoulder)

    def _read(self, die: Die) -> Pose:
        body = self._bodies[die.id].view
        if body.is_sleeping and die.pose.is_still:
            return die.pose
        (x, y, _), (vx, vy, _) = body.translation.to_tuple(), body.linvel.to_tuple()
        if vy > FASTEST_RISE:
            vy = FASTEST_RISE
            body.linvel = rapier.Vec3(vx, vy, 0)
        return Pose(x, y, body.rotation.to_tuple(), (vx, vy), body.angvel.to_tuple())

    def _calm(self, dice: Sequence[Die], poses: list[Pose]) -> list[Pose]:
        """A pile can tremble for ever without going anywhere, so it is judged by distance."""
        earlier = self._earlier
        self._earlier = {die.id: pose for die, pose in zip(dice, poses, strict=True)}
        if earlier.keys() != self._earlier.keys():
            return poses
        for die, now in zip(dice, poses, strict=True):
            was = earlier[die.id]
            turned = 2 * math.dist(was.turn, now.turn) * RADII[die.rung]
            if math.hypot(now.x - was.x, now.y - was.y) + turned > CALM_DISTANCE:
                return poses
        for body in self._bodies.values():
            body.view.sleep()
        return [Pose(pose.x, pose.y, pose.turn) for pose in poses]


def _contacts(dice: Sequence[Die], poses: Sequence[Pose]) -> tuple[Ids, ...]:
    """By their outlines: two dice can overlap to the eye while one passes behind the other."""
    places = sorted(
        (die.rung, pose.x, pose.y, die.id, pose.turn)
        for die, pose in zip(dice, poses, strict=True)
        if die.rung < TOP
    )
    near: dict[Ids, solids.Pair] = {}
    for number, (rung, x, y, a, turn) in enumerate(places, start=1):
        reach = 2 * RADII[rung] + TOUCH
        for its_rung, its_x, its_y, b, its_turn in places[number:]:
            if its_rung != rung or (dx := its_x - x) >= reach:
                break
            if math.hypot(dx, dy := its_y - y) < reach:
                near[min(a, b), max(a, b)] = solids.Pair(rung, turn, its_turn, (dx, dy))
    gaps = solids.gaps(list(near.values())) if near else []
    return tuple(sorted(ids for ids, gap in zip(near, gaps, strict=True) if gap < TOUCH))


def _top(rung: int, pose: Pose) -> float:
    return pose.y + float(solids.outline(rung, pose.turn)[:, 1].max())


def _body(pose: Pose) -> rapier.RigidBodyBuilder:
    x, y, z, w = pose.turn
    place = rapier.Isometry3((pose.x, pose.y, 0), rapier.Rotation3(w, x, y, z))
    body = rapier.RigidBody.dynamic().position(place).linvel((*pose.velocity, 0)).angvel(pose.spin)
    body = body.linear_damping(DAMPING).angular_damping(SPIN_DAMPING)
    return body.locked_axes(rapier.LockedAxes.TRANSLATION_LOCKED_Z)


def _collider(rung: int) -> rapier.ColliderBuilder:
    # With its mass worked out from the hull, a die's centre is a hair off and it drifts in z.
    mass = RADII[rung] ** 2
    inertia = INERTIA[RUNGS[rung].faces] * mass * RADII[rung] ** 2
    properties = rapier.MassProperties((0, 0, 0), mass, (inertia,) * 3)
    collider = rapier.Collider.new(_hull(rung)).mass_properties(properties)
    return collider.friction(FRICTION).restitution(RESTITUTION)


@cache
def _hull(rung: int) -> rapier.SharedShape:
    hull = rapier.SharedShape.convex_hull(solids.corners(rung).astype(np.float32))
    assert hull is not None
    return hull
