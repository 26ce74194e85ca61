"""The levels of a world, with their topics, stars and best times."""

from functools import partial

from parlour import Lobby, Rect, Ui, clock_time, either, level_map, voiced
from parlour_games.mahjong import library, tr
from parlour_games.mahjong.levels import LEVELS, WORLDS, levels_of, world_of
from parlour_games.mahjong.options import for_level
from parlour_games.mahjong.pages import parts
from parlour_games.mahjong.progress import Record
from parlour_games.mahjong.starting import slot

CONTINUE = either(tr("Continue"), tr("Go on"))


class LevelMap:
    def __init__(self, lobby: Lobby) -> None:
        self._lobby = lobby
        self._record = lobby.progress.get(Record)
        under_way = (int(each["level"]) for each in lobby.unfinished if slot(each) == "main")
        self._under_way = next(under_way, None)
        self._current = self._under_way or int(lobby.options["level"])
        if not self._under_way and self._current in self._record.levels:
            self._current = min(self._current + 1, len(LEVELS))
        self._world = world_of(self._current)

    def draw(self, ui: Ui, room: Rect) -> None:
        choose = partial(setattr, self, "_world")
        room = level_map.choose_world(ui, room, WORLDS, self._world, choose)
        levels = [self._level(number) for number in levels_of(self._world)]
        level_map.draw_levels(ui, room, levels, f"level/{self._current}")

    def _level(self, number: int) -> level_map.Level:
        (_, title, layout), best = LEVELS[number - 1], self._record.levels.get(number)
        is_under_way = number == self._under_way
        lock = either(tr("Clear level {n}", n=number - 1), tr("Clear {n}", n=number - 1))
        time = clock_time(best.seconds) if best else ""
        return level_map.Level(
            f"level/{number}",
            number,
            title,
            partial(self._play, number),
            best.stars if best else 0,
            CONTINUE if is_under_way else time and voiced(time, tr("best time {time}", time=time)),
            None if is_under_way or self._record.is_open(number) else lock,
            partial(parts.thumbnail, places=library.find(layout).places),
        )

    def _play(self, level: int) -> None:
        if level == self._under_way:
            self._lobby.resume(for_level(level))
        else:
            self._lobby.options = for_level(level)
            self._lobby.start()
