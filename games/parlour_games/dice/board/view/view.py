"""The Dice Merge board on the table: picking up, turning, aiming and holding."""

import math
from collections.abc import Sequence
from functools import cache, partial

from parlour import (
    Camera,
    Device,
    Layout,
    Rect,
    Scoreboard,
    Stage,
    Steer,
    Table,
    Ui,
    View,
    dotted,
    theme,
    voiced,
    widgets,
)
from parlour_games.dice import tr
from parlour_games.dice.bests import Rival
from parlour_games.dice.board import words
from parlour_games.dice.board.grid import CELLS, Exploded, Merged, Piece, covered, fits
from parlour_games.dice.board.rules import FULL, Dealt, Event, Held, Hold, Move, Place, Placed, Tray
from parlour_games.dice.board.view import aiming, scenery
from parlour_games.dice.board.view.chain import Chain
from parlour_games.dice.board.view.dice import BoardDice
from parlour_games.dice.board.view.pads import draw_pad
from parlour_games.dice.board.view.places import Pad, Places, arrange
from parlour_games.dice.board.view.waiting import WaitingPiece
from parlour_games.dice.progress import rival_of
from parlour_games.dice.view.scoreboard import figures

HAND_HEIGHT = 1.35  # cells; a carried piece clears the dice on the board
FINGER_LIFT = 1.15  # cells from a finger to the lowest die that it carries
MISFIT_SECONDS = 1.2  # for its reason to be read
FLASH_SECONDS = 0.45
PADS_SECONDS = 0.2
DEAL_DELAY = 0.12  # seconds

_BUTTONS = tr("{accept} to place"), tr("{turn} to turn"), tr("{hold} to hold")
PROMPTS: dict[Device, tuple[str, ...]] = {
    "mouse": (tr("Drag the dice or click a cell"), tr("Click the dice to turn")),
    "touch": (tr("Drag the dice or tap a cell"), tr("Tap the dice to turn")),
    "keys": (tr("{move} to aim"), *_BUTTONS),
    "pad": (tr("D-pad to aim"), *_BUTTONS),
}
TURNING: dict[Device, int] = {"mouse": 1, "touch": 1, "keys": 2, "pad": 2}
"""Which part of each prompt is only for a double."""


