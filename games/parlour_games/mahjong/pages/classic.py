"""Setting up classic solitaire: a layout, and the best time on it."""

from functools import partial

from parlour import Lobby, Rect, Target, Ui, dotted, theme, widgets
from parlour_games.mahjong import library, tr
from parlour_games.mahjong.options import for_classic, is_classic
from parlour_games.mahjong.pages import parts
from parlour_games.mahjong.pages.layouts import LayoutPicker
from parlour_games.mahjong.times import Solitaire, best_words


class ClassicPage:
    def __init__(self, lobby: Lobby) -> None:
        self._lobby = lobby
        self._record = lobby.progress.get(Solitaire)
        self._under_way = next(filter(is_classic, lobby.unfinished), None)
        self.picker = LayoutPicker(lobby, self._record.layout)

    def draw(self, ui: Ui, room: Rect) -> None:
        buttons, room = room.cut_bottom(64 if room.h >= 400 else theme.BUTTON, theme.GAP)
        layout, name = library.find(self.picker.chosen), library.name_of(self.picker.chosen)
        best = self._record.best_on(layout.places)
        about = dotted(parts.tile_count(len(layout)), best_words(best) if best else None)
        label = tr("Layout: {name}", name=name)
        widgets.card(ui, Target("layouts", label, room, self.picker.open, value=about))
        line, picture = room.inset(theme.GAP).cut_bottom(32)
        parts.thumbnail(ui, picture, layout.places)
        ui.text(dotted(name, about), line, theme.CREAM)
        if self._under_way:
            resume, buttons = buttons.columns(2, theme.GAP)
            go_on = partial(self._lobby.resume, self._under_way)
            widgets.button(ui, "continue", resume, tr("Continue"), go_on, icon="forward")
        widgets.button(ui, "start", buttons, tr("Start"), self._start, icon="play", primary=True)

    def _start(self) -> None:
        self._lobby.options = {**self._lobby.options, **for_classic(self.picker.chosen)}
        self._lobby.start()
