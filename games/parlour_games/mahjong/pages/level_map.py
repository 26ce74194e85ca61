"""The levels of a world, with their topics, stars and best times."""

from functools import partial

from parlour import Lobby, Rect, Target, Ui, theme, widgets
from parlour_games.mahjong import library
from parlour_games.mahjong.levels import LEVELS, levels_of, world_of
from parlour_games.mahjong.options import for_level, is_practice
from parlour_games.mahjong.pages import parts
from parlour_games.mahjong.progress import STARS, Record, clock_time


class LevelMap:
    def __init__(self, lobby: Lobby) -> None:
        self._lobby = lobby
        self._record = lobby.progress.get(Record)
        under_way = (int(each["level"]) for each in lobby.unfinished if not is_practice(each))
        self._under_way = next(under_way, None)
        self._current = self._under_way or int(lobby.options["level"])
        if not self._under_way and self._current in self._record.levels:
            self._current = min(self._current + 1, len(LEVELS))
        self._world = world_of(self._current)

    def draw(self, ui: Ui, room: Rect) -> None:
        room = parts.choose_world(ui, room, self._world, partial(setattr, self, "_world"))
        cells = parts.grid(room, *((3, 2) if room.w > room.h else (2, 3)))
        for level, cell in zip(levels_of(self._world), cells, strict=True):
            self._draw_level(ui, cell, level)
        ui.suggest(f"level/{self._current}")

    def _draw_level(self, ui: Ui, rect: Rect, level: int) -> None:
        title, best = LEVELS[level - 1].title, self._record.levels.get(level)
        is_open = self._record.is_open(level) or level == self._under_way
        target = Target(f"level/{level}", title, rect, partial(self._play, level), is_open)
        widgets.card(ui, target, marked=is_open and level == self._current)
        large = rect.w >= 200 and rect.h >= 150
        inside = rect.inset(*((16, 12) if large else (6, 8)))
        foot, inside = inside.cut_bottom(24)
        name, picture = inside.cut_bottom(32 if large else 22)
        ink = theme.CREAM if is_open else theme.MUTED
        size = theme.BODY if large else theme.SMALL
        ui.text(title, name, ink, size=size, font="display" if large else "body")
        number = picture.cut_top(28)[0].inset(0 if large else 6, 0)
        ui.text(
            str(level),
            number,
            ink,
            size=theme.HEADING if large else size,
            font="display",
            align="left",
        )
        with ui.faded(1 if is_open else 0.3):
            places = library.find(LEVELS[level - 1].layout).places
            parts.thumbnail(ui, picture.inset(36 if large else 28, 2), places)
        if not is_open:
            words = f"Clear level {level - 1}"
            lock, line = foot.middle(ui.text_width(words, theme.SMALL) + 25, foot.h).cut_left(20, 4)
            ui.icon("lock", lock.centre, theme.MUTED, 18)
            ui.text(words, line, theme.MUTED, size=theme.SMALL)
            return
        note = "Continue" if level == self._under_way else best and clock_time(best.seconds)
        side = 24 if large else 18
        stars = foot.cut_left(STARS * side)[0]
        for count, cell in enumerate(stars.columns(STARS)):
            earned = best and count < best.stars
            ui.icon(
                "star" if earned else "no star",
                cell.centre,
                theme.GOLD if earned else theme.MUTED,
                side,
            )
        if note:
            ui.text(note, foot.inset(4, 0), theme.CREAM, size=theme.SMALL, align="right")

    def _play(self, level: int) -> None:
        if level == self._under_way:
            self._lobby.resume(for_level(level))
        else:
            self._lobby.options = for_level(level)
            self._lobby.start()
