"""The layout editor."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace

from parlour import Control, Lobby, Rect, Ui, dotted, either, theme, widgets
from parlour_games.mahjong import library, tr
from parlour_games.mahjong.formats import grids
from parlour_games.mahjong.formats.draft import LONGEST_NAME
from parlour_games.mahjong.layout import Layout, tidy
from parlour_games.mahjong.pages import drawing_board, parts
from parlour_games.mahjong.sketch import Cell, Mirror, Sketch, verdict

SIZE = (1120, 600)
PORTRAIT_SIZE = (720, 640)
TOOLS_WIDTH = 272  # beside the grid
ROOMY_CELL = 40  # logical pixels; smaller cells bring the Zoom button
STATUS = 32  # logical pixels, which hold two small lines

TOOLS = (
    (either(tr("Adding tiles"), tr("Adding")), "plus"),
    (either(tr("Taking away"), tr("Taking")), "minus"),
)
STEPS = {
    (0, 0): tr("Whole steps"),
    (1, 0): tr("Half across"),
    (0, 1): tr("Half down"),
    (1, 1): tr("Half both"),
}
MIRRORS = {
    Mirror(): tr("No mirror"),
    Mirror(across=True): either(tr("Mirror sides"), tr("Mirror 2")),
    Mirror(across=True, down=True): either(tr("Mirror all"), tr("Mirror 4")),
}
PARTS = (tr("Zoom"), tr("Top left"), tr("Top right"), tr("Bottom left"), tr("Bottom right"))


class Editor:
    def __init__(
        self, lobby: Lobby, layout: Layout | None, close: Callable[[str | None], object]
    ) -> None:
        """Without a layout, it goes on with the last sketch. `close` hears of a saved layout."""
        self._desk, self._progress, self._close = lobby.desk, lobby.progress, close
        self._sketch = lobby.progress.get(Sketch)
        self._earlier: list[Sketch] = []
        self._removing, self._step, self._mirror, self._part = False, 0, 0, 0
        if layout:
            self._earlier += [self._sketch] * bool(self._sketch.places)
            self._sketch = Sketch.of(layout)

    def draw(self, ui: Ui) -> None:
        ui.back = partial(self._close, None)
        title = self._sketch.name or library.UNNAMED
        room = widgets.sheet(ui, title, *(PORTRAIT_SIZE if ui.portrait else SIZE))
        is_wide = room.w >= 900 and room.h >= 400
        if is_wide:
            tools, room = room.cut_right(TOOLS_WIDTH, 2 * theme.GAP)
        else:
            tools, room = room.cut_bottom(2 * (56 if room.h >= 480 else 48) + theme.GAP, 4)
        status, grid = room.cut_bottom(STATUS, 4)
        views = drawing_board.parts_of(self._sketch.grid)
        zooms = drawing_board.cell_width(views[0], grid) < ROOMY_CELL
        part, step = views[self._part * zooms], list(STEPS)[self._step]
        drawing_board.draw(ui, grid, self._sketch, part, step, self._press, removing=self._removing)
        self._draw_status(ui, status)
        (_draw_column if is_wide else _draw_rows)(ui, tools, self._controls(zooms))
        columns, rows = part
        ui.suggest(f"cell/{columns[len(columns) // 2]}-{rows[len(rows) // 2]}", part)

    def _controls(self, zooms: bool) -> list[Control]:
        is_playable, has_tiles = self._layout is not None, bool(self._sketch.places)
        step, mirror = list(STEPS.values())[self._step], list(MIRRORS.values())[self._mirror]
        zoom = Control("zoom", PARTS[self._part], "zoom", self._next_part, True, "redo")
        return [
            Control("tool", *TOOLS[self._removing], self._next_tool, True, "turn"),
            Control("step", step, "mahjong/half-step", self._next_step, True, "hold"),
            Control("mirror", mirror, "mahjong/mirror", self._next_mirror, True, "view"),
            *[zoom] * zooms,
            Control("undo", tr("Undo"), "undo", self._undo, bool(self._earlier), "undo"),
            Control("clear", tr("Clear"), "cross", partial(self._change, Sketch()), has_tiles),
            Control("name", tr("Name"), "mahjong/pencil", self._ask_name),
            Control("export", tr("Export"), "mahjong/export", self._export, is_playable),
            Control("save", tr("Save"), "check", self._save, is_playable, "hint"),
        ]

    def _draw_status(self, ui: Ui, rect: Rect) -> None:
        judged = verdict(self._sketch)
        if isinstance(judged, Layout):
            words = dotted(tr("This shape can be cleared"), parts.tile_count(len(judged)))
            icon, ink = "check", theme.CREAM
        elif self._sketch.places:
            words, icon, ink = judged, "cross", theme.GOLD
        else:
            words, icon, ink = (
                tr("Press a cell to lay a tile, and again to stack one."),
                "hint",
                theme.MUTED,
            )
        picture, line = rect.cut_left(24, theme.GAP)
        ui.icon(icon, picture.centre, ink, 20)
        ui.text(words, line, ink, size=theme.SMALL, align="left")

    @property
    def _layout(self) -> Layout | None:
        judged = verdict(self._sketch)
        return judged if isinstance(judged, Layout) else None

    def _press(self, cell: Cell) -> None:
        sketch = self._sketch
        if not sketch.places:
            sketch = replace(
                sketch, author=next(m.name for m in self._desk.members if m.is_playing)
            )
        edit = sketch.without_tile if self._removing else sketch.with_tile
        try:
            self._change(edit(cell, list(MIRRORS)[self._mirror]))
        except ValueError as error:
            self._desk.tell(str(error))

    def _change(self, sketch: Sketch) -> None:
        if sketch != self._sketch:
            self._earlier.append(self._sketch)
            self._keep(sketch)

    def _undo(self) -> None:
        self._keep(self._earlier.pop())

    def _keep(self, sketch: Sketch) -> None:
        self._sketch = sketch
        self._progress.update(Sketch, lambda _: sketch)

    def _next_tool(self) -> None:
        self._removing = not self._removing

    def _next_step(self) -> None:
        self._step = (self._step + 1) % len(STEPS)

    def _next_mirror(self) -> None:
        self._mirror = (self._mirror + 1) % len(MIRRORS)

    def _next_part(self) -> None:
        self._part = (self._part + 1) % len(PARTS)

    def _ask_name(self) -> None:
        self._desk.ask(
            tr("Name the layout"),
            tr("The name goes into an exported file too."),
            lambda name: self._change(replace(self._sketch, name=tidy(name))),
            text=self._sketch.name,
            longest=LONGEST_NAME,
        )

    def _export(self) -> None:
        if layout := self._layout:
            text = grids.write(layout.name, layout.author, layout.places)
            self._desk.export(layout.name or library.UNNAMED, ".layout", text.encode())

    def _save(self) -> None:
        if layout := self._layout:
            try:
                (option,) = library.add([layout], self._progress)
            except ValueError as error:
                self._desk.tell(str(error))
                return
            self._keep(Sketch())
            self._close(option)


def _draw_column(ui: Ui, room: Rect, controls: list[Control]) -> None:
    *ways, undo, clear, name, export, save = controls
    rows = [[way] for way in ways] + [[undo, clear], [name, export]]
    foot, room = room.cut_bottom(64, theme.GAP)
    height = min(room.h / len(rows) - theme.GAP, 56)
    for row in rows:
        line, room = room.cut_top(height, theme.GAP)
        _draw_buttons(ui, line, row)
    _draw_buttons(ui, foot, [save])


def _draw_rows(ui: Ui, room: Rect, controls: list[Control]) -> None:
    upper, lower = room.rows(2, theme.GAP)
    _draw_buttons(ui, upper, controls[:3])
    _draw_buttons(ui, lower, controls[3:])


def _draw_buttons(ui: Ui, row: Rect, controls: list[Control]) -> None:
    for control, rect in zip(controls, row.columns(len(controls), theme.GAP), strict=True):
        name, label, icon, press, enabled, shortcut = control
        is_main = name == "save"
        widgets.button(
            ui,
            name,
            rect,
            label,
            press,
            icon=icon,
            primary=is_main,
            enabled=enabled,
            shortcut=shortcut,
        )
