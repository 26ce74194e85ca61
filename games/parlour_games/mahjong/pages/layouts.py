"""Choosing a layout for a practice, among ours and those that were added."""

import math
from functools import partial

from parlour import Lobby, Rect, Target, Ui, either, theme, voiced, widgets
from parlour_games.mahjong import library, tr
from parlour_games.mahjong.library import Added
from parlour_games.mahjong.pages import parts

ADVICE = either(
    tr("Drop a .layout or .lay file on the window to add your own."),
    tr("Drop a layout file here to add it."),
)


class LayoutPicker:
    def __init__(self, lobby: Lobby, chosen: str) -> None:
        self._progress = progress = lobby.progress
        self._added = progress.get(Added).layouts
        self._first: int | None = None
        self._removed: str | None = None
        self.chosen = chosen if chosen in (*self._added, *library.OURS) else library.OURS[0]
        self.is_open = False

    def open(self) -> None:
        self.is_open, self._first = True, None

    def close(self) -> None:
        self.is_open = False

    def notice_new_layouts(self) -> None:
        """A file that is dropped while the pages are open becomes the choice."""
        before, self._added = self._added, self._progress.get(Added).layouts
        if self._added and self._added[0] not in before:
            self.chosen, self._first, self._removed = self._added[0], None, None

    def draw(self, ui: Ui, size: tuple[int, int]) -> None:
        ui.back = self.close
        room = widgets.sheet(ui, tr("Choose a layout"), *size)
        options = (*self._added, *library.OURS)
        buttons, room = room.cut_bottom(theme.BUTTON, theme.GAP)
        advice, room = room.cut_bottom(24, 4)
        ui.text(ADVICE, advice, theme.MUTED, size=theme.SMALL)
        cells = parts.grid(room, max(int(room.w // 200), 3), max(int(room.h // 160), 2))
        if self._first is None:
            self._first = options.index(self.chosen)
        page, pages = (
            min(self._first, len(options) - 1) // len(cells),
            math.ceil(len(options) / len(cells)),
        )
        for (number, option), cell in zip(
            list(enumerate(options))[page * len(cells) :], cells, strict=False
        ):
            self._draw_layout(ui, cell, number, option)

        earlier, rest = buttons.cut_left(theme.BUTTON + 16, theme.GAP)
        count, rest = rest.cut_left(56, theme.GAP)
        later, rest = rest.cut_left(theme.BUTTON + 16, theme.GAP)
        for name, label, rect, icon, step in (
            ("previous", tr("Previous"), earlier, "back", -1),
            ("next", tr("Next"), later, "forward", 1),
        ):
            turn = partial(setattr, self, "_first", (page + step) % pages * len(cells))
            widgets.button(ui, f"page/{name}", rect, label, turn, icon=icon)
        numbers = {"page": page + 1, "pages": pages}
        printed, spoken = (
            tr("{page} of {pages}", **numbers),
            tr("Page {page} of {pages}", **numbers),
        )
        ui.text(voiced(printed, spoken), count, theme.MUTED, size=theme.SMALL)
        extra, done = rest.cut_right(min(rest.w, 400))[0].columns(2, theme.GAP)
        if self.chosen in self._added:
            widgets.button(ui, "remove", extra, tr("Remove"), self._remove)
        elif self._removed:
            widgets.button(ui, "remove", extra, tr("Put back"), self._put_back)
        widgets.button(ui, "done", done, tr("Done"), self.close, primary=True)

    def _draw_layout(self, ui: Ui, rect: Rect, number: int, option: str) -> None:
        layout, label = library.find(option), library.name_of(option)
        tiles = parts.tile_count(len(layout))
        name = option if option in library.OURS else f"added-{number}"
        choose = partial(setattr, self, "chosen", option)
        target = Target(f"layout/{name}", label, rect, choose, value=tiles)
        widgets.card(ui, target, marked=option == self.chosen)
        count, inside = rect.inset(theme.GAP).cut_bottom(18)
        title, picture = inside.cut_bottom(22, 2)
        parts.thumbnail(ui, picture, layout.places)
        ui.text(label, title, theme.CREAM, size=theme.SMALL, font="display")
        ui.text(tiles, count, theme.MUTED, size=theme.SMALL)
        if option == self.chosen:
            ui.icon("check", (rect.right - 20, rect.y + 20), theme.GOLD, 20)

    def _remove(self) -> None:
        library.remove(self.chosen, self._progress)
        self._removed, self.chosen = self.chosen, library.OURS[0]
        self._added = self._progress.get(Added).layouts

    def _put_back(self) -> None:
        assert self._removed is not None
        library.add(library.find(self._removed), self._progress)
