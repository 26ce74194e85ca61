"""A search of all ways to bet through a street run, with deliberate misses and without."""

from collections.abc import Callable
from functools import cache
from typing import NamedTuple

from msgspec.structs import replace

from parlour_games.shells import street
from parlour_games.shells.stall import Stall
from shell_players.eyes import Eye

STAKES = (10, 50)  # and the most that is allowed


class Worth(NamedTuple):
    """The mean final balance under the best strategy."""

    honest: float
    cheating: float


def search(
    start: Stall, eye: Eye, settle: Callable[[Stall, int, bool], Stall] = street.settle
) -> Worth:
    """Before each round the player bets or cashes out. A cheat who saw the ball may miss."""

    @cache
    def worth(stall: Stall) -> Worth:
        honest = cheating = float(stall.purse)
        if not stall.is_over:
            right, most = eye(stall.speed), stall.stakes[-1]
            for stake in {min(each, most) for each in (*STAKES, most)}:
                staked = replace(stall, purse=stall.purse - stake)
                won, lost = worth(settle(staked, stake, True)), worth(settle(staked, stake, False))
                honest = max(honest, right * won.honest + (1 - right) * lost.honest)
                chosen = max(won.cheating, lost.cheating)
                cheating = max(cheating, right * chosen + (1 - right) * lost.cheating)
        return Worth(honest, cheating)

    return worth(start)
