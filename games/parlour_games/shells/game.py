"""The record that puts the Shell Game on the menu."""

from pathlib import Path

from parlour import Emblem, Game, HouseRule, Mode, either
from parlour_games.shells import progress, saves, teaching, tr, words
from parlour_games.shells.pages.setup import SetupPage
from parlour_games.shells.preview import BEAT, SHOWPIECE
from parlour_games.shells.rules import OPTIONS, Move, ShellRules, is_duel
from parlour_games.shells.stall import Stall
from parlour_games.shells.view.diagrams import DIAGRAMS
from parlour_games.shells.view.duel import view_of
from parlour_games.shells.view.looks import LOOKS

GAME = Game(
    id="shells",
    title=words.TITLE,
    blurb=tr("Keep your eye on the ball as the shells speed up."),
    preview_beat=BEAT,
    music="shells",
    resources=Path(__file__).parent,
    looks=LOOKS,
    modes=(
        Mode(
            id="shells",
            title=words.TITLE,
            rules=ShellRules(),
            view=view_of,
            state_type=Stall,
            move_type=Move,
            options=OPTIONS,
            undo=False,
            upgrades=(saves.name_moving_shells,),
            dealing=lambda _: 2,
            scoring={"main": 2, "no-betting": 2},
            slot=progress.slot,
            advance=progress.advance,
            returns_to_main=False,
            setup=SetupPage,
            record=progress.note,
            narrate=words.narrate,
            describe=words.describe,
            names=words.NAMES,
            showpiece=SHOWPIECE,
            best=progress.best,
            charts=progress.charts,
            wide=True,
            emblem=Emblem("shell", "#ffa866"),
            how_to_play=teaching.RULES,
            diagrams=DIAGRAMS,
            pointing=tr("Press a shell to lift it. The number keys pick too."),
            verbs=(
                either(tr("Choose a bet or a shell"), tr("Choose")),
                either(tr("Start, or lift the shell"), tr("Start, or lift")),
            ),
            lessons=teaching.LESSONS,
            trophies=teaching.TROPHIES,
            daily=teaching.daily,
            goal=teaching.GOAL,
            duel=teaching.DUEL,
            hotseat=is_duel,
            house_rules=(
                HouseRule(
                    "no-betting", tr("No betting"), {"betting": "off"}, progress.has_no_money
                ),
            ),
            score_words=words.score_words,
            game_words=words.game_words,
            real_time=True,
            slowable=True,
        ),
    ),
)
