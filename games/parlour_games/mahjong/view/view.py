"""Math Mahjong on the table: choosing tiles, and what the game answers."""

import math
from collections.abc import Mapping, Sequence
from functools import partial
from itertools import permutations

from msgspec.structs import replace

from parlour import (
    Camera,
    Colour,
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
    clock_time,
    dotted,
    either,
    overshoot,
    theme,
)
from parlour_games.mahjong import tr, words
from parlour_games.mahjong.faces import SHAPES, answer, value_of
from parlour_games.mahjong.levels import LEVELS
from parlour_games.mahjong.progress import Attempt, Record, Shown, slips_allowed
from parlour_games.mahjong.recording import note_miss
from parlour_games.mahjong.rules import (
    ROUND_SECONDS,
    Board,
    Event,
    Match,
    Matched,
    Mismatch,
    Mismatched,
    Move,
    Shuffled,
    TimeUp,
)
from parlour_games.mahjong.view import models, remarks
from parlour_games.mahjong.view.blackboard import Blackboard
from parlour_games.mahjong.view.drawing import GLOW, put_frame, put_glow
from parlour_games.mahjong.view.finale import CONFETTI, PENTATONIC, Finale
from parlour_games.mahjong.view.hints import Hints
from parlour_games.mahjong.view.looks import TILE_LOOKS
from parlour_games.mahjong.view.missed import MissedFacts
from parlour_games.mahjong.view.orbit import Orbit
from parlour_games.mahjong.view.remarks import RIGHT, WRONG, Remark
from parlour_games.mahjong.view.scoreboard import figures, slips_note
from parlour_games.mahjong.view.targets import TileTargets
from parlour_games.mahjong.view.tiles import Tiles
from parlour_games.mahjong.view.turning import TURNED_PROMPT, TURNED_RULE, turning_for

STRIP = 44  # logical pixels, for the equations
STRIP_OVERLAP = 20  # logical pixels of it that are taken from the board

PROMPTS: dict[Device, str] = {
    "mouse": dotted(tr("Click two bright tiles of equal value"), tr("Drag to tilt")),
    "touch": dotted(tr("Tap two bright tiles of equal value"), tr("Pinch to zoom")),
    "keys": tr("{move} and {accept} choose two tiles of equal value"),
    "pad": tr("D-pad and {accept} choose two tiles of equal value"),
}
ZOOMED_PROMPTS: dict[Device, str] = {
    "mouse": tr("Drag to move the board"),
    "touch": tr("Drag to move the board"),
    "keys": tr("{tilt} to move the board"),
    "pad": tr("{tilt} to move the board"),
}


