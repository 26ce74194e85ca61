"""The jar on its table in the menu, with the player's pile in it."""

from functools import cache, partial

from parlour import Box, Showpiece, Stage, pose
from parlour_games.dice.jar.ladder import CLASSIC, Kind
from parlour_games.dice.jar.state import Jar
from parlour_games.dice.jar.view import models, scenery, vessel
from parlour_games.dice.jar.view.setup import PILES
from parlour_games.dice.view.styles import STYLES, Style

HALF_WIDTH = 15.0  # of the table, for either jar
PITCH = 14  # degrees: the dice lie in one plane, which a steeper view would give away


def _kind_of(jar: Jar | None) -> Kind:
    return jar.kind if jar else CLASSIC


def _bounds(jar: Jar | None) -> Box:
    top = _kind_of(jar).line + vessel.RIM + 1
    return Box((-HALF_WIDTH, -vessel.BASE, -vessel.DEPTH - 1), (HALF_WIDTH, top, vessel.DEPTH + 1))


def _put(style: Style, stage: Stage, jar: Jar | None, _: float) -> None:
    kind, materials = _kind_of(jar), scenery.materials(style)
    stage.put(vessel.jar(kind), pose(), materials.glass, still=True)
    stage.put(vessel.collar(kind), pose(), materials.cord, still=True)
    stage.shadow((0.4, 0.05 - vessel.BASE, 0), (kind.width - 5, vessel.DEPTH), blur=4, still=True)
    pile = [(d.rung, d.pose.x, d.pose.y, d.pose.turn) for d in jar.dice] if jar else PILES[kind]
    for rung, x, y, turn in pile:
        if y < kind.line + vessel.RIM:
            models.put_die(stage, style, kind.shapes[rung], (x, y, 0), turn, still=True)


@cache
def in_look(look: str) -> Showpiece[Jar]:
    style = STYLES[look]
    put = partial(_put, style)
    return Showpiece(put=put, bounds=_bounds, cloth=style.cloth, pitch=PITCH, in_look=in_look)
