"""The jar as a mode of Dice Merge."""

from collections.abc import Mapping
from functools import partial

from parlour import Emblem, Hotkey, Mode
from parlour_games.dice import tr
from parlour_games.dice.jar import contests, progress, rules, teaching, words
from parlour_games.dice.jar.availability import why_off
from parlour_games.dice.jar.ladder import CLASSIC, GRAND, OPTIONS
from parlour_games.dice.jar.state import Jar
from parlour_games.dice.jar.trophies import TROPHIES
from parlour_games.dice.jar.view import diagrams, setup
from parlour_games.dice.jar.view.view import JarView
from parlour_games.dice.length import SHORT, is_short

CLASSIC_SLOT = "main"  # as released, when there was one jar


def _slot(options: Mapping[str, str]) -> str:
    is_grand = options.get("jar") == GRAND.id
    if is_short(options):
        return "grand-short" if is_grand else "short"
    return GRAND.id if is_grand else CLASSIC_SLOT


JAR = Mode(
    id="dice/jar",
    title=tr("Dice Jar"),
    rules=rules.JarRules(),
    view=JarView,
    state_type=Jar,
    move_type=rules.Move,
    options=OPTIONS,
    slot=_slot,
    dealing=lambda options: 1 if options["jar"] == GRAND.id else 2,
    scoring={CLASSIC_SLOT: 2},
    names={
        "jar": progress.JAR,
        CLASSIC_SLOT: CLASSIC.title,
        CLASSIC.id: CLASSIC.title,
        GRAND.id: GRAND.title,
        "short": tr("Short games"),
        "grand-short": tr("Short Grand games"),
    },
    setup=lambda lobby: partial(setup.page, lobby),
    setup_label=tr("Jars"),
    setup_icon="jar",
    hotkeys=(Hotkey("shake", tr("Shake the Grand jar"), "k", "x"),),
    undo=False,
    record=progress.note_score,
    narrate=words.narrate,
    describe=words.describe,
    play_label=progress.JAR,
    emblem=Emblem("jar", "#e59bff"),
    how_to_play=teaching.RULES,
    diagrams=diagrams.DIAGRAMS,
    pointing=tr("Press where the die should fall, or slide to aim and let go."),
    verbs=(tr.context("arrows", "Aim"), tr("Drop the die")),
    lessons=teaching.LESSONS,
    trophies=TROPHIES,
    daily=lambda _: SHORT,
    goal=contests.GOAL,
    duel=contests.DUEL,
    real_time=True,
    unavailable=why_off,
)
