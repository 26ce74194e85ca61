"""The jar as a mode of Dice Merge."""

from parlour import Emblem, Mode
from parlour_games.dice import tr
from parlour_games.dice.jar import progress, rules, teaching, words
from parlour_games.dice.jar.availability import why_off
from parlour_games.dice.jar.view import diagrams
from parlour_games.dice.jar.view.view import JarView

JAR = Mode(
    id="dice/jar",
    title=tr("Dice Jar"),
    rules=rules.JarRules(),
    view=JarView,
    state_type=rules.Jar,
    move_type=rules.Move,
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
    trophies=teaching.TROPHIES,
    real_time=True,
    unavailable=why_off,
)
