"""The still life on the menu card: the ball on show, and a shuffle under the pointer."""

from parlour import Box, Camera, Rect, Ui
from parlour_games.shells.cast import HOST
from parlour_games.shells.shuffle import Round, Step
from parlour_games.shells.view import acts, scenery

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

_SUBJECT = Box((-3.55, 0, -1.2), (3.55, 1.9, 1.2))


def draw_preview(ui: Ui, rect: Rect, seconds: float) -> None:
    camera = Camera.fit(_SUBJECT, rect.inset(rect.w * 0.01, 0), 42, -17, scenery.FOV)
    stage = ui.stage(camera, scenery.SKY, rect)
    stage.repeat(scenery.put_crate)
    time = seconds % BEAT
    sight = _SHUFFLE.at(time) if time < _SHUFFLE.seconds else _RESULT.at(time - _SHUFFLE.seconds)
    shells = [shell._replace(glow=0) for shell in sight.shells]
    scenery.put_sight(stage, sight._replace(shells=shells), still=not seconds)
