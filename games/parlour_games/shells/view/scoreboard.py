"""The balance and the bet, or the stars and the lives, and the run so far."""

from functools import partial

from parlour import Colour, Figure, Mark, dotted, either, theme, voiced
from parlour_games.shells import tr
from parlour_games.shells.rules import LIVES, Stall
from parlour_games.shells.words import money

COUNT_SECONDS = 0.7
WIDE = 1.75  # the share of the first two figures
LIFE, LOST_LIFE = Mark("heart", Colour.hex("#ff6b81")), Mark("cross", theme.MUTED)


def figures(
    stall: Stall, stake: int, assisted: bool, daily: tuple[str, str] | None
) -> list[Figure]:
    run = [Figure("streak", tr("Streak"), stall.streak), Figure("speed", tr("Speed"), stall.speed)]
    winnings = partial(Figure, "winnings", main=True, assisted=assisted, share=WIDE)
    if not stall.betting:
        name = dotted(tr("Daily stars"), None if assisted else daily[1]) if daily else tr("Stars")
        hearts = [LIFE if life < stall.lives else LOST_LIFE for life in range(LIVES)]
        lives = Figure("lives", tr("Lives"), stall.lives, share=WIDE, marks=hearts)
        return [winnings(name, stall.stars, counts=COUNT_SECONDS), lives, *run]
    # A stake goes at once, and winnings count up as their coins arrive.
    pace = COUNT_SECONDS * (1 if stall.under_way else 2)
    limit = either(tr("Bet, up to {limit}", limit=money(stall.limit)), tr("Bet"))
    bet = Figure("bet", limit, stake, money, share=WIDE)
    if stall.is_over:
        bet = bet._replace(caption=tr("Bet"), value=voiced("–", tr("none")))
    return [winnings(tr("Balance"), stall.purse, money, pace), bet, *run]
