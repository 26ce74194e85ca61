"""The hammer: its button, and aiming it at a die."""

from functools import partial

from parlour import Camera, Control, Stage, Table, Ui, either, theme, voiced
from parlour_games.dice import tr
from parlour_games.dice.board import words
from parlour_games.dice.board.grid import CELLS
from parlour_games.dice.board.moves import Move, Smash
from parlour_games.dice.board.rules import Tray
from parlour_games.dice.board.view import aiming, scenery


class Hammer:
    def __init__(self, table: Table[Tray, Move]) -> None:
        self._table = table
        self._lifts = 0
        self.is_lifted = False

    def control(self) -> Control:
        table, count = self._table, self._table.state.hammers
        label = tr("Hammer")
        if self.is_lifted:
            label = either(tr("Put down"), tr("Cancel"))
        elif count:
            spoken = tr.plural("Hammer, {n} left", "Hammer, {n} left", count)
            label = voiced(either(tr("Hammer ×{n}", n=count), tr("×{n}", n=count)), spoken)
        ready = table.can_play and bool(count)
        return Control("hammer", label, "dice/hammer", self.toggle, ready, "hammer")

    def toggle(self) -> None:
        self.is_lifted, self._lifts = not self.is_lifted, self._lifts + 1
        self._table.sound("whoosh", pitch=0.6)

    def draw(self, ui: Ui, stage: Stage, camera: Camera, cursor: int) -> None:
        """While it is lifted the cells are its targets, and Back puts it down."""
        table, ui.back = self._table, self.toggle
        for cell in CELLS:
            value = table.state.cells[cell]
            look = ui.piece(
                f"cell/{cell}",
                words.cell_label(cell, value),
                scenery.cell_box(cell),
                camera,
                partial(table.play, Smash(cell)),
                enabled=bool(value) and table.can_play,
                on_refuse=partial(table.sound, "refuse"),
                slides=True,
            )
            mark = scenery.flat_on(cell, aiming.ON_DICE if value else 0.02)
            if table.hint == Smash(cell):
                stage.tile(mark, theme.GOLD, fill=0.35)
            elif value or look.aimed:
                stage.tile(mark, theme.CREAM.faded(1 if look.aimed else 0.45), fill=0)
            if look.aimed and value:
                scenery.put_hammer(stage, cell, raised=1)
        ui.suggest(f"cell/{cursor}", ("hammer", self._lifts))
