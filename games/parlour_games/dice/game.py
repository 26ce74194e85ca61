"""The record that puts Dice Merge on the menu."""

from parlour import Game, Mode
from parlour_games.dice import record
from parlour_games.dice.board.advice import hint
from parlour_games.dice.board.rules import BoardRules, Move, Tray
from parlour_games.dice.board.view import BoardView
from parlour_games.dice.preview import draw_preview

GAME = Game(
    id="dice",
    title="Dice Merge",
    blurb="Bring three of a kind together, and work your way up to the jewel.",
    preview=draw_preview,
    music="dice",
    modes=(
        Mode(
            id="dice/board",
            title="Dice Merge",
            rules=BoardRules(),
            view=BoardView,
            state_type=Tray,
            move_type=Move,
            hint=hint,
            best=record.board_best,
        ),
    ),
)
