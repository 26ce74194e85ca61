"""Answers the commands that read a game to a player who cannot see it."""

from typing import Any

from parlour.plugin.extras import Way
from parlour.plugin.scoreboard import Scoreboard
from parlour.scenes.table import scoreboard
from parlour.scenes.table.sitting import Sitting
from parlour.ui.targets import Attention
from parlour.words import tr

WAYS: dict[str, Way] = {"read-row": "row", "read-column": "column"}
NO_MOVE = tr("There is no last move to read.")
NO_SCORE = tr("This game shows no score.")
NO_BOARD = tr("This game does not describe its board.")


class Reader:
    def __init__(self, sitting: Sitting[Any, Any], attention: Attention) -> None:
        self._sitting, self._attention = sitting, attention
        self.scores: Scoreboard | None = None
        """As last drawn."""
        self._asked: object = None
        self._further = 0

    def answer(self, command: str) -> str:
        sitting, aside = self._sitting, self._sitting.view.state_aside
        asked = command, self._attention.last_piece, sitting.state, aside
        self._further = self._further + 1 if asked == self._asked else 0
        self._asked = asked
        if command == "read-move":
            return sitting.last_move() or NO_MOVE
        if command == "read-score":
            return (self.scores and scoreboard.told(self.scores)) or NO_SCORE
        line = self._line(WAYS[command]) if command in WAYS else None
        return line or sitting.run.description(aside, is_retold=True) or NO_BOARD

    def _line(self, way: Way) -> str | None:
        """The one that the focus is in. Asking again goes on to the next."""
        if not (lines := self._sitting.run.lines(way, self._sitting.view.state_aside)):
            return None
        at = self._attention.last_piece
        first = next((number for number, line in enumerate(lines) if at in line.pieces), 0)
        return lines[(first + self._further) % len(lines)].words
