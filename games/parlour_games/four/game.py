"""The record that puts Four in a Row on the menu."""

from pathlib import Path

from parlour import Duel, Emblem, Game, Mode, Opponent, QuickStart, either
from parlour_games.four import computer, options, progress, stakes, teaching, tr, words
from parlour_games.four.board import Board, Move
from parlour_games.four.goal import GOAL
from parlour_games.four.looks import LOOKS
from parlour_games.four.pages.setup import SetupPage
from parlour_games.four.preview import BEAT, SHOWPIECE
from parlour_games.four.rules import FourRules, next_game
from parlour_games.four.view.diagrams import DIAGRAMS
from parlour_games.four.view.view import FourView

GAME = Game(
    id="four",
    title=tr("Four in a Row"),
    blurb=tr("Line up four against the computer or a friend."),
    preview_beat=BEAT,
    looks=LOOKS,
    music="four",
    resources=Path(__file__).parent,
    modes=(
        Mode(
            id="four",
            title=tr("Four in a Row"),
            rules=FourRules(),
            view=FourView,
            state_type=Board,
            move_type=Move,
            options=options.OPTIONS,
            opponent=Opponent(computer.to_move, computer.think),
            hint=computer.hint,
            again=next_game,
            upgrades=(progress.mark_series,),
            setup=SetupPage,
            slot=options.slot,
            prepare=stakes.prepare,
            dealing=options.dealing,
            advance=progress.advance,
            record=progress.record,
            showpiece=SHOWPIECE,
            best=progress.best,
            charts=progress.charts,
            reviews=True,
            first_options={"opponent": options.EVEN},
            quick_starts=(
                QuickStart(
                    "friend",
                    either(tr("Two players"), tr("Two")),
                    "four/two",
                    {"opponent": options.FRIEND},
                ),
            ),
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
            goal=GOAL,
            duel=Duel(
                goal=tr("Take turns at one board. Help closes some columns."),
                one_table=options.for_a_duel,
            ),
            shared=teaching.shared,
            hotseat=options.hotseat,
            game_words=teaching.game_words,
            slot_words=words.SLOT_WORDS.get,
            names=words.NAMES,
            narrate=words.narrate,
            describe=words.describe,
            lines=words.lines,
        ),
    ),
)
