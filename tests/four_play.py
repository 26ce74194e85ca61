"""Games of Four in a Row for the tests to share. A game is a string of columns from 0 to 6."""

from parlour_games.four.board import Drop
from parlour_games.four.rules import FourRules
from playing import press

RULES = FourRules()
RED_WINS = "3344552"
DRAW = "015502320345364356222230416104501114435666"
DOUBLE_LINE = "24110613552010230553325232356066601641444"


def board_after(columns, seed=0, **options):
    board = RULES.start({"opponent": "friend", **options}, seed)
    for column in columns:
        board, _ = RULES.apply(board, Drop(int(column)))
    return board


def click_through(driver, columns):
    press(driver, *(f"column/{column}" for column in columns))


def played(driver):
    return "".join(str(move.column) for move in driver.history)
