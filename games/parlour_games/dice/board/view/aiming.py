"""What the board shows of a placement before it is made."""

from functools import lru_cache

from parlour import Camera, Colour, Stage, Ui, theme
from parlour_games.dice import tr
from parlour_games.dice.board.grid import GAP, TURNS, Cells, Merged, Piece, covered, reach, settle
from parlour_games.dice.board.view.scenery import REST, centre_of, flat_on, put_die
from parlour_games.dice.view.styles import Style

FITS = Colour.hex("#7dffa0")
MISFITS = Colour.hex("#ff4040")
ON_DICE = 2 * REST + 0.09  # the height of a mark that lies on top of the dice


@lru_cache(maxsize=32)
def would_merge(cells: Cells, piece: Piece, cell: int, turn: int) -> dict[int, int]:
    """For each die that this placement would take, the cell that it would go to."""
    played = covered(cells, piece, cell, turn)
    steps = settle(cells, piece, played)[1] if played else []
    return {
        member: step.into if isinstance(step, Merged) else step.at
        for step in steps
        for member in step.group
        if cells[member]
    }


def why_not(cells: Cells, piece: Piece, cell: int) -> str:
    if cells[cell]:
        return tr("That cell is blocked") if cells[cell] == GAP else tr("That cell is taken")
    turns = any(covered(cells, piece, cell, turn) for turn in range(len(TURNS)))
    if turns:
        return tr("Turn the dice to fit there")
    if len(piece) > 2:
        return tr("There is no room for all three dice there")
    return tr("There is no room for both dice there")


def draw_ghost(
    stage: Stage,
    style: Style,
    piece: Piece,
    played: tuple[int, ...],
    colour: Colour,
    pressed: float = 0,
) -> None:
    for value, cell in zip(piece, played, strict=True):
        stage.tile(flat_on(cell, scale=1), colour, fill=0.45 + 0.3 * pressed)
        put_die(
            stage,
            style,
            value,
            centre_of(cell, REST * 0.7),
            scale=0.8 + 0.12 * pressed,
            opacity=0.82,
        )


def draw_misfit(
    ui: Ui,
    stage: Stage,
    camera: Camera,
    cells: Cells,
    piece: Piece,
    cell: int,
    turn: int,
    size: float,
) -> None:
    """Red cells, with a cross on what is in the way."""
    wanted = reach(len(piece), cell, turn)
    for each in (each for each in wanted if each is not None):
        height = ON_DICE if cells[each] else 0.02
        stage.tile(flat_on(each, height), MISFITS, fill=0.4 if cells[each] else 0.7)
        if cells[each] or (each == cell and None in wanted):
            badge = ui.window.middle(size, size)
            x, y = camera.project(centre_of(each, height))
            badge = badge._replace(x=x - size / 2, y=y - size / 2)
            ui.box(badge.inset(-2), theme.CREAM, radius=size)
            ui.box(badge, theme.NIGHT, radius=size)
            ui.icon("cross", badge.centre, theme.CREAM, size * 0.7)
