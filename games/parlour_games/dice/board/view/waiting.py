"""A piece that is not on the board yet: on its pad, in the hand, or on the way back."""

import math

from pyglm import glm

from parlour import Stage, Timeline, overshoot, pose, theme
from parlour_games.dice.board.grid import TURNS, Piece
from parlour_games.dice.board.view import models
from parlour_games.dice.board.view.places import Pad
from parlour_games.dice.board.view.scenery import Vec3, plain, put_die, put_link, put_shadow
from parlour_games.dice.view.styles import Style

TURN_SECONDS = 0.2
PICK_UP_SECONDS = 0.1
RETURN_SECONDS = 0.3
IN_HAND = 0.86  # its scale, small enough for the colour of the cells to show around it
DOWN = TURNS.index((0, 1))


class WaitingPiece:
    """It is always on its way to where it belongs from where it last was."""

    def __init__(self, timeline: Timeline, piece: Piece, delay: float | None = None) -> None:
        self.piece = piece
        self._timeline = timeline
        self._quarters = 0
        self._angle_from = 0.0
        self._turning = self._travel = timeline.tween(0)
        self._growth = timeline.tween(
            0 if delay is None else 0.25, delay=delay or 0, ease=overshoot
        )
        self._home: object = None
        self._from = self._now = glm.vec4()
        """The place of its middle, and its scale."""

    @property
    def turn(self) -> int:
        return self._quarters % len(TURNS) if len(self.piece) > 1 else 0

    def rotate(self, quarters: int) -> None:
        self._angle_from = self._angle()
        self._quarters += quarters
        self._turning = self._timeline.tween(TURN_SECONDS, delay=-1 / 60, ease=overshoot)

    def places(self) -> list[tuple[Vec3, float]]:
        """The place and scale of each die as last drawn, anchor first."""
        scale = self._now.w
        anchor = glm.vec3(self._now) - self._to_middle() * scale
        return [(plain(anchor + arm * scale), scale) for arm in (glm.vec3(), *self._arms())]

    @property
    def hangs_below(self) -> bool:
        """Whether it has a die under its anchor."""
        return DOWN in range(self.turn, self.turn + len(self.piece) - 1)

    def draw(
        self,
        stage: Stage,
        style: Style,
        pad: Pad,
        name: str,
        hand: Vec3 | None,
        *,
        raised: float = 0,
    ) -> None:
        """On the pad called `name` or, given a `hand`, with its anchor there."""
        if hand is None:
            x, _, z = pad.at
            goal = glm.vec4(
                x, (models.DIE / 2 + 0.15 * raised) * pad.scale, z + 0.06 * pad.scale, pad.scale
            )
        else:
            goal = glm.vec4(glm.vec3(hand) + self._to_middle() * IN_HAND, IN_HAND)
        if (home := name if hand is None else "hand") != self._home:
            seconds = (
                0 if self._home is None else RETURN_SECONDS if hand is None else PICK_UP_SECONDS
            )
            self._home, self._from = home, self._now
            self._travel = self._timeline.tween(seconds, ease=overshoot)
        self._now = (
            goal if self._travel.done else self._from + (goal - self._from) * self._travel.value
        )

        if (grown := self._growth.value) <= 0:
            return
        still = (
            hand is None
            and not raised
            and self._travel.done
            and self._turning.done
            and self._growth.done
        )
        spin = (
            None
            if self._turning.done or len(self.piece) > 1
            else (0, -self._angle() + 90 * self._quarters, 0)
        )
        for value, (at, scale) in zip(self.piece, self.places(), strict=True):
            put_die(stage, style, value, at, turn=spin, scale=scale * grown, still=still)
            put_shadow(stage, at, scale * grown, still=still)
        if len(self.piece) > 1:
            (x, y, z), scale = self.places()[0]
            for number, arm in enumerate(self._arms()):
                between = plain(glm.vec3(x, y, z) + arm * scale / 2)
                put_link(stage, between, self._angle() + 90 * number, scale * grown, still)
            # Gold marks the anchor: the die that is held, and that a tapped cell receives.
            mark = pose((x, y - 0.05 * scale, z), turn=(-90, 0, 0), scale=1.06 * scale * grown)
            if hand is None:
                stage.tile(mark, theme.GOLD, fill=0.5, still=still)

    def _angle(self) -> float:
        """Degrees clockwise."""
        return self._angle_from + (90 * self._quarters - self._angle_from) * self._turning.value

    def _arms(self) -> list[glm.vec3]:
        """From the anchor to each other die."""
        angles = (math.radians(self._angle() + 90 * n) for n in range(len(self.piece) - 1))
        return [glm.vec3(math.cos(angle), 0, math.sin(angle)) for angle in angles]

    def _to_middle(self) -> glm.vec3:
        """From the anchor."""
        return sum(self._arms(), glm.vec3()) / 2
