"""The record that puts Four in a Row on the menu."""

from parlour import Emblem, Game, Mode, Opponent
from parlour_games.four import computer, progress, teaching
from parlour_games.four.pages.setup import SetupPage
from parlour_games.four.preview import BEAT, draw_preview
from parlour_games.four.rules import OPTIONS, Board, Drop, FourRules, next_game
from parlour_games.four.view.diagrams import DIAGRAMS
from parlour_games.four.view.view import FourView

GAME = Game(
    id="four",
    title="Four in a Row",
    blurb="Line up four against the computer or a friend.",
    preview=draw_preview,
    preview_beat=BEAT,
    music="four",
    modes=(
        Mode(
            id="four",
            title="Four in a Row",
            rules=FourRules(),
            view=FourView,
            state_type=Board,
            move_type=Drop,
            options=OPTIONS,
            opponent=Opponent(computer.to_move, computer.think),
            hint=computer.hint,
            again=next_game,
            upgrades=(progress.mark_series,),
            setup=SetupPage,
            slot=progress.slot,
            advance=progress.advance,
            record=progress.note_win,
            best=progress.best,
            play_label="Quick Match",
            again_label="Rematch",
            emblem=Emblem("discs", "#7db8ff"),
            how_to_play=teaching.RULES,
            diagrams=DIAGRAMS,
            pointing="Press anywhere in a column, or slide along and let go. Keys 1 to 7 drop too.",
            verbs=("Choose a column", "Drop the disc"),
            lessons=teaching.LESSONS,
            trophies=teaching.TROPHIES,
            daily=teaching.daily,
            shared=teaching.shared,
            hotseat=teaching.hotseat,
            game_words=teaching.game_words,
            slot_words=progress.SLOT_WORDS.get,
        ),
    ),
)
