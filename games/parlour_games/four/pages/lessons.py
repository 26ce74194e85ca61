"""The page of lessons, with a star on each that is done."""

from functools import partial

from parlour import Lobby, Ui, level_map, widgets
from parlour_games.four import tr
from parlour_games.four.course import EXERCISES
from parlour_games.four.pages import forms
from parlour_games.four.pages.pictures import draw_position
from parlour_games.four.progress import Record


class LessonPage:
    def __init__(self, lobby: Lobby) -> None:
        done, colour = lobby.progress.get(Record).lessons, lobby.options["colour"]
        self._levels = [
            level_map.Level(
                f"learn/{number}",
                number,
                each.title,
                partial(forms.start, lobby, lesson=str(number)),
                stars=int(number in done),
                picture=partial(draw_position, moves=each.moves, colour=colour),
                most_stars=1,
            )
            for number, each in enumerate(EXERCISES, start=1)
        ]

    def __call__(self, ui: Ui) -> None:
        room = widgets.sheet(ui, tr("Lessons"), 1040, 960 if ui.portrait else 420, binding="map")
        first = min(self._levels, key=lambda level: level.stars)
        level_map.draw_levels(ui, room, self._levels, first.id)