class MahjongView(View[Board, Move, Event]):
    prompts = PROMPTS

    def __init__(self, table: Table[Board, Move]) -> None:
        super().__init__(table)
        self._tiles = Tiles(table.timeline)
        self._orbit = Orbit(table.timeline)
        self._targets = TileTargets(self._tiles, self._press, self._orbit.reveal)
        self._hints = Hints(table, self._point_out)
        self._finale = Finale(table)
        self._offer_panel = remarks.OfferPanel()
        self._camera: Camera | None = None
        self._chosen: int | None = None
        self._blocked: int | None = None
        self._shown = Shown()
        self._blackboard = Blackboard()
        self._remark: Remark | None = None
        self._moves_open = 0
        self._attempt = Attempt()
        self._hide_timer = table.progress.get(Record).hide_timer
        self._tiles.become(table.state, at_once=True)

    def reset(self) -> None:
        table = self.table
        if table.history or table.seconds or table.reduced_motion:
            self._tiles.become(table.state)
        else:
            self._tiles.deal(table.state)
            table.sound("sweep")
        self._remark = None
        self._keep_shown_facts()
        self._board_changed()
        if not table.history:
            self._orbit.go_home()

    def show(self, events: Sequence[Event]) -> None:
        for event in events:
            match event:
                case Matched():
                    self._celebrate(event)
                case Mismatched():
                    self._refuse(event)
                    return  # The board is as it was, and so is any hint.
                case Shuffled(moved):
                    self._tiles.become(self.table.state)
                    self.table.sound("sweep")
                    self._remark = None
                    if moved:
                        self._say(tr("Tiles moved to open a way"), "shuffle", RIGHT)
        self._board_changed()
        if (level := self.table.state.level) and self._earns_stars and not self.table.can_play:
            self._finale.hear(level)
        if self.table.can_play and not self._moves_open:
            self._hints.let_read()

    def advance(self, seconds: float) -> None:
        table = self.table
        if table.state.is_timed and table.can_play and table.seconds >= ROUND_SECONDS:
            table.tick(TimeUp())
            self._tiles.choose(None)
            self._remark = None
            self._board_changed()

    def steer(self, steer: Steer) -> None:
        self._orbit.steer(steer)

    def hud_controls(self) -> Sequence[Control]:
        shuffle, hint = self._hints.controls()
        if self.table.state.is_over and (missed := self._attempt.missed):
            review = partial(self.table.open, MissedFacts(missed))
            hint = Control("missed", either(tr("Missed facts"), tr("Missed")), "eye", review)
        return [self._view_control(), shuffle, hint]

    def draw(self, ui: Ui, layout: Layout) -> None:
        table, board = self.table, self.table.state
        strip, area = layout.board.cut_bottom(STRIP_OVERLAP, 4)
        area = area.inset(0 if ui.portrait else theme.GAP, 0)  # Badges reach past their tiles.
        offer = self._hints.offer(self._moves_open)
        floor = remarks.place_offer(ui, layout.board, offer).y if offer else math.inf
        if not offer and self._blackboard.is_showing:
            floor = self._blackboard.place(ui, area).y
        covered = max(area.bottom + theme.GAP - floor, 0)
        look = TILE_LOOKS[table.look]
        self._tiles.set_out(turning_for(board.places, area, ui.window), look.bodies)
        camera = self._camera = self._orbit.camera(self._tiles.shown, area, covered)
        stage = ui.stage(camera, look.backdrop(table.ambient))
        self._tiles.draw(stage, still=not self._orbit.moving)
        self._targets.register(ui, stage, camera, board, self._chosen)
        self._mark_tiles(ui, stage)
        if self._chosen is not None:
            ui.back = partial(self._choose, None)
        on_table = ui.focus is None or ui.focus.startswith(("tile/", "again", "finale"))
        on_button = ui.device in ("keys", "pad") and not on_table
        if self._remark and not (offer or on_button):
            text, icon, colour, entrance, _ = self._remark
            remarks.draw(ui, strip._replace(h=STRIP), text, icon, colour, entrance.value)
        if board.is_over and (missed := self._attempt.missed) and not self._remark:
            remarks.draw_missed(ui, strip._replace(h=STRIP), missed)
        if pair := self._hints.pair:
            ui.announce(words.hint(board, pair))
        elif self._hints.tiles:
            ui.announce(words.clue(board, self._hints.tiles[0]))
        if not offer:
            self._blackboard.draw(ui, area)
        self._offer_panel.draw(ui, layout.board, offer)
        self._finale.draw(ui, area)

    def scoreboard(self, layout: Layout) -> Scoreboard:
        table, board = self.table, self.table.state
        entries = figures(
            board,
            layout.panel.w,
            daily=table.daily_label,
            moves=self._moves_open,
            run=0 if board.pairs_left in self._attempt.misses else board.run,
            seconds=None if self._hide_timer else table.seconds,
            flip_timer=self._flip_timer,
        )
        return Scoreboard(entries, horizon=0 if self._orbit.overflows else math.inf)

    def prompt(self, device: Device) -> str | None:
        if self._remark or not self.table.can_play or self._offer_panel.is_showing:
            return None
        if self.table.working:
            return tr("Looking for a way to clear the board")
        if self._hints.pair and self._chosen in self._hints.pair:
            return tr("Now the other tile with a bulb")
        if self._hints.pair and not self._in_view(self._hints.pair):
            return tr("Try the tile with a bulb, and the view moves to its pair")
        if self._hints.pair:
            return tr("Try the two tiles with a bulb")
        if self._hints.tiles:
            return either(
                tr("Work out the tile with a bulb, and find its equal"), tr("Find its equal")
            )
        if self._orbit.is_zoomed:
            return ZOOMED_PROMPTS[device]
        return TURNED_PROMPT if self._tiles.is_turned else self._prompt_for_matching(device)

    def more_rules(self) -> Sequence[str]:
        return (TURNED_RULE,) if self._tiles.is_turned else ()

    @property
    def warns(self) -> bool:
        """A hint is explained during a lesson too."""
        return bool(self._hints.tiles)

    def result_area(self, layout: Layout) -> Rect:
        """Above the last equation."""
        return layout.board.cut_bottom(STRIP_OVERLAP + theme.GAP)[1]

    def result_stars(self) -> Mapping[str, bool]:
        stars = self._attempt.stars(self.table.state)
        return words.star_reasons(stars) if self._earns_stars else {}

    def result_headline(self) -> str | None:
        return self._finale.reached.headline if self._finale.reached else None

    def result_note(self) -> str | None:
        if self._finale.reached:
            return self._finale.reached.note
        wrong = slips_note(self._attempt, slips_allowed(self.table.state), self._earns_stars)
        is_timeless = self._hide_timer or self.table.state.is_time_up
        return wrong if is_timeless else dotted(wrong, clock_time(self.table.seconds))

    def result_is_best(self) -> bool:
        return self._finale.beats_best

    def result_button(self) -> str | None:
        level = self.table.state.level
        onward = tr("Next world") if self._finale.reached else tr("Next level")
        return onward if level and level < len(LEVELS) else None

    @property
    def _earns_stars(self) -> bool:
        return bool(self.table.state.level) and not self.table.is_pinned

    def _prompt_for_matching(self, device: Device) -> str:
        return self.prompts[device]

    def _view_control(self) -> Control:
        if self._orbit.is_home:
            return Control("view", tr("Zoom"), "zoom", self._step_in, shortcut="view")
        return Control("view", tr("Fit view"), "fit", self._orbit.go_home, shortcut="view")

    def _mark_tiles(self, ui: Ui, stage: Stage) -> None:
        board, tiles = self.table.state, self._tiles
        for tile in self._hints.tiles:
            if tile != self._chosen:
                put_glow(stage, tiles.where(tile), 1)
                put_frame(stage, tiles.where(tile), GLOW)
            remarks.draw_badge(ui, self._rect(tile), "hint", GLOW, theme.NIGHT)
        if self._blocked is not None:
            for tile in board.shape.blockers(self._blocked, board.present):
                put_frame(stage, tiles.where(tile), WRONG)
            remarks.draw_badge(ui, self._rect(self._blocked), "lock", WRONG, theme.CREAM)
        for tile, other in permutations(self._remark.tiles if self._remark else (), 2):
            if board.faces[tile] in SHAPES:
                put_frame(stage, tiles.where(tile), WRONG)
            else:
                value = answer(board.faces[tile], beside=board.faces[other])
                remarks.draw_value(ui, self._rect(tile), words.face(value))

    def _press(self, tile: int) -> None:
        if not self.table.can_play:  # Tiles are left when the time is up.
            return
        if self._remark:
            self._remark = None if self._blocked is not None else self._remark._replace(tiles=())
        self._blocked = None if self._tiles.seen[tile].free else tile
        if self._blocked is not None:
            self._explain(tile)
        elif self._chosen is None or self._chosen == tile:
            self._choose(tile if self._chosen is None else None)
        else:
            self._try(self._chosen, tile)

    def _choose(self, tile: int | None) -> None:
        self._chosen = tile
        self._tiles.choose(tile)
        self.table.sound("tile", pitch=0.84 if tile is None else 1)
        self.table.rumble(0.15, 0.04)
        if (pair := self._hints.pair) and tile in pair:
            self._targets.move_cursor(pair[0] + pair[1] - tile)
            self._orbit.reveal(self._rect(self._targets.cursor))

    def _step_in(self) -> None:
        """On a hinted pair if there is one, or on its next tile if both cannot be shown."""
        pair = self._hints.tiles
        self._orbit.step_in([self._rect(t) for t in sorted(pair, key=self._targets.cursor.__ne__)])

    def _explain(self, tile: int) -> None:
        board = self.table.state
        if obstacle := board.shape.obstacle(tile, board.present):
            self._say(words.OBSTACLES[obstacle], "lock", WRONG)
        self._shake(*board.shape.blockers(tile, board.present))
        self.table.sound("refuse", volume=0.6)

    def _try(self, first: int, second: int) -> None:
        table, board = self.table, self.table.state
        if value_of(board.faces[first]) == value_of(board.faces[second]):
            left, run = board.pairs_left, self._attempt
            table.play(Match(first, second, left in run.misses, run.is_guessing(left)))
        else:
            table.tick(Mismatch(first, second))

    def _refuse(self, event: Mismatched) -> None:
        table = self.table
        if table.is_off_record:  # Nothing is recorded then, but a miss still ends a run.
            note_miss(table.notes, table.state, event.faces)
        self._attempt, self._chosen = table.notes.get(Attempt), None
        self._tiles.choose(None)
        self._shake(*event.tiles)
        self._say(words.mismatch(*event.faces), "cross", WRONG, event.tiles)
        table.sound("bump")
        self._shown = table.notes.get(Shown)
        self._follow_miss(event.faces)

    def _follow_miss(self, faces: Sequence[str]) -> None:
        self._blackboard.show_why(faces)
        if self._attempt.is_guessing(self.table.state.pairs_left):
            self._hints.help_unasked()

    def _celebrate(self, event: Matched) -> None:
        table, board = self.table, self.table.state
        was_guessed = self._attempt.is_guessing(board.pairs_left + 1)
        stuck = board.pairs_left and not board.open_pairs()
        for tile in event.tiles:
            at = self._rect(tile).centre
            if not stuck and not was_guessed:
                table.particles.confetti(at, CONFETTI, count=14, speed=620, seconds=1)
            table.particles.sparks(at, (GLOW, theme.CREAM), count=12)
        self._targets.cursor = event.tiles[1]
        self._tiles.take(event.tiles, board)
        self._say(words.equation(*event.faces), "check", RIGHT)
        table.sound("tile")
        table.sound("sparkle", pitch=2 ** (PENTATONIC[min(board.run, len(PENTATONIC)) - 1] / 12))
        table.rumble(0.3, 0.05)
        table.timeline.after(0.13, partial(table.rumble, 0.3, 0.05))
        if not board.pairs_left:
            table.timeline.after(0.5, self._finish)

    def _finish(self) -> None:
        self._orbit.go_home()
        self._finale.celebrate()
        if self._attempt.missed:
            self._remark = None

    def _board_changed(self) -> None:
        table, board = self.table, self.table.state
        self._chosen = self._blocked = None
        self._hints.forget()
        self._finale.forget()
        self._blackboard.wipe()
        self._moves_open = len(board.open_pairs())
        self._attempt, self._shown = table.notes.get(Attempt), table.notes.get(Shown)
        self._targets.free_cursor(board)

    def _keep_shown_facts(self) -> None:
        """Restarting a daily or a code gives a new run, with no notes, of the same deal."""
        notes, looks = self.table.notes, self._shown.looks
        if self.table.is_pinned and not looks <= notes.get(Shown).looks:
            notes.update(Shown, lambda shown: Shown(shown.looks | looks))

    def _point_out(self, tiles: Sequence[int]) -> None:
        if self._chosen not in tiles:
            self._chosen = None
            self._tiles.choose(None)
        self._blocked = None
        # Help that comes unasked leaves the last wrong pair to be read.
        if not (self._hints.method and self._attempt.is_guessing(self.table.state.pairs_left)):
            self._remark = None
        self._shown = self.table.notes.get(Shown)
        self._blackboard.show_how(self._hints.method)
        self._targets.move_cursor(next((tile for tile in tiles if tile != self._chosen), tiles[0]))
        if not self._in_view(tiles):
            self._orbit.go_home()

    def _in_view(self, tiles: Sequence[int]) -> bool:
        return all(self._orbit.shows(self._rect(tile)) for tile in tiles)

    def _shake(self, *tiles: int) -> None:
        if not self.table.reduced_motion:
            self._tiles.shake(*tiles)

    def _flip_timer(self) -> None:
        self._hide_timer = not self._hide_timer
        self.table.progress.update(Record, partial(replace, hide_timer=self._hide_timer))

    def _say(self, text: str, icon: str, colour: Colour, tiles: tuple[int, ...] = ()) -> None:
        entrance = self.table.timeline.tween(0.25, delay=-1 / 60, ease=overshoot)
        self._remark = Remark(text, icon, colour, entrance, tiles)

    def _rect(self, tile: int) -> Rect:
        """Of a tile's face, on the screen."""
        assert self._camera is not None
        x, y, z = self._tiles.where(tile)
        w, h, top = models.WIDTH / 2, models.HEIGHT / 2, z + models.THICKNESS
        return Rect.around(map(self._camera.project, ((x - w, y - h, top), (x + w, y + h, top))))
