"""The Journey's map, from which the endless game is a press away too."""

from functools import partial

from parlour import Lobby, Rect, Ui, either, level_map, theme, widgets
from parlour_games.dice import tr
from parlour_games.dice.board.grid import CELLS, EMPTY, GAP, JEWEL, SIDE, STONE, is_frozen, place_of
from parlour_games.dice.board.options import ENDLESS, for_level, level_of
from parlour_games.dice.board.progress import Journey
from parlour_games.dice.board.puzzles.journey import LEVELS, levels_of, setting_of, world_of
from parlour_games.dice.board.puzzles.names import WORLDS, level_name
from parlour_games.dice.board.puzzles.puzzle import MOST_STARS
from parlour_games.dice.board.view.scenery import COLOURS, ICE_BLUE, WORLD_FELTS

JOURNEY = tr("Journey")
SIZE = (1100, 900)


class JourneyPage:
    def __init__(self, lobby: Lobby) -> None:
        self._lobby, self._journey = lobby, lobby.progress.get(Journey)
        self._begun = max(map(level_of, lobby.unfinished), default=0)
        self._current = self._begun or self._journey.furthest
        self._world = world_of(self._current)

    def __call__(self, ui: Ui) -> None:
        room = widgets.sheet(ui, JOURNEY, *SIZE, binding="map")
        foot, room = room.cut_bottom(theme.BUTTON, theme.GAP)
        names = [world.name for world in WORLDS]
        room = level_map.choose_world(ui, room, names, self._world, self._turn_to)
        levels = [self._card(level) for level in levels_of(self._world)]
        level_map.draw_levels(ui, room, levels, f"level/{self._current}")

        button, foot = foot.cut_right(min(foot.w / 2, 240), theme.GAP)
        endless = partial(self._play, ENDLESS)
        widgets.button(ui, "endless", button, tr("Endless game"), endless, icon="die")
        star, line = foot.cut_left(32, theme.GAP / 2)
        earned, most = sum(self._journey.stars.values()), MOST_STARS * len(LEVELS)
        total = tr.plural("{earned} of {n} star", "{earned} of {n} stars", most, earned=earned)
        ui.icon("star", star.centre, theme.GOLD)
        ui.text(total, line, theme.GOLD, font="display", align="left")

    def _card(self, level: int) -> level_map.Level:
        is_open = level <= self._journey.furthest or level == self._begun
        par = tr("Par {n}", n=setting_of(level).puzzle.par)
        return level_map.Level(
            f"level/{level}",
            level,
            level_name(level),
            partial(self._play, for_level(level)),
            self._journey.stars.get(level, 0),
            either(tr("Continue"), par) if level == self._begun else par,
            None if is_open else tr("Solve {n}", n=level - 1),
            lambda ui, rect: ui.repeat(_draw_board, rect, level),
        )

    def _turn_to(self, world: int) -> None:
        self._world = world

    def _play(self, options: dict[str, str]) -> None:
        if options in self._lobby.unfinished:
            self._lobby.resume(options)
        else:
            self._lobby.options.update(options)
            self._lobby.start()


def _draw_board(ui: Ui, rect: Rect, level: int) -> None:
    """A level's opening board, in small."""
    cells, felt = setting_of(level).cells, WORLD_FELTS[world_of(level) - 1]
    side = min(rect.w, rect.h) / SIDE
    corner = rect.middle(side * SIDE, side * SIDE)
    for cell in (cell for cell in CELLS if cells[cell] != GAP):
        (column, row), value = place_of(cell), cells[cell]
        place = Rect(corner.x + column * side, corner.y + row * side, side, side).inset(side / 16)
        ui.box(place, felt.mix(theme.CREAM, 0.08), radius=side / 6)
        if is_frozen(value):
            ui.box(place, ICE_BLUE, radius=side / 6)
        if value == JEWEL:
            ui.icon("diamond", place.centre, COLOURS[JEWEL], side)
        elif value != EMPTY:
            inset = side / (5 if is_frozen(value) else 12)
            ui.box(place.inset(inset), COLOURS[value], radius=side / (2 if value == STONE else 6))