class BoardView(View[Tray, Move, Event]):
    def __init__(self, table: Table[Tray, Move]) -> None:
        super().__init__(table)
        state, timeline = table.state, table.timeline
        self._dice = BoardDice(timeline, state.cells)
        self._chain = Chain(table, self._dice, self._camera)
        self._waiting = {
            name: WaitingPiece(timeline, piece) for name, piece in _sources(state).items()
        }
        self._places: Places | None = None
        self._carried: str | None = None
        self._just_played: int | None = None
        self._misfit = (timeline.tween(0), "piece", 0)
        self._hinted: Move | None = None
        self._rival = Rival()
        self._before = state
        self._pointed = "piece"
        self._cursor = len(CELLS) // 2
        self._hints = 0
        self._sunk = 0.0
        self._ended = False

    def reset(self) -> None:
        state, timeline = self.table.state, self.table.timeline
        self._dice.become(state.cells)
        self._chain.clear()
        self._ended = state.is_over
        for name, piece in _sources(state).items():
            if self._waiting[name].piece != piece:
                self._waiting[name] = WaitingPiece(timeline, piece, delay=0)
        self._before, self._rival = state, rival_of(self.table)

    def show(self, events: Sequence[Event]) -> None:
        table, waiting, before = self.table, self._waiting, self._before
        self._before, self._misfit = table.state, (table.timeline.tween(0), "piece", 0)
        for event in events:
            match event:
                case Placed(move):
                    name = "hold" if move.from_hold else "piece"
                    steps = [step for step in events if isinstance(step, Merged | Exploded)]
                    self._chain.skip_to(before, event.cells)
                    seconds = self._chain.play(event, waiting[name].halves(), steps)
                    waiting[name], self._just_played = WaitingPiece(table.timeline, ()), move.cell
                    if table.state.is_over:
                        table.timeline.after(seconds + 0.3, self._end)
                case Held():
                    waiting["piece"], waiting["hold"] = waiting["hold"], waiting["piece"]
                    table.sound("whoosh", pitch=0.75)
                case Dealt(piece):
                    waiting["piece"] = WaitingPiece(table.timeline, piece, DEAL_DELAY)

    def steer(self, steer: Steer) -> None:
        if steer.turn:
            self._turn(1 if steer.turn > 0 else -1)

    def draw(self, ui: Ui, layout: Layout) -> None:
        table = self.table
        places = self._places = arrange(layout)
        stage = ui.stage(places.camera, scenery.BACKDROP)
        stage.repeat(scenery.put_tray)
        hints = self._hints
        self._follow_hint()

        carrying, self._carried, self._pointed = bool(self._carried), None, "piece"
        size = ui.timeline.glide("pads", float(not self._ended), PADS_SECONDS)
        size = size if places.result.overlaps(places.spawn.rect) else 1
        for name, pad in (("piece", places.spawn), ("hold", places.hold)) if size else ():
            self._draw_waiting(ui, stage, name, pad._replace(scale=pad.scale * size), carrying)
        aim = self._register_cells(ui)
        if hints != self._hints and ui.device in ("keys", "pad"):
            aim = self._cursor  # The focus gets there only after this frame.
        leaning = self._draw_aim(ui, stage, aim)
        self._dice.draw(stage, leaning, calm=table.reduced_motion)
        self._chain.draw(ui, stage, places.cell)

    def scoreboard(self, layout: Layout) -> Scoreboard:
        entries = figures(self.table, self._chain.score, self._rival)
        horizon = 0 if self._dice.scattering else math.inf
        return Scoreboard(entries, area=arrange(layout).scores, horizon=horizon)

    def prompt(self, device: Device) -> str | None:
        state, hint = self.table.state, self.table.hint
        if not self.table.can_play:  # Over the scores, the result may lack the room to say why.
            terse = self._places and self._places.result.overlaps(self._places.scores)
            return FULL if self._ended and terse else None
        if not self._misfit[0].done:
            _, name, cell = self._misfit
            return aiming.why_not(state.cells, self._waiting[name].piece, cell)
        if isinstance(hint, Place):
            return _advice(hint, is_double=len(state.source(hint.from_hold)) > 1)
        if self.warns:
            return tr("No room for these dice: use Hold")
        return _usual_prompt(device, can_turn=len(state.piece) > 1)

    @property
    def warns(self) -> bool:
        state = self.table.state
        return not (self._misfit[0].done and any(fits(state.cells, state.piece)))

    def result_is_best(self) -> bool:
        return self._rival.is_beaten(self.table.state.score, self.table.assisted)

    def result_note(self) -> str | None:
        return self._rival.remark(self.table, self.table.state.score)

    def result_area(self, layout: Layout) -> Rect:
        assert self._places is not None
        return self._places.result

    def _draw_waiting(self, ui: Ui, stage: Stage, name: str, pad: Pad, carrying: bool) -> None:
        assert self._places is not None
        table, waiting, places = self.table, self._waiting[name], self._places
        is_hold = name == "hold"
        below = len(waiting.piece) > 1 and waiting.turn == 1
        lift = places.cell * (FINGER_LIFT + below)
        look = ui.piece(
            name,
            (words.hold_label if is_hold else words.piece_label)(waiting.piece),
            pad.box,
            places.camera,
            partial(table.play, Hold()) if is_hold else partial(self._turn, 1),
            enabled=table.can_play,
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
            waiting.draw(stage, pad, name, hand, raised=raised)
        calling = table.can_play and is_hold == (
            isinstance(table.hint, Place) and table.hint.from_hold
        )
        draw_pad(
            ui, stage, places.camera, pad, look, is_hold=is_hold, calling=calling, carrying=carrying
        )
        if table.can_play and (is_hold or len(waiting.piece) > 1):
            widgets.key_cap(ui, places.camera.bounds(pad.box), "hold" if is_hold else "turn")

    def _register_cells(self, ui: Ui) -> int | None:
        """Returns the cell that the player is aiming at."""
        state, camera, can_play = self.table.state, self._camera(), self.table.can_play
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
        self._sunk = self.table.timeline.glide("sunk", float(pressed))
        ui.suggest(f"cell/{self._cursor}", self._hints)
        if aim != self._just_played or self._carried:
            self._just_played = None
        return aim if can_play else None

    def _draw_aim(self, ui: Ui, stage: Stage, aim: int | None) -> dict[int, int]:
        """Returns the dice that would merge, as `aiming.would_merge` does."""
        assert self._places is not None
        cells, hint, name = self.table.state.cells, self.table.hint, self._source_for(aim)
        flash, flash_name, flash_cell = self._misfit
        flashing = not flash.done and flash.elapsed < FLASH_SECONDS
        if aim is None and flashing:
            aim, name = flash_cell, flash_name
        waiting = self._waiting[name]
        played = None if aim is None else covered(cells, waiting.piece, aim, waiting.turn)
        if isinstance(hint, Place):
            piece = self.table.state.source(hint.from_hold)
            hinted = covered(cells, piece, hint.cell, hint.turn)
            if hinted and played and set(played) & set(hinted):
                for cell in hinted:
                    stage.tile(scenery.flat_on(cell, 0.03, 1.1), theme.GOLD, fill=0)
            elif hinted:
                aiming.draw_ghost(stage, piece, hinted, theme.GOLD)
        if aim is None or not waiting.piece:
            return {}
        if played and (
            self._dice.shows_any(played) or (aim == self._just_played and self._chain.is_showing)
        ):
            return {}  # The cells are free, but do not look it yet.
        if played:
            follows_hint = hint == Place(aim, waiting.turn, from_hold=name == "hold")
            colour = theme.GOLD if follows_hint else aiming.FITS
            aiming.draw_ghost(stage, waiting.piece, played, colour, self._sunk)
        elif aim == self._just_played and not flashing:
            # Scolding the player for the dice that they have just put there would be noise.
            if ui.device in ("keys", "pad"):
                stage.tile(scenery.flat_on(aim, aiming.ON_DICE), theme.CREAM, fill=0)
        else:
            swell = (1 - flash.elapsed / FLASH_SECONDS) ** 2 if flashing else self._sunk / 2
            size = 2 * round(max(self._places.cell * 0.18, 10) * (1 + 0.5 * swell))
            aiming.draw_misfit(
                ui, stage, self._camera(), cells, waiting.piece, aim, waiting.turn, size
            )
        return aiming.would_merge(cells, waiting.piece, aim, waiting.turn)

    def _anchor_for(self, cell: int, device: Device) -> int:
        """A hint's second cell follows it too, unless a preview shows another move there."""
        hint, cells = self.table.hint, self.table.state.cells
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
        hint = self.table.hint
        hinted = isinstance(hint, Place) and hint.from_hold and hint.cell == cell
        return self._carried or ("hold" if hinted else "piece")

    def _follow_hint(self) -> None:
        """Turn the piece and move the cursor as a new hint has it, so one press follows it."""
        hint, before = self.table.hint, self._hinted
        self._hinted = hint
        if isinstance(hint, Place) and hint != before:
            self._cursor, self._hints = hint.cell, self._hints + 1
            waiting = self._waiting["hold" if hint.from_hold else "piece"]
            if quarters := (hint.turn - waiting.turn + 1) % 4 - 1:
                waiting.rotate(quarters)

    def _turn(self, quarters: int) -> None:
        if self.table.can_play:
            self._waiting[self._carried or self._pointed].rotate(quarters)
            self.table.sound("whoosh")

    def _place(self, name: str, cell: int) -> None:
        waiting = self._waiting[name]
        # The piece may have been turned, or the other one taken up, since the cell was drawn.
        if covered(self.table.state.cells, waiting.piece, cell, waiting.turn) is None:
            self._refuse(name, cell)
        else:
            self.table.play(Place(cell, waiting.turn, from_hold=name == "hold"))

    def _put_down(self, name: str, target: str) -> None:
        if target.startswith("cell/"):
            self._place(name, int(target.removeprefix("cell/")))
        else:
            self.table.play(Hold())

    def _refuse(self, name: str, cell: int) -> None:
        if self.table.can_play:
            self._misfit = (self.table.timeline.tween(MISFIT_SECONDS), name, cell)
            self.table.sound("refuse")

    def _end(self) -> None:
        table = self.table
        self._ended = True
        table.timeline.tween(PADS_SECONDS)  # The result waits until they have made way.
        table.sound("over")
        table.rumble(1, 0.5)

    def _camera(self) -> Camera:
        assert self._places is not None
        return self._places.camera


@cache
def _usual_prompt(device: Device, can_turn: bool) -> str:
    """It sounds the same for every piece, or it would be read out again with most of them."""
    parts, turning = PROMPTS[device], TURNING[device]
    whole = dotted(*parts)
    return whole if can_turn else voiced(dotted(*parts[:turning], *parts[turning + 1 :]), whole)


def _advice(hint: Place, is_double: bool) -> str:
    """A voice says where the gold is."""
    cell = words.cell_name(hint.cell)
    if hint.from_hold:
        one, two = (
            tr("Try the held dice on the gold cell"),
            tr("Try the held dice on the gold cells"),
        )
        return voiced(two if is_double else one, tr("Try the held dice at {cell}", cell=cell))
    one, two = tr("Try the gold cell"), tr("Try the gold cells")
    return voiced(two if is_double else one, tr("Try {cell}", cell=cell))


def _sources(state: Tray) -> dict[str, Piece]:
    return {"piece": state.piece, "hold": state.held}
