"""The record that puts Four in a Row on the menu."""

from pathlib import Path

from parlour import Emblem, Game, Mode, Opponent, either
from parlour_games.four import computer, progress, teaching, tr, words
from parlour_games.four.pages.setup import SetupPage
from parlour_games.four.preview import BEAT, SHOWPIECE
from parlour_games.four.rules import OPTIONS, Board, Drop, FourRules, next_game
from parlour_games.four.view.diagrams import DIAGRAMS
from parlour_games.four.view.view import FourView

GAME = Game(
    id="four",
    title=tr("Four in a Row"),
    blurb=tr("Line up four against the computer or a friend."),
    preview_beat=BEAT,
    music="four",
    resources=Path(__file__).parent,
    modes=(
        Mode(
            id="four",
            title=tr("Four in a Row"),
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
            showpiece=SHOWPIECE,
            best=progress.best,
            play_label=either(tr("Quick Match"), tr("Play")),
            again_label=tr("Rematch"),
            emblem=Emblem("discs", "#7db8ff"),
            how_to_play=teaching.RULES,
            diagrams=DIAGRAMS,
            pointing=tr(
                "Press anywhere in a column, or slide along and let go. Keys 1 to 7 drop too."
            ),
            verbs=(tr("Choose a column"), tr("Drop the disc")),
            lessons=teaching.LESSONS,
            trophies=teaching.TROPHIES,
            daily=teaching.daily,
            shared=teaching.shared,
            hotseat=teaching.hotseat,
            game_words=teaching.game_words,
            slot_words=words.SLOT_WORDS.get,
            names=words.NAMES,
            narrate=words.narrate,
            describe=words.describe,
        ),
    ),
)
