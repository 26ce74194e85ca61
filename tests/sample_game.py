"""A game of carrying a cube from pad to pad. It uses what Four in a Row does not."""

from dataclasses import replace
from functools import partial

from msgspec import Struct

from parlour import (
    Backdrop,
    Box,
    Camera,
    Colour,
    Game,
    IllegalMove,
    Material,
    Mode,
    Outcome,
    Rng,
    View,
    pose,
    shapes,
    widgets,
)

PADS = 4
GOAL = 1000
CUBE = shapes.rounded_box((1, 1, 1), 0.15)


class Position(Struct, frozen=True):
    pad: int
    score: int
    rng: Rng


class Carry(Struct, frozen=True, tag=True):
    pad: int


class Finish(Struct, frozen=True, tag=True):
    pass


class SampleRules:
    def start(self, options, seed):
        return Position(0, 0, Rng.seeded(seed))

    def moves(self, state):
        carries = [Carry(pad) for pad in range(PADS) if pad != state.pad]
        return [] if self.outcome(state) else [*carries, Finish()]

    def apply(self, state, move):
        if move not in self.moves(state):
            raise IllegalMove("not now")
        if isinstance(move, Finish):
            return Position(state.pad, GOAL, state.rng), ()
        points, rng = state.rng.below(3)
        return Position(move.pad, state.score + points, rng), (move,)

    def outcome(self, state):
        return Outcome("finished", "Done", score=state.score) if state.score >= GOAL else None


class SampleView(View):
    latest = None

    def __init__(self, table):
        super().__init__(table)
        self.steers, self.refusals = [], 0
        SampleView.latest = self

    def steer(self, steer):
        self.steers.append(steer)

    def refuse(self):
        self.refusals += 1

    def put_down(self, target):
        if (
            target.startswith("pad/")
            and (move := Carry(int(target[4:]))).pad != self.table.state.pad
        ):
            self.table.play(move)

    def draw(self, ui, layout):
        camera = Camera.fit(Box((-1, 0, -3), (7, 2, 1)), layout.board, pitch=60)
        stage = ui.stage(camera, Backdrop(Colour.hex("#336655"), Colour.hex("#112211")))
        for pad in range(PADS):
            felt = Material(Colour.hex("#22884a"), "felt", gloss=0)
            stage.put(CUBE, pose((2 * pad, 0, 0), scale=(1.6, 0.2, 1.6)), felt, still=True)
            box = Box((2 * pad - 0.8, 0, -0.8), (2 * pad + 0.8, 0.1, 0.8))
            ui.piece(
                f"pad/{pad}", "Pad", box, camera, enabled=pad != PADS - 1, on_refuse=self.refuse
            )
        x = 2 * self.table.state.pad
        look = ui.piece(
            "cube",
            "Cube",
            Box((x - 0.5, 0, -2.5), (x + 0.5, 1, -1.5)),
            camera,
            on_drop=self.put_down,
        )
        stage.put(CUBE, pose((x, 0.5 + look.carried, -2)), Material(Colour.hex("#ccccdd"), "metal"))
        ui.suggest("cube")
        top, rest = layout.panel.cut_top(48, 8)
        widgets.button(ui, "finish", top, "Finish", partial(self.table.play, Finish()))
        widgets.button(ui, "about", rest.cut_top(48)[0], "About", partial(self.table.open, about))


def about(ui):
    widgets.sheet(ui, "About the sample", 300, 100)


MODE = Mode(
    id="sample",
    title="Sample",
    rules=SampleRules(),
    view=SampleView,
    state_type=Position,
    move_type=Carry | Finish,
)
GAME = Game(id="sample", title="Sample", blurb="Carry the cube from pad to pad.", modes=(MODE,))


def variant(name="sample", **changes):
    return replace(GAME, id=name, modes=(replace(MODE, id=name, **changes),))
