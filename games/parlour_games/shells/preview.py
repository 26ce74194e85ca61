"""The shells on their table in the menu. In the still life, they shuffle under the pointer."""

from dataclasses import replace
from functools import partial

from parlour import Box, Showpiece, Stage
from parlour_games.shells.cast import HOST
from parlour_games.shells.shuffle import Round, Step
from parlour_games.shells.stall import Stall
from parlour_games.shells.view import acts, scenery, winnings
from parlour_games.shells.view.looks import STYLES, WALNUT, Style

# It brings the ball back to where it began, so that it can go round and round.
ROUND = Round(
    stake=0,
    speed=10,
    start=1,
    steps=(Step("swap", (1, 2)), Step("turn", (2, 1, 0), front=False), Step("swap", (0, 1))),
    picked=1,
)

_SHUFFLE = acts.Shuffle(ROUND, HOST, acts.waiting(ROUND.starts, ROUND.shells, HOST.hands))
_RESULT = acts.Result(ROUND, _SHUFFLE.at(_SHUFFLE.seconds).hands)
BEAT = _SHUFFLE.seconds + _RESULT.seconds + 0.6


def _put(style: Style, stage: Stage, stall: Stall | None, seconds: float) -> None:
    """A run in progress shows its purse, and never where its own ball is."""
    if stall and stall.betting:
        winnings.put_pile(stage, (2.3, 2.3), winnings.coins_in(stall.purse))
    time = seconds % BEAT
    sight = _SHUFFLE.at(time) if time < _SHUFFLE.seconds else _RESULT.at(time - _SHUFFLE.seconds)
    shells = [shell._replace(glow=0) for shell in sight.shells]
    scenery.put_sight(stage, sight._replace(shells=shells), style, still=not seconds)


def _in_look(look: str) -> Showpiece[Stall]:
    style = STYLES[look]
    return replace(SHOWPIECE, put=partial(_put, style), cloth=style.cloth)


SHOWPIECE: Showpiece[Stall] = Showpiece(
    put=partial(_put, WALNUT),
    bounds=Box((-3.5, 0, -2.4), (3.5, 1.9, 3.2)),
    cloth=WALNUT.cloth,
    pitch=42,
    yaw=-8,
    in_look=_in_look,
)
