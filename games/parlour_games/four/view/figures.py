"""The toys as they look, and the one that stands by the board and follows the game."""

import math

from parlour import Box, Stage, Timeline, linear, pose, toys
from parlour_games.four.bitboard import COLUMNS
from parlour_games.four.cast import PERFECT_STRENGTH
from parlour_games.four.view.models import POST
from parlour_games.four.view.scenery import SET

SIZE = 1.3
PLACE = (POST + 1.4, 0.0, 0.9)
WITH_TOY = Box(SET.low, (PLACE[0] + toys.BOX.high[0] * SIZE, *SET.high[1:]))
FACING = -22  # degrees, a little towards the board
THINKING_LEAN, BOW = 7, 26  # degrees
HOP_SECONDS, HOP_HEIGHT = 0.34, 0.45
TURN_SECONDS = 0.3
CHEER_HOPS = 3

FIGURES = {
    1: toys.Toy("chick", "#ffd84d", "#7fd1f0"),
    2: toys.Toy("mouse", "#c9c2cc", "#f59ab5", "bow", "#e8453c"),
    3: toys.Toy("pig", "#f7b2b7", "#6cc28a", "bobble", "#fff0c9"),
    4: toys.Toy("frog", "#74c95a", "#f7c948", "cap", "#3b82e0"),
    5: toys.Toy("rabbit", "#f5ede0", "#4fb58a", None, "#ff8a5c"),
    6: toys.Toy("bear", "#b07a48", "#d9534f", "boater", "#f2d58a"),
    7: toys.Toy("cat", "#f2a04a", "#7a5fd0", None, "#ffe066"),
    8: toys.Toy("doll", "#c68a5b", "#2fb5b0", "beret", "#d6336c"),
    9: toys.Toy("fox", "#e8702f", "#3f7d4e", "cap", "#f2d58a"),
    10: toys.Toy("doll", "#f0c49b", "#e9edf5", "cap", "#22346e", "moustache"),
    11: toys.Toy("cat", "#eeeaf5", "#a3297a", "crown", "#ffc53d"),
    12: toys.Toy("owl", "#a98458", "#7a2f3a", "top hat", "#2b2b3a", "glasses"),
    PERFECT_STRENGTH: toys.Toy("robot", "#c7d0dc", "#5b6b86", None, "#ffc53d"),
}


class Rival:
    """It watches the disc in hand, leans in to think, hops as it plays, and cheers or bows."""

    def __init__(self, timeline: Timeline) -> None:
        self._timeline = timeline
        self._hops, self._hopping = 0, timeline.tween(0)
        self.has_lost = False

    def hop(self, times: int = 1) -> None:
        """With several hops it turns right round."""
        self._hops, self._hopping = times, self._timeline.tween(times * HOP_SECONDS, ease=linear)

    def rest(self) -> None:
        self._hops, self.has_lost = 0, False

    def draw(self, stage: Stage, strength: int, aim: int, *, thinking: bool, calm: bool) -> None:
        goals = {
            "lean": THINKING_LEAN * thinking,
            "bow": BOW * self.has_lost,
            "gaze": 0 if self.has_lost else -12 - 3 * (COLUMNS - 1 - aim),
        }
        now = {key: self._timeline.glide(key, goal, TURN_SECONDS) for key, goal in goals.items()}
        is_moving = not calm and (now != goals or not self._hopping.done)
        lean, bow, gaze = (now if is_moving else goals).values()
        leap = self._hopping.value if is_moving and not self._hopping.done else 0.0
        height = HOP_HEIGHT * abs(math.sin(math.pi * self._hops * leap))
        turn = FACING + 360 * leap * (self._hops > 1)
        x, _, z = PLACE
        place = pose((x, height, z), turn=(bow / 2, turn, lean), scale=SIZE)
        toys.put_toy(
            stage, FIGURES[strength], place, look=(bow - 6, gaze, lean), still=not is_moving
        )
        stage.shadow((x + 0.1, 0.012, z), (SIZE, SIZE), blur=0.5, strength=0.65, still=True)
