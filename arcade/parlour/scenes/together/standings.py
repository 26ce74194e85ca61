"""How a Cup stands, what comes next in it, and at its end the podium."""

from collections.abc import Callable
from functools import cache

from parlour.core.rect import Rect
from parlour.gfx import shapes
from parlour.gfx.camera import Camera
from parlour.gfx.colour import Colour
from parlour.gfx.material import Backdrop, Material
from parlour.gfx.mesh import Mesh
from parlour.gfx.space import Box, pose
from parlour.play.cup import Cup
from parlour.play.duel import seat_of
from parlour.play.household import Household
from parlour.scenes.household.emblems import draw_emblem
from parlour.scenes.household.standings import PLACES
from parlour.scenes.scene import Scene, Stack
from parlour.toys import put_toy
from parlour.toys.cast import CAST, draw_figure
from parlour.ui import theme, widgets
from parlour.ui.theme import CREAM, GAP, GOLD, MUTED
from parlour.ui.ui import Ui
from parlour.words import dotted, either, listed, numeral, tr

WALL = Backdrop(Colour.hex("#6a4fc0"), Colour.hex("#1c1836"), rays=0.5)
STEP_WIDTH = 1.9
STEP_HEIGHTS = (1.5, 1.1, 0.8, 0.55)  # by place
PLAIN_STEP = Colour.hex("#8f86c4")


class CupScene(Scene):
    is_overlay = True

    def __init__(
        self, stack: Stack, household: Household, cup: Cup, play: Callable[[], object]
    ) -> None:
        super().__init__(stack)
        self._cup, self._play, self._modes = cup, play, household.registry.modes
        self._seats = [seat_of(household, entrant) for entrant in cup.entrants]
        self._order = sorted(range(len(self._seats)), key=cup.places.__getitem__)

    def draw(self, ui: Ui) -> None:
        cup, bout = self._cup, self._cup.next_bout
        title = (
            self._champions()
            if bout is None
            else tr("Cup: game {n} of {games}", n=bout.game + 1, games=len(cup.modes))
        )
        button, room = widgets.sheet(ui, title, 640, 448, binding="book").cut_bottom(56, GAP)
        if bout is None:
            self._draw_podium(ui, room)
            widgets.button(ui, "done", button, tr("Done"), self.back, primary=True)
        else:
            coming, room = room.cut_bottom(56, GAP)
            self._draw_table(ui, room)
            first, second = (self._seats[player].name for player in bout.players)
            mode = self._modes.get(bout.mode)
            picture, words = coming.cut_left(56, GAP)
            if mode:
                draw_emblem(ui, picture.middle(44, 44), mode.emblem)
            top, below = words.rows(2)
            ui.text(
                tr("Next: {game}", game=mode.title if mode else bout.mode),
                top,
                GOLD,
                font="display",
                align="left",
            )
            ui.text(
                tr("{first} against {second}", first=first, second=second),
                below,
                CREAM,
                align="left",
            )
            widgets.button(ui, "play", button, tr("Play"), self._play, icon="play", primary=True)
        ui.suggest("play" if bout else "done")
        ui.announce(
            dotted(
                *(
                    listed(
                        tr("Place {number}", number=cup.places[p]),
                        self._seats[p].name,
                        self._points(p),
                    )
                    for p in self._order
                )
            )
        )

    def _points(self, player: int) -> str:
        return tr.plural("{n} point", "{n} points", self._cup.points[player])

    def _champions(self) -> str:
        first = [
            s.name for s, place in zip(self._seats, self._cup.places, strict=True) if place == 1
        ]
        return tr("The Cup is shared!") if first[1:] else tr("{name} wins the Cup!", name=first[0])

    def _draw_table(self, ui: Ui, room: Rect) -> None:
        rows = room.middle(room.w, min(room.h, 76 * len(self._order))).rows(len(self._order), 4)
        with ui.quiet():
            for player, row in zip(self._order, rows, strict=True):
                ui.box(row, theme.NIGHT, radius=theme.CORNER)
                place, rest = row.inset(GAP, 2).cut_left(32)
                picture, rest = rest.cut_left(rest.h, GAP)
                points, name = rest.cut_right(160)
                ui.text(numeral(self._cup.places[player]), place, MUTED, font="display")
                draw_figure(ui, picture, self._seats[player].figure)
                ui.text(self._seats[player].name, name, CREAM, font="display", align="left")
                ui.text(
                    self._points(player), points.inset(GAP, 0), GOLD, font="display", align="right"
                )

    def _draw_podium(self, ui: Ui, room: Rect) -> None:
        first, second, *rest = self._order
        row, (names, picture) = [second, first, *rest], room.cut_bottom(48, 4)
        subject = Box(
            (-STEP_WIDTH / 2, 0, -0.7), (STEP_WIDTH * (len(row) - 0.5), STEP_HEIGHTS[0] + 2.6, 0.7)
        )
        camera = Camera.fit(subject, picture.inset(GAP), pitch=8)
        stage = ui.stage(camera, WALL, picture)
        with ui.quiet():
            for at, player in enumerate(row):
                x, place, seat = STEP_WIDTH * at, self._cup.places[player], self._seats[player]
                height, metal = STEP_HEIGHTS[place - 1], (*PLACES, PLAIN_STEP)[place - 1]
                stage.put(_step(height), pose((x, height / 2, 0)), Material(metal), still=True)
                stage.label(
                    numeral(place), pose((x, height / 2, 0.71), scale=0.55), theme.NIGHT, still=True
                )
                put_toy(
                    stage,
                    CAST[seat.figure].toy,
                    pose((x, height, 0)),
                    look=(0, 0, 8 * (place == 1)),
                    still=True,
                )
                left, right = (
                    camera.project((x + side * STEP_WIDTH / 2, 0, 0))[0] for side in (-1, 1)
                )
                name, points = Rect(left, names.y, right - left, names.h).rows(2)
                ui.text(seat.name, name.middle(name.w, 32), CREAM, font="display")
                ui.text(
                    either(self._points(player), numeral(self._cup.points[player])),
                    points,
                    GOLD,
                    size=theme.SMALL,
                )
        ui.corners(picture, theme.PANEL, theme.CORNER)


@cache
def _step(height: float) -> Mesh:
    return shapes.rounded_box((STEP_WIDTH - 0.1, height, 1.4), 0.08)
