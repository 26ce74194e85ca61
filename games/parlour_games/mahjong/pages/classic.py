"""Setting up classic solitaire: a layout, and the best time on it."""

from functools import partial

from parlour import Camera, Lobby, Rect, Stage, Target, Ui, dotted, listed, theme, widgets
from parlour_games.mahjong import library, tr
from parlour_games.mahjong.options import for_classic, is_classic
from parlour_games.mahjong.pages import parts
from parlour_games.mahjong.pages.layouts import LayoutPicker, author_words
from parlour_games.mahjong.shape import Place
from parlour_games.mahjong.tileset import FAMILIES
from parlour_games.mahjong.times import Solitaire, best_words
from parlour_games.mahjong.view import models, overhang
from parlour_games.mahjong.view.drawing import put_shadow, put_tile

FACE_STRIDE = 11  # through the set, so that neighbours in the picture differ


class ClassicPage:
    def __init__(self, lobby: Lobby) -> None:
        self._lobby = lobby
        self._record = lobby.progress.get(Solitaire)
        self._under_way = next(filter(is_classic, lobby.unfinished), None)
        self.picker = LayoutPicker(lobby, self._record.layout, classic=True)

    def draw(self, ui: Ui, room: Rect) -> None:
        height = 64 if room.h >= 400 else theme.BUTTON
        buttons, room = room.cut_bottom(height, theme.GAP)
        card, picture = room.cut_bottom(64, theme.GAP)
        _draw_board(ui, picture, library.find(self.picker.chosen).places)
        self._draw_layout(ui, card)
        if self._under_way:
            resume, buttons = buttons.columns(2, theme.GAP)
            go_on = partial(self._lobby.resume, self._under_way)
            widgets.button(ui, "continue", resume, tr("Continue"), go_on, icon="forward")
        widgets.button(ui, "start", buttons, tr("Start"), self._start, icon="play", primary=True)

    def _draw_layout(self, ui: Ui, rect: Rect) -> None:
        layout, name = library.find(self.picker.chosen), library.name_of(self.picker.chosen)
        best = self._record.best_on(layout.places)
        time = best_words(best) if best else tr("No time yet")
        about = parts.tile_count(len(layout)), time, author_words(layout)
        label = tr("Layout: {name}", name=name)
        widgets.card(ui, Target("layouts", label, rect, self.picker.open, value=listed(*about)))
        arrow, words = rect.inset(2 * theme.GAP, theme.GAP).cut_right(32)
        upper, lower = words.rows(2)
        ui.text(label, upper, theme.CREAM, font="display", align="left")
        ui.text(dotted(*about), lower, theme.MUTED, size=theme.SMALL, align="left")
        ui.icon("forward", arrow.centre, theme.CREAM)

    def _start(self) -> None:
        self._lobby.options = {**self._lobby.options, **for_classic(self.picker.chosen)}
        self._lobby.start()


def _draw_board(ui: Ui, rect: Rect, places: tuple[Place, ...]) -> None:
    lean = overhang.lean_for(places)
    camera = Camera.fit(models.bounds_of(places), rect.inset(theme.GAP), lean=lean)
    ui.stage(camera, models.backdrop(0), rect).repeat(_put_tiles, places)
    ui.corners(rect, theme.PANEL, theme.CORNER)


def _put_tiles(stage: Stage, places: tuple[Place, ...]) -> None:
    faces = list(FAMILIES)
    for number, (x, y, z) in enumerate(places):
        face = "" if (x, y, z + 1) in places else faces[number * FACE_STRIDE % len(faces)]
        put_tile(
            stage, models.base_of((x, y, z)), face, models.FREE, True, body=models.layer_colour(z)
        )
        put_shadow(stage, models.base_of((x, y, z)), True)
