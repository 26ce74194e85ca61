"""What is written and ringed on the lid: the shells' numbers, the balls and the player's picks."""

from parlour import Camera, Rect, Stage, Ui, either, numeral, theme
from parlour_games.shells import tr
from parlour_games.shells.shuffle import Round
from parlour_games.shells.view import acts, scenery
from parlour_games.shells.view.director import Director
from parlour_games.shells.view.paths import Spot, spot_of

LEAST_TAG = 80  # logical pixels of width for the words that mark a pick
KEY = 36  # logical pixels across a shell's number
BALL_RING = 1.15


def draw_key(ui: Ui, camera: Camera, spot: Spot, place: int, *, lit: bool, marked: bool) -> None:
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
