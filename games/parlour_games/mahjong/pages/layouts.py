"""Choosing a layout, among ours and those that were added, and the way to the editor."""

import math
from functools import partial

from msgspec.structs import replace

from parlour import (
    Lobby,
    Rect,
    Target,
    Ui,
    dotted,
    either,
    listed,
    theme,
    voiced,
    widgets,
)
from parlour_games.mahjong import library, tr
from parlour_games.mahjong.layout import Layout
from parlour_games.mahjong.library import Added
from parlour_games.mahjong.pages import parts
from parlour_games.mahjong.pages.editor import Editor
from parlour_games.mahjong.sketch import Sketch, can_edit
from parlour_games.mahjong.times import Solitaire, best_words

ADVICE = either(
    tr("Drop a .layout, .lay, .mah, .map or .zip file on the window to add its layouts."),
    tr("Drop a layout file here to add it."),
)
CELL = (200, 160)  # logical pixels that a layout likes to have
ONE_ROW = 800  # the width from which all the buttons share a row


def author_words(layout: Layout) -> str | None:
    return tr("by {author}", author=layout.author) if layout.author else None


class LayoutPicker:
    def __init__(self, lobby: Lobby, chosen: str, *, classic: bool = False) -> None:
        """For classic tiles, the layouts of a full set come first, and best times are shown."""
        self._lobby, self._progress = lobby, lobby.progress
        self._ours = tuple(dict.fromkeys(library.FULL_SETS * classic + library.OURS))
        self._times = self._progress.get(Solitaire) if classic else Solitaire()
        self._added = self._progress.get(Added).layouts
        self._first: int | None = None
        self._removed: str | None = None
        self._editor: Editor | None = None
        self._has_sketch = False
        self.chosen = chosen if chosen in (*self._added, *self._ours) else self._ours[0]
        self.is_open = False

    def open(self) -> None:
        self.is_open, self._first = True, None
        self._close_editor(None)

    def close(self) -> None:
        self.is_open = False

    def notice_new_layouts(self) -> None:
        """A file that is dropped while the pages are open becomes the choice."""
        before, self._added = self._added, self._progress.get(Added).layouts
        if self._added and self._added[0] not in before:
            self.chosen, self._first, self._removed = self._added[0], None, None
        elif self.chosen not in self._added + self._ours:  # The other picker has removed it.
            self.chosen = self._ours[0]

    def draw(self, ui: Ui, size: tuple[int, int]) -> None:
        if self._editor:
            self._editor.draw(ui)
            return
        ui.back = self.close
        room = widgets.sheet(ui, tr("Choose a layout"), *size)
        foot, room = room.cut_bottom(theme.BUTTON, theme.GAP)
        done, turner = foot.cut_right(136 if room.w >= ONE_ROW else foot.w / 3, theme.GAP)
        if room.w >= ONE_ROW:
            turner, tools = turner.cut_left(200, 3 * theme.GAP)
        else:
            tools, room = room.cut_bottom(theme.BUTTON, theme.GAP)
        advice, room = room.cut_bottom(24, 4)
        ui.text(ADVICE, advice, theme.MUTED, size=theme.SMALL)
        self._draw_page(ui, room, turner)
        self._draw_tools(ui, tools)
        widgets.button(ui, "done", done, tr("Done"), self.close, primary=True)

    def _draw_page(self, ui: Ui, room: Rect, turner: Rect) -> None:
        options = (*self._added, *self._ours)
        cells = parts.grid(room, max(int(room.w // CELL[0]), 3), max(int(room.h // CELL[1]), 2))
        if self._first is None:
            self._first = options.index(self.chosen)
        page = min(self._first, len(options) - 1) // len(cells)
        pages, start = math.ceil(len(options) / len(cells)), page * len(cells)
        for (number, option), cell in zip(enumerate(options[start:], start), cells, strict=False):
            self._draw_layout(ui, cell, number, option)

        def turn(step: int) -> None:
            self._first = (page + step) % pages * len(cells)

        printed = tr("{page} of {pages}", page=page + 1, pages=pages)
        spoken = tr("Page {page} of {pages}", page=page + 1, pages=pages)
        widgets.stepper(ui, "page", turner, voiced(printed, spoken), turn)

    def _draw_tools(self, ui: Ui, row: Rect) -> None:
        new, edit, remove = row.columns(3, theme.GAP)
        layout, begin = library.find(self.chosen), self._open_editor
        if self.chosen in library.OURS:
            layout = replace(layout, name="")  # What comes of it is the player's own.
        words = tr("Unsaved") if self._has_sketch else tr("New")
        widgets.button(ui, "new", new, words, partial(begin, None), icon="plus")
        widgets.button(
            ui,
            "edit",
            edit,
            tr("Edit"),
            partial(begin, layout),
            icon="mahjong/pencil",
            enabled=can_edit(layout),
        )
        if self.chosen in self._added:
            widgets.button(ui, "remove", remove, tr("Remove"), self._remove, icon="cross")
        elif self._removed:
            widgets.button(ui, "remove", remove, tr("Put back"), self._put_back, icon="undo")

    def _draw_layout(self, ui: Ui, rect: Rect, number: int, option: str) -> None:
        layout, label = library.find(option), library.name_of(option)
        tiles, best = parts.tile_count(len(layout)), self._times.best_on(layout.places)
        name = option if option in library.OURS else f"added-{number}"
        value = listed(tiles, author_words(layout), best_words(best) if best else None)
        choose = partial(setattr, self, "chosen", option)
        target = Target(f"layout/{name}", label, rect, choose, value=value)
        widgets.card(ui, target, marked=option == self.chosen)
        count, inside = rect.inset(theme.GAP).cut_bottom(18)
        if layout.author and rect.h >= CELL[1]:
            credit = count
            count, inside = inside.cut_bottom(18)
            ui.text(author_words(layout) or "", credit, theme.MUTED, size=theme.SMALL)
        title, picture = inside.cut_bottom(22, 2)
        parts.thumbnail(ui, picture, layout.places)
        ui.text(label, title, theme.CREAM, size=theme.SMALL, font="display")
        figures = dotted(best_words(best), tiles) if best else tiles
        ui.text(figures, count, theme.GOLD if best else theme.MUTED, size=theme.SMALL)
        if option == self.chosen:
            ui.icon("check", (rect.right - 20, rect.y + 20), theme.GOLD, 20)

    def _open_editor(self, layout: Layout | None) -> None:
        self._editor = Editor(self._lobby, layout, self._close_editor)

    def _close_editor(self, saved: str | None) -> None:
        self._editor, self._has_sketch = None, bool(self._progress.get(Sketch).places)
        if saved:
            self.chosen, self._first = saved, None

    def _remove(self) -> None:
        library.remove(self.chosen, self._progress)
        self._removed, self.chosen = self.chosen, self._ours[0]

    def _put_back(self) -> None:
        assert self._removed is not None
        library.add([library.find(self._removed)], self._progress)
