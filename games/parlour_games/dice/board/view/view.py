"""The Dice Merge board on the table."""

import math
from collections.abc import Mapping, Sequence
from functools import partial

from parlour import (
    Camera,
    Control,
    Device,
    Layout,
    Rect,
    Scoreboard,
    Stage,
    Steer,
    Table,
    Ui,
    View,
)
from parlour_games.dice.bests import Rivalry
from parlour_games.dice.board import words
from parlour_games.dice.board.grid import Exploded, Merged, has_room
from parlour_games.dice.board.moves import (
    Dealt,
    Event,
    HammerEarned,
    Held,
    Move,
    Placed,
    Smash,
    Smashed,
)
from parlour_games.dice.board.progress import best_of
from parlour_games.dice.board.rules import FULL, Tray
from parlour_games.dice.board.view import prompts, scenery, standing
from parlour_games.dice.board.view.chain import RAINBOW, Chain
from parlour_games.dice.board.view.dice import BoardDice
from parlour_games.dice.board.view.hammer import Hammer
from parlour_games.dice.board.view.hand import DEAL_DELAY, Hand
from parlour_games.dice.board.view.places import Places, arrange
from parlour_games.dice.view.scoreboard import figures, score_figure
from parlour_games.dice.view.styles import STYLES, Style

PADS_SECONDS = 0.2
STORY_SECONDS = 0.3
UNDER_MEDAL = 28  # logical pixels by which a daily's medal and the house reach into the board


