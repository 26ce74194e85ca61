"""The sheet that holds Levels, Practice and Progress."""

from parlour import Lobby, Ui, theme, widgets
from parlour_games.mahjong import tr
from parlour_games.mahjong.homework import Homework
from parlour_games.mahjong.options import is_classic, is_practice
from parlour_games.mahjong.pages.classic import ClassicPage
from parlour_games.mahjong.pages.grown_ups import GrownUps
from parlour_games.mahjong.pages.heat_maps import HeatMaps
from parlour_games.mahjong.pages.level_map import LevelMap
from parlour_games.mahjong.pages.parts import Drawing
from parlour_games.mahjong.pages.practice import Practice
from parlour_games.mahjong.pages.report import Report
from parlour_games.mahjong.progress import Record

TABS = {
    "levels": tr("Levels"),
    "practice": tr("Practice"),
    "progress": tr("Progress"),
    "classic": tr("Classic"),
}
GROWN_UPS = tr("Grown-ups")
SIZE = (880, 560)
PORTRAIT_SIZE = (720, 736)


class Tabs:
    def __init__(self, lobby: Lobby) -> None:
        self._lobby = lobby
        is_set = lobby.progress.get(Homework).is_waiting
        self._tab = "classic" if is_classic(lobby.options) else "levels"
        self._tab = "practice" if is_set or is_practice(lobby.options) else self._tab
        self._above: list[tuple[str, Drawing]] = []
        """The pages that lie over the tabs, each with its title."""
        self._practice, self._classic = Practice(lobby, self._show_tables), ClassicPage(lobby)
        record, level = lobby.progress.get(Record), int(lobby.options["level"])
        report = Report(record, level, self._practice.start_today, self._show_maps)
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
        if self._above:
            ui.back = self._close
            title, draw = self._above[-1]
            draw(ui, widgets.sheet(ui, title, *size))
            return
        row, room = widgets.sheet(ui, tr("Math Mahjong"), *size, binding="map").cut_top(
            theme.BUTTON, theme.GAP
        )
        adults, row = row.cut_right(168 if row.w >= 680 else theme.BUTTON, theme.GAP)
        widgets.choice(ui, "tab", row, TABS, self._tab, self._show)
        widgets.button(ui, "grown-ups", adults, GROWN_UPS, self._show_class, icon="player")
        ui.suggest(f"tab/{self._tab}")
        self._pages[self._tab](ui, room)

    def _show(self, tab: str) -> None:
        self._tab = tab

    def _open(self, title: str, draw: Drawing) -> None:
        self._above.append((title, draw))

    def _close(self) -> None:
        del self._above[-1:]

    def _show_tables(self) -> None:
        self._open(tr("Tables"), self._practice.draw_tables)

    def _show_maps(self) -> None:
        self._open(tr("Heat maps"), HeatMaps(self._lobby.progress).draw)

    def _show_class(self) -> None:
        page = GrownUps(self._lobby.desk, self._practice, self._open, self._close)
        self._open(GROWN_UPS, page.draw)
