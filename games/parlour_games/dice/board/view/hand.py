"""The pieces that wait, and what a player does with them: turning, aiming, placing and holding."""

from collections.abc import Callable
from functools import partial

from parlour import Device, Stage, Table, Ui, theme, widgets
from parlour_games.dice.board import words
from parlour_games.dice.board.grid import CELLS, Piece, covered
from parlour_games.dice.board.moves import Hold, Move, Place
from parlour_games.dice.board.rules import Tray
from parlour_games.dice.board.view import aiming, scenery
from parlour_games.dice.board.view.chain import Chain
from parlour_games.dice.board.view.dice import BoardDice
from parlour_games.dice.board.view.pads import draw_next_pad, draw_pad
from parlour_games.dice.board.view.places import Pad, Places
from parlour_games.dice.board.view.scenery import Vec3
from parlour_games.dice.board.view.waiting import WaitingPiece
from parlour_games.dice.view.styles import Style

HAND_HEIGHT = 1.35  # cells; a carried piece clears the dice on the board
FINGER_LIFT = 1.15  # cells from a finger to the lowest die that it carries
MISFIT_SECONDS = 1.2  # for its reason to be read
FLASH_SECONDS = 0.45
DEAL_DELAY = 0.12  # seconds


class Hand:
    def __init__(
        self, table: Table[Tray, Move], dice: BoardDice, chain: Chain, places: Callable[[], Places]
    ) -> None:
        self._table, self._dice, self._chain, self._places = table, dice, chain, places
        self._waiting = {
            name: WaitingPiece(table.timeline, piece)
            for name, piece in _sources(table.state).items()
        }
        self._coming = words.coming(table.state)
        self._carried: str | None = None
        self._just_played: int | None = None
        self._misfit = (table.timeline.tween(0), "piece", 0)
        self._hinted: Move | None = None
        self._pointed = "piece"
        self._hints = self._hints_shown = 0
        self._sunk = 0.0
        self.cursor = len(CELLS) // 2

    @property
    def refusal(self) -> str | None:
        """Why the piece does not go where it was just put."""
        flash, name, cell = self._misfit
        cells = self._table.state.cells
        return None if flash.done else aiming.why_not(cells, self._waiting[name].piece, cell)

    def catch_up(self, delay: float = 0) -> None:
        """A piece that is not on its pad yet grows there."""
        state, timeline = self._table.state, self._table.timeline
        self._coming, self._misfit = words.coming(state), (timeline.tween(0), "piece", 0)
        for name, piece in _sources(state).items():
            if self._waiting[name].piece != piece:
                self._waiting[name] = WaitingPiece(timeline, piece, delay)

    def give_up(self, move: Place) -> list[tuple[Vec3, float]]:
        """Empty the pad that was played from. Returns where its dice were."""
        name, self._just_played = "hold" if move.from_hold else "piece", move.cell
        played, self._waiting[name] = self._waiting[name], WaitingPiece(self._table.timeline, ())
        return played.places()

    def move_on(self, name: str) -> None:
        """What waits on that pad changes places with the piece in hand."""
        waiting = self._waiting
        waiting["piece"], waiting[name] = waiting[name], waiting["piece"]

    def draw_pads(self, ui: Ui, stage: Stage, style: Style, size: float) -> None:
        places = self._places()
        self._follow_hint()
        carrying, self._carried, self._pointed = bool(self._carried), None, "piece"
        if not size:
            return
        spawn, hold, coming = (
            pad._replace(scale=pad.scale * size) for pad in (places.spawn, places.hold, places.next)
        )
        draw_next_pad(ui, stage, places.camera, coming, style, self._coming)
        if self._waiting["next"].piece:
            self._waiting["next"].draw(stage, style, coming, "next", None)
        for name, pad in (("piece", spawn), ("hold", hold)):
            self._draw_waiting(ui, stage, name, pad, style, carrying)

    def draw_aim(self, ui: Ui, stage: Stage, style: Style) -> dict[int, int]:
        """Returns the dice that would merge, as `aiming.would_merge` does."""
        aim = self._register_cells(ui)
        if self._hints_shown != self._hints and ui.device in ("keys", "pad"):
            aim = self.cursor  # The focus gets there only after this frame.
        self._hints_shown = self._hints
        return self._draw_preview(ui, stage, style, aim)

    def _draw_waiting(
        self, ui: Ui, stage: Stage, name: str, pad: Pad, style: Style, carrying: bool
    ) -> None:
        table, waiting, places = self._table, self._waiting[name], self._places()
        is_hold = name == "hold"
        lift = places.cell * (FINGER_LIFT + waiting.hangs_below)
        look = ui.piece(
            name,
            (words.hold_label if is_hold else words.piece_label)(waiting.piece),
            pad.box,
            places.camera,
            self._hold if is_hold else partial(self.turn, 1),
            enabled=table.can_play and (table.state.can_hold or not is_hold),
            shortcut="hold" if is_hold else None,
            on_drop=partial(self._put_down, name) if waiting.piece else None,
            lift=lift,
            repeats=not is_hold,
            value=words.lie_of(waiting.piece, waiting.turn),
        )
        hand, self._pointed = None, name if look.aimed and waiting.piece else self._pointed
        if look.carried and ui.pointer:
            x, y = ui.pointer
            self._carried = name
            hand = places.camera.on_level((x, y - lift * (ui.device == "touch")), HAND_HEIGHT)
        if waiting.piece:
            raised = table.timeline.glide(
                ("raised", name), float(look.aimed and not look.pressed and table.can_play)
            )
            waiting.draw(stage, style, pad, name, hand, raised=raised)
        hint = table.hint
        wants_hold = hint == Hold() or (isinstance(hint, Place) and hint.from_hold)
        calling = table.can_play and is_hold == wants_hold
        draw_pad(
            ui,
            stage,
            places.camera,
            pad,
            style,
            look,
            is_hold=is_hold,
            calling=calling,
            carrying=carrying,
        )
        if table.can_play and (is_hold or len(waiting.piece) > 1):
            widgets.key_cap(ui, places.camera.bounds(pad.box), "hold" if is_hold else "turn")

    def _register_cells(self, ui: Ui) -> int | None:
        """Returns the cell that the player is aiming at."""
        state, camera, can_play = self._table.state, self._places().camera, self._table.can_play
        aim, pressed = None, False
        for cell in CELLS:
            anchor = self._anchor_for(cell, ui.device)
            name = self._source_for(anchor)
            waiting = self._waiting[name]
            look = ui.piece(
                f"cell/{cell}",
                words.cell_label(cell, state.cells[cell]),
                scenery.cell_box(cell),
                camera,
                partial(self._place, name, anchor),
                enabled=can_play
                and covered(state.cells, waiting.piece, anchor, waiting.turn) is not None,
                on_refuse=partial(self._refuse, name, cell),
                slides=True,
                value=words.prospect(state.cells, waiting.piece, cell, waiting.turn)
                if can_play and anchor == cell
                else None,
            )
            aim = anchor if look.aimed else aim
            pressed |= look.pressed
        self._sunk = self._table.timeline.glide("sunk", float(pressed))
        ui.suggest("hold" if self._table.hint == Hold() else f"cell/{self.cursor}", self._hints)
        if aim != self._just_played or self._carried:
            self._just_played = None
        return aim if can_play else None

    def _draw_preview(self, ui: Ui, stage: Stage, style: Style, aim: int | None) -> dict[int, int]:
        cells, hint, name = self._table.state.cells, self._table.hint, self._source_for(aim)
        flash, flash_name, flash_cell = self._misfit
        flashing = not flash.done and flash.elapsed < FLASH_SECONDS
        if aim is None and flashing:
            aim, name = flash_cell, flash_name
        waiting = self._waiting[name]
        played = None if aim is None else covered(cells, waiting.piece, aim, waiting.turn)
        if isinstance(hint, Place):
            piece = self._table.state.source(hint.from_hold)
            hinted = covered(cells, piece, hint.cell, hint.turn)
            if hinted and played and set(played) & set(hinted):
                for cell in hinted:
                    stage.tile(scenery.flat_on(cell, 0.03, 1.1), theme.GOLD, fill=0)
            elif hinted:
                aiming.draw_ghost(stage, style, piece, hinted, theme.GOLD)
        if aim is None or not waiting.piece:
            return {}
        if played and (
            self._dice.shows_any(played) or (aim == self._just_played and self._chain.is_showing)
        ):
            return {}  # The cells are free, but do not look it yet.
        if played:
            follows_hint = hint == Place(aim, waiting.turn, from_hold=name == "hold")
            colour = theme.GOLD if follows_hint else aiming.FITS
            aiming.draw_ghost(stage, style, waiting.piece, played, colour, self._sunk)
        elif aim == self._just_played and not flashing:
            # Scolding the player for the dice that they have just put there would be noise.
            if ui.device in ("keys", "pad"):
                stage.tile(scenery.flat_on(aim, aiming.ON_DICE), theme.CREAM, fill=0)
        else:
            swell = (1 - flash.elapsed / FLASH_SECONDS) ** 2 if flashing else self._sunk / 2
            size = 2 * round(max(self._places().cell * 0.18, 10) * (1 + 0.5 * swell))
            aiming.draw_misfit(
                ui, stage, self._places().camera, cells, waiting.piece, aim, waiting.turn, size
            )
        return aiming.would_merge(cells, waiting.piece, aim, waiting.turn)

    def _anchor_for(self, cell: int, device: Device) -> int:
        """A hint's second cell follows it too, unless a preview shows another move there."""
        hint, cells = self._table.hint, self._table.state.cells
        if not isinstance(hint, Place) or self._carried:
            return cell
        hinted, piece = self._waiting[self._source_for(hint.cell)], self._waiting["piece"]
        gold = covered(cells, hinted.piece, hint.cell, hint.turn) or ()
        if cell not in gold or hinted.turn != hint.turn:
            return cell
        previewed = device != "touch" and covered(cells, piece.piece, cell, piece.turn)
        return cell if previewed else hint.cell

    def _source_for(self, cell: int | None) -> str:
        """Which of the waiting pieces a cell would receive."""
        hint = self._table.hint
        hinted = isinstance(hint, Place) and hint.from_hold and hint.cell == cell
        return self._carried or ("hold" if hinted else "piece")

    def _follow_hint(self) -> None:
        """Turn the piece and move the cursor as a new hint has it, so one press follows it."""
        hint, before = self._table.hint, self._hinted
        self._hinted = hint
        if isinstance(hint, Place) and hint != before:
            self.cursor, self._hints = hint.cell, self._hints + 1
            waiting = self._waiting["hold" if hint.from_hold else "piece"]
            if quarters := (hint.turn - waiting.turn + 1) % 4 - 1:
                waiting.rotate(quarters)

    def turn(self, quarters: int) -> None:
        if self._table.can_play:
            self._waiting[self._carried or self._pointed].rotate(quarters)
            self._table.sound("whoosh")

    def _place(self, name: str, cell: int) -> None:
        waiting = self._waiting[name]
        # The piece may have been turned, or the other one taken up, since the cell was drawn.
        if covered(self._table.state.cells, waiting.piece, cell, waiting.turn) is None:
            self._refuse(name, cell)
        else:
            self._table.play(Place(cell, waiting.turn, from_hold=name == "hold"))

    def _put_down(self, name: str, target: str) -> None:
        if target.startswith("cell/"):
            self._place(name, int(target.removeprefix("cell/")))
        else:
            self._hold()

    def _hold(self) -> None:
        if self._table.state.can_hold:
            self._table.play(Hold())

    def _refuse(self, name: str, cell: int) -> None:
        if self._table.can_play:
            self._misfit = (self._table.timeline.tween(MISFIT_SECONDS), name, cell)
            self._table.sound("refuse")


def _sources(state: Tray) -> dict[str, Piece]:
    """The piece on each pad. Several that are coming lie in a queue, and are not among them."""
    coming = words.coming(state)
    return {"piece": state.piece, "hold": state.held, "next": coming[0] if len(coming) == 1 else ()}