class BoardView(View[Tray, Move, Event]):
    def __init__(self, table: Table[Tray, Move]) -> None:
        super().__init__(table)
        self._dice = BoardDice(table.timeline, table.state.cells)
        self._chain = Chain(table, self._dice, self._camera)
        self._hand = Hand(table, self._dice, self._chain, self._placed)
        self._hammer = Hammer(table)
        self._places: Places | None = None
        self._rivalry = Rivalry(table, best_of)
        self._before = table.state
        self._hinted: Move | None = None
        self._news: str | None = None
        self._story: list[standing.Fact] = []
        self._ended = False

    def reset(self) -> None:
        state = self.table.state
        self._dice.become(state.cells)
        self._chain.clear()
        self._hand.catch_up()
        self._before, self._rivalry = state, Rivalry(self.table, best_of)
        self._ended, self._hammer.is_lifted, self._news = state.is_over, False, None
        self._story = standing.story_of(self.table)

    def show(self, events: Sequence[Event]) -> None:
        table, hand, before, seconds = self.table, self._hand, self._before, 0.0
        self._before, self._hammer.is_lifted, self._news = table.state, False, None
        for event in events:
            match event:
                case Placed(move, cells):
                    steps = [step for step in events if isinstance(step, Merged | Exploded)]
                    self._chain.skip_to(before, cells)
                    seconds = self._chain.play(event, hand.give_up(move), steps)
                case Smashed(cell):
                    self._chain.skip_to(before, [cell])
                    seconds = self._chain.smash(event)
                case Held():
                    hand.move_on("hold")
                    table.sound("whoosh", pitch=0.75)
                case Dealt(_, cut):
                    hand.move_on("next")
                    self._news = words.CUT if cut else self._news
                case HammerEarned():
                    self._news = prompts.EARNED
                    table.timeline.after(seconds, partial(table.sound, "sparkle"))
        hand.catch_up(DEAL_DELAY)
        if table.state.is_over:
            table.timeline.after(seconds + 0.3, self._end)

    def steer(self, steer: Steer) -> None:
        if steer.turn:
            self._hand.turn(1 if steer.turn > 0 else -1)

    def draw(self, ui: Ui, layout: Layout) -> None:
        table = self.table
        places = self._places = arrange(layout)
        style = scenery.style_for(table.state, STYLES[table.look])
        stage = ui.stage(places.camera, scenery.BACKDROP)
        stage.repeat(scenery.put_tray, style, scenery.gaps_of(table.state.cells))
        size = ui.timeline.glide("pads", float(not self._ended), PADS_SECONDS)
        is_covered = self.result_area(layout).overlaps(places.spawn.rect)
        self._hand.draw_pads(ui, stage, style, size if is_covered else 1)
        self._dice.draw(stage, style, self._draw_aim(ui, stage, style), calm=table.reduced_motion)
        self._chain.draw(ui, stage, places.cell)
        is_told = self._ended and bool(self._story)
        shown = ui.timeline.glide("story", float(is_told), STORY_SECONDS * is_told)
        if is_told:
            standing.draw_story(ui, places, self._story, shown)

    def scoreboard(self, layout: Layout) -> Scoreboard | None:
        table, shown = self.table, self._chain.score
        if self._ended and table.state.puzzle and (table.is_daily or not table.state.is_solved):
            return None  # The result takes its place, or a daily's medal does.
        if puzzle := table.state.puzzle:
            entries = standing.puzzle_figures(
                table, puzzle, table.state.score if self._ended else shown
            )
        elif table.state.limit:
            entries = [score_figure(table, shown), standing.pieces_figure(table.state)]
        else:
            entries = figures(table, shown, self._rivalry.rival)
        horizon = 0 if self._dice.scattering else math.inf
        return Scoreboard(entries, area=arrange(layout).scores, horizon=horizon)

    def hud_controls(self) -> Sequence[Control]:
        return [] if self.table.state.puzzle else [self._hammer.control()]

    def prompt(self, device: Device) -> str | None:
        table = self.table
        if not table.can_play:  # Over the scores, the result may lack the room to say why.
            terse = self._places and self._places.result.overlaps(self._places.scores)
            return FULL if self._ended and terse and table.state.is_endless else None
        if self._hammer.is_lifted and not isinstance(table.hint, Smash):
            return prompts.AIM_HAMMER
        return self._hand.refusal or prompts.prompt_for(table.state, table.hint, self._news, device)

    @property
    def warns(self) -> bool:
        state = self.table.state
        is_urgent = self._hand.refusal or self._hammer.is_lifted
        return bool(is_urgent) or not has_room(state.cells, state.piece)

    def more_rules(self) -> Sequence[str]:
        return prompts.more_rules(self.table.state)

    def result_is_best(self) -> bool:
        state = self.table.state
        return state.is_endless and self._rivalry.rival.is_beaten(state.score, self.table.assisted)

    def result_note(self) -> str | None:
        if puzzle := self.table.state.puzzle:
            return standing.puzzle_note(self.table, puzzle)
        state = self.table.state
        return self._rivalry.rival.remark(self.table, state.score) if state.is_endless else None

    def result_stars(self) -> Mapping[str, bool]:
        return standing.stars_earned(self.table)

    def result_button(self) -> str | None:
        return standing.way_on(self.table.state)

    def result_area(self, layout: Layout) -> Rect:
        """A solved board may be covered. One that was lost is left in sight, to be learnt from."""
        state, places = self.table.state, arrange(layout)
        if not state.puzzle:
            return places.result
        if state.is_solved:
            return layout.board
        shares_top = self.table.is_daily and places.scores.overlaps(layout.board)
        return places.scores.moved(0, UNDER_MEDAL * shares_top)

    def _draw_aim(self, ui: Ui, stage: Stage, style: Style) -> dict[int, int]:
        """A new hint lifts the hammer or puts it down, so that one press follows it."""
        hint, before, hammer = self.table.hint, self._hinted, self._hammer
        self._hinted = hint
        if hint and hint != before and hammer.is_lifted != isinstance(hint, Smash):
            hammer.toggle()
        if not hammer.is_lifted:
            return self._hand.draw_aim(ui, stage, style)
        hammer.draw(
            ui, stage, self._camera(), hint.cell if isinstance(hint, Smash) else self._hand.cursor
        )
        return {}

    def _end(self) -> None:
        table, is_solved = self.table, self.table.state.is_solved
        self._ended, self._story = True, standing.story_of(table)
        table.timeline.tween(PADS_SECONDS)  # The result waits until they have made way.
        table.sound("win" if is_solved else "over" if table.state.piece else "chime")
        table.rumble(1, 0.5)
        if is_solved:
            tray = self._placed().tray
            for x, aim in ((tray.x, 20), (tray.right, -20)):
                table.particles.confetti((x, tray.bottom), RAINBOW, count=70, aim=aim)

    def _placed(self) -> Places:
        assert self._places is not None
        return self._places

    def _camera(self) -> Camera:
        return self._placed().camera
