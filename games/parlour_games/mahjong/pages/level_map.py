"""The levels of a world, with their topics, stars and best times."""

from functools import partial

from parlour import Lobby, Rect, Target, Ui, clock_time, either, listed, theme, widgets
from parlour_games.mahjong import library, tr
from parlour_games.mahjong.levels import LEVELS, levels_of, world_of
from parlour_games.mahjong.options import for_level, is_practice
from parlour_games.mahjong.pages import parts
from parlour_games.mahjong.progress import STARS, Record, stars_among

CONTINUE = either(tr("Continue"), tr("Go on"))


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
        target.value, target.state = self._standing(level, is_open), None if is_open else "locked"
        widgets.card(ui, target, marked=is_open and level == self._current)
        large = rect.w >= 200 and rect.h >= 150
        inside = rect.inset(*((16, 12) if large else (6, 8)))
        foot, inside = inside.cut_bottom(24)
        is_long = ui.text_width(title, parts.SMALLEST_TEXT) > inside.w
        name, picture = inside.cut_bottom(parts.TWO_LINES if large or is_long else 22)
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
            words = either(tr("Clear level {n}", n=level - 1), tr("Clear {n}", n=level - 1))
            words = ui.fitted(words, rect.w - 28)
            width = min(ui.text_width(words, theme.SMALL) + 25, rect.w - 4)
            lock, line = foot.middle(width, foot.h).cut_left(20, 4)
            ui.icon("lock", lock.centre, theme.MUTED, 18)
            ui.text(words, line, theme.MUTED, size=theme.SMALL)
            return
        note = CONTINUE if level == self._under_way else best and clock_time(best.seconds)
        side = 24 if large else 18
        stars, rest = foot.cut_left(STARS * side)
        for count, cell in enumerate(stars.columns(STARS)):
            earned = best and count < best.stars
            ui.icon(
                "star" if earned else "no star",
                cell.centre,
                theme.GOLD if earned else theme.MUTED,
                side,
            )
        if note:
            ui.text(note, rest.cut_right(4)[1], theme.CREAM, size=theme.SMALL, align="right")

    def _standing(self, level: int, is_open: bool) -> str:
        """What a card shows besides its topic, to be spoken."""
        number, best = tr("Level {n}", n=level), self._record.levels.get(level)
        if not is_open:
            return listed(number, tr("clear level {n} first", n=level - 1))
        return listed(
            number,
            stars_among(best.stars if best else 0, 1),
            tr("best time {time}", time=clock_time(best.seconds)) if best else None,
            tr("in progress") if level == self._under_way else None,
        )

    def _play(self, level: int) -> None:
        if level == self._under_way:
            self._lobby.resume(for_level(level))
        else:
            self._lobby.options = for_level(level)
            self._lobby.start()
