"""Who sits across the table, in the middle of the set-up page."""

from collections.abc import Callable

from parlour import Box, Camera, Rect, Stage, Target, Ui, dotted, pose, theme, toys, widgets
from parlour_games.four import tr, words
from parlour_games.four.board import Cell, Side
from parlour_games.four.cast import CAST
from parlour_games.four.pages import forms
from parlour_games.four.rating import Rating
from parlour_games.four.view import scenery
from parlour_games.four.view.figures import FIGURES
from parlour_games.four.view.kits import CLASSIC
from parlour_games.four.view.models import POST

TALL = 170  # logical pixels, from which a card has room for all its lines
TOY_AT, TOY_SIZE = (POST + 1.3, 0, 2.6), 2.0
_TOY = Box((TOY_AT[0] - 2.2, -0.3, 2.2), (TOY_AT[0] + 1.4, toys.BOX.high[1] * TOY_SIZE, 3))
_DISCS = tuple(
    (Cell(column, row), Side.YELLOW if (column + row) % 2 else Side.RED)
    for column, height in enumerate((0, 1, 2, 3, 3, 2, 1))
    for row in range(height)
)


def draw_rival(
    ui: Ui, rect: Rect, strength: int, rating: Rating, on_press: Callable[[], object]
) -> None:
    (name, style), results = CAST[strength], rating.against(strength)
    standing = dotted(
        words.strength_of(strength), words.results(*results) if any(results) else None
    )
    value = dotted(name, standing, style)
    widgets.card(ui, Target("opponents", tr("All opponents"), rect, on_press, value=value))
    stage, room = _picture(ui, rect, _TOY)
    place = pose(TOY_AT, turn=(0, -10, 0), scale=TOY_SIZE)
    toys.put_toy(stage, FIGURES[strength], place, look=(0, 0, 4), still=True)
    stage.shadow((TOY_AT[0], 0.012, TOY_AT[2]), (TOY_SIZE,) * 2, blur=0.7, still=True)
    is_tall = rect.h >= TALL
    room = room.middle(room.w, min(room.h, 200))
    top, room = room.cut_top(52 if is_tall else 32)
    ui.icon("forward", top.cut_right(28)[0].centre, theme.CREAM)
    size = theme.TITLE if is_tall else theme.HEADING
    ui.text(name, top.cut_right(32)[1], theme.CREAM, size=size, font="display", align="left")
    line, room = room.cut_top(28 if is_tall else 22, theme.GAP * is_tall)
    size = theme.BODY if is_tall else theme.SMALL
    ui.text(standing, line, theme.GOLD, size=size, font="display", align="left")
    ui.paragraph(style, room, theme.CREAM, size=size, align="left")


def draw_friend(ui: Ui, rect: Rect) -> Rect:
    """Returns the room in which to name them."""
    ui.box(rect, theme.NIGHT, radius=theme.CORNER)
    room = _picture(ui, rect, scenery.BOARD)[1]
    title, rest = room.middle(room.w, 2 * theme.BUTTON).rows(2)
    ui.text(forms.PLAYER_2, title, theme.CREAM, size=theme.HEADING, font="display")
    return rest


def _picture(ui: Ui, rect: Rect, subject: Box) -> tuple[Stage, Rect]:
    """The table in its room, on the left of a card, and the room that is left for words."""
    inside = rect.inset(theme.GAP)
    margin = 2 * theme.GAP if rect.h >= TALL else theme.GAP
    picture, rest = inside.cut_left(min(inside.h * 1.3, inside.w * (0.25 + margin / 80)), margin)
    stage = ui.stage(Camera.fit(subject, picture.inset(4), pitch=6), scenery.BACKDROP, picture)
    stage.repeat(scenery.put_table)
    stage.repeat(scenery.put_set, CLASSIC)
    stage.repeat(scenery.put_resting, CLASSIC, _DISCS)
    return stage, rest
