"""The whole stall on its stage, but for what can be pressed."""

from parlour import Layout, Stage, Table, Ui
from parlour_games.shells.cast import Character
from parlour_games.shells.rules import Move
from parlour_games.shells.stall import Stall
from parlour_games.shells.view import fair, marks, models, scenery, winnings
from parlour_games.shells.view.director import Director
from parlour_games.shells.view.framing import Framing
from parlour_games.shells.view.looks import STYLES
from parlour_games.shells.view.paths import spot_of


def draw_stall(
    ui: Ui,
    framing: Framing,
    table: Table[Stall, Move],
    director: Director,
    dealer: Character,
    *,
    covered: bool,
) -> Stage:
    stall, style = table.state, STYLES[table.look]
    since = None if table.reduced_motion else director.payout_time
    gloats = stall.round is not None and stall.round.missed and since is not None
    # The crate hides the foot of a dealer who moves.
    stage = ui.stage(framing.camera, scenery.SKY, in_front=not gloats)
    turns = stall.bout is not None and stall.bout.routine.repertoire.spins > 0
    stage.repeat(
        scenery.put_crate, framing.width, framing.front, -models.TURNTABLE_HEIGHT * turns, style
    )
    stage.repeat(fair.put_stall, framing.width, framing.awning, dealer.awning)
    if gloats and since is not None:
        fair.put_gloating_dealer(stage, dealer, framing.dealer_size, since)
    else:
        stage.repeat(fair.put_dealer, dealer, framing.dealer_size, since is not None)
    if covered:
        scenery.put_cloth(stage, framing.width)
        return stage
    sight = director.sight()
    if turns:
        scenery.put_turntable(stage, sight.table_turn)
    scenery.put_sight(stage, sight, style)
    if stall.round and not stall.under_way and director.has_answered:
        marks.draw_answer(ui, stage, framing.camera, stall.round, director)
    return stage


def put_money(stage: Stage, purse: int, stake: int) -> None:
    stage.repeat(winnings.put_pile, winnings.PURSE_AT, winnings.coins_in(purse))
    stage.repeat(winnings.put_pile, winnings.STAKE_AT, winnings.coins_in(stake))


def draw_prize(
    ui: Ui, stage: Stage, framing: Framing, layout: Layout, stall: Stall, prize: int, seconds: float
) -> None:
    start = framing.camera.project((spot_of(stall.ball)[0], 0.3, 0))
    if stall.betting:
        winnings.draw_coins(stage, framing.camera, start, prize, seconds)
    else:
        winnings.draw_stars(ui, start, layout.places["winnings"].centre, prize, seconds)
