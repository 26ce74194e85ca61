"""The shells as targets, and what is marked on the lid: their numbers, the balls and the picks."""

from collections.abc import Callable
from functools import partial

from parlour import Camera, Rect, Stage, Ui, either, numeral, theme
from parlour_games.shells import tr, words
from parlour_games.shells.shuffle import Round
from parlour_games.shells.stall import Stall
from parlour_games.shells.view import acts, scenery
from parlour_games.shells.view.director import Director
from parlour_games.shells.view.paths import Spot, spot_of

LEAST_TAG = 80  # logical pixels of width for the words that mark a pick
KEY = 36  # logical pixels across a shell's number
BALL_RING = 1.15


def offer_shells(
    ui: Ui,
    stage: Stage,
    camera: Camera,
    stall: Stall,
    on_pick: Callable[[int], object] | None,
    on_refuse: Callable[[int], object],
) -> None:
    """The shells are always targets, but can be picked only with `on_pick`."""
    for place in range(stall.shells):
        marked = stall.round is not None and stall.under_way and place == stall.round.marked
        look = ui.piece(
            f"shell/{place}",
            words.shell_name(place, stall.shells),
            scenery.shell_box(place, stall.shells),
            camera,
            partial(on_pick or on_refuse, place),
            enabled=on_pick is not None and not marked,
            on_refuse=partial(on_refuse, place),
            shortcut=str(place + 1),
            slides=stall.under_way,
            instant=True,
            state="chosen" if marked else None,
        )
        if on_pick:
            spot = spot_of(place, stall.shells)
            if look.aimed or marked:
                scenery.put_ring(stage, spot, theme.CREAM if marked else theme.GOLD)
            _draw_key(ui, camera, spot, place, lit=look.aimed, marked=marked)


def _draw_key(ui: Ui, camera: Camera, spot: Spot, place: int, *, lit: bool, marked: bool) -> None:
    key = Rect(*camera.project((spot[0], 0, scenery.KEY_DISTANCE)), 0, 0).middle(KEY, KEY)
    ui.box(key, theme.GOLD if lit or marked else theme.NIGHT, radius=KEY / 2)
    if marked:
        ui.icon("check", key.centre, theme.NIGHT)
    else:
        ui.text(numeral(place + 1), key, theme.NIGHT if lit else theme.CREAM, font="display")


def draw_answer(ui: Ui, stage: Stage, camera: Camera, played: Round, director: Director) -> None:
    """Once the round is decided: where the balls are, and which shell was wrongly picked."""
    for ball in director.sight().balls:
        scenery.put_ring(stage, ball, theme.GOLD, BALL_RING)
    replay = director.replay
    if not played.missed or (replay and director.time < acts.LOWER):
        return
    wrong = next(pick for pick in played.picks if pick not in played.ends)
    x, z = replay.chosen_at(director.time) if replay else spot_of(wrong, played.shells)
    if replay:
        scenery.put_ring(stage, (x, z), theme.CREAM)
    # A tag much wider than a shell's place would hide the ball beside it.
    room = max(camera.bounds(scenery.shell_box(wrong, played.shells)).w, LEAST_TAG)
    label = ui.fitted(either(tr("Your pick"), tr.context("pick", "Yours")), room, theme.SMALL)
    left, top = camera.project((x, 0, z + (1.65 if replay else 0.9)))
    tag = Rect(left, top, 0, 0).middle(ui.text_width(label, theme.SMALL) + 24, 28)
    ui.shelter(tag)
    ui.box(tag, theme.NIGHT, radius=14)
    ui.text(label, tag, theme.CREAM, size=theme.SMALL)
