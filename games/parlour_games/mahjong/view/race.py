"""One side of a duel. It has no help, and a wrong pair makes its player wait."""

import math
from collections.abc import Sequence

from parlour import Control, Device, Figure, Layout, Scoreboard, Steer, Table, Ui, either, theme
from parlour_games.mahjong import tr
from parlour_games.mahjong.levels import subject_of
from parlour_games.mahjong.race import Penalty, wait_after
from parlour_games.mahjong.rules import Board, Move
from parlour_games.mahjong.view.classic import ClassicView
from parlour_games.mahjong.view.view import STRIP, MahjongView

MOST_UNZOOMED = 36  # tiles; so few are held still, since a hurried press would tilt them
VEIL = theme.NIGHT.faded(0.4)


def view_for(table: Table[Board, Move]) -> MahjongView:
    if table.occasion.duel:
        return ClassicRaceView(table) if table.state.classic else RaceView(table)
    return ClassicView(table) if table.state.classic else MahjongView(table)


def _wait_words(seconds: int) -> str:
    return tr.plural("Wait {n} second", "Wait {n} seconds", seconds)


class RaceView(MahjongView):
    _until = 0

    def reset(self) -> None:
        super().reset()
        self._until = self.table.notes.get(Penalty).until

    def steer(self, steer: Steer) -> None:
        if self._is_large:
            super().steer(steer)

    def hud_controls(self) -> Sequence[Control]:
        return [self._view_control()] if self._is_large else []

    def draw(self, ui: Ui, layout: Layout) -> None:
        super().draw(ui, layout)
        if self._wait:
            ui.box(layout.board.cut_bottom(STRIP / 2)[1], VEIL, radius=theme.CORNER)
            ui.announce(_wait_words(wait_after(len(self._attempt.misses))))

    def scoreboard(self, layout: Layout) -> Scoreboard:
        board = self.table.state
        subject = tr("Classic") if board.classic else subject_of(board.topics, board.facts)
        topic = Figure("level", tr("Topic"), subject, share=2.5)
        if wait := self._wait:
            topic = Figure("wait", tr("Wrong pair"), _wait_words(wait), share=topic.share)
        entries = [
            topic,
            Figure("pairs", either(tr("Pairs left"), tr("Pairs")), board.pairs_left, main=True),
        ]
        return super().scoreboard(layout)._replace(entries=entries)

    @property
    def _is_large(self) -> bool:
        return len(self.table.state.places) > MOST_UNZOOMED

    @property
    def _wait(self) -> int:
        return max(math.ceil(self._until - self.table.seconds), 0) if self.table.can_play else 0

    def _prompt_for_matching(self, device: Device) -> str:
        return tr("Match two bright tiles")

    def _press(self, tile: int) -> None:
        if self._wait:
            self.table.sound("refuse", volume=0.6)
        else:
            super()._press(tile)

    def _follow_miss(self, faces: Sequence[str]) -> None:
        """The wait ends on a whole second, when the duel's clock has the table drawn anyway."""
        self._until = round(self.table.seconds) + wait_after(len(self._attempt.misses))
        self.table.notes.update(Penalty, lambda _: Penalty(self._until))


class ClassicRaceView(RaceView, ClassicView):
    pass
