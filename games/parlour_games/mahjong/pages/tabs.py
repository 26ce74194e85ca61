"""The sheet that holds Levels, Practice and Progress."""

from parlour import Lobby, Ui, theme, widgets
from parlour_games.mahjong import tr
from parlour_games.mahjong.options import is_classic, is_practice
from parlour_games.mahjong.pages.classic import ClassicPage
from parlour_games.mahjong.pages.level_map import LevelMap
from parlour_games.mahjong.pages.practice import Practice
from parlour_games.mahjong.pages.report import Report
from parlour_games.mahjong.progress import Record

TABS = {
    "levels": tr("Levels"),
    "practice": tr("Practice"),
    "progress": tr("Progress"),
    "classic": tr("Classic"),
}
SIZE = (880, 560)
PORTRAIT_SIZE = (720, 736)


class Tabs:
    def __init__(self, lobby: Lobby) -> None:
        self._tab = "practice" if is_practice(lobby.options) else "levels"
        self._tab = "classic" if is_classic(lobby.options) else self._tab
        self._practice, self._classic = Practice(lobby), ClassicPage(lobby)
        report = Report(
            lobby.progress.get(Record), int(lobby.options["level"]), self._practice.start
        )
        self._pages = {
            "levels": LevelMap(lobby).draw,
            "practice": self._practice.draw,
            "progress": report.draw,
            "classic": self._classic.draw,
        }

    def __call__(self, ui: Ui) -> None:
        size = PORTRAIT_SIZE if ui.portrait else SIZE
        for picker in (self._practice.picker, self._classic.picker):
            picker.notice_new_layouts()
            if picker.is_open:
                picker.draw(ui, size)
                return
        row, room = widgets.sheet(ui, tr("Math Mahjong"), *size).cut_top(theme.BUTTON, theme.GAP)
        widgets.choice(ui, "tab", row, TABS, self._tab, self._show)
        ui.suggest(f"tab/{self._tab}")
        self._pages[self._tab](ui, room)

    def _show(self, tab: str) -> None:
        self._tab = tab
