"""The record of the mode `dice/board`."""

from collections.abc import Mapping

from parlour import Duel, Emblem, Goal, Hotkey, Mode, Moment, Tier
from parlour_games.dice import tr
from parlour_games.dice.board import options, progress, teaching, words
from parlour_games.dice.board.advice import hint
from parlour_games.dice.board.moves import Move
from parlour_games.dice.board.puzzles.building import DAILY_PAR
from parlour_games.dice.board.puzzles.journey import LEVELS
from parlour_games.dice.board.rules import RULES, SHORT_PIECES, Tray
from parlour_games.dice.board.trophies import TROPHIES
from parlour_games.dice.board.view.diagrams import DIAGRAMS
from parlour_games.dice.board.view.journey_page import JOURNEY, JourneyPage
from parlour_games.dice.board.view.view import BoardView
from parlour_games.dice.length import SHORT

MEDALS: tuple[Tier, ...] = ("bronze", "silver", "gold")


def _advance(chosen: Mapping[str, str], state: Tray) -> Mapping[str, str]:
    level = options.level_of(chosen)
    return options.for_level(level + 1) if state.is_solved and level in LEVELS[:-1] else chosen


def _medal(now: Moment[Tray]) -> Tier | None:
    """A released save may hold a daily that is an endless game."""
    state, puzzle = now.state, now.state.puzzle
    if puzzle is None or not state.is_solved:
        return None if puzzle else "bronze"
    return MEDALS[puzzle.stars(state.placed, now.assisted) - 1]


def _game_words(chosen: Mapping[str, str]) -> str:
    return tr("Level {n}", n=level) if (level := options.level_of(chosen)) else ""


BOARD = Mode(
    id="dice/board",
    title=tr("Dice Merge"),
    rules=RULES,
    view=BoardView,
    state_type=Tray,
    move_type=Move,
    options=options.OPTIONS,
    slot=options.slot,
    advance=_advance,
    daily=lambda _: options.DAILY,
    dealing=lambda _: 2,
    scoring={"main": 2},
    hint=hint,
    setup=JourneyPage,
    setup_label=JOURNEY,
    setup_icon="flag",
    record=progress.record,
    charts=progress.charts,
    narrate=words.narrate,
    describe=words.describe,
    lines=words.lines,
    names={"journey": JOURNEY, "puzzle": tr("Puzzles"), "short": tr("Short games")},
    game_words=_game_words,
    play_label=progress.BOARD,
    emblem=Emblem("die", "#7fdc6a"),
    how_to_play=teaching.RULES,
    diagrams=DIAGRAMS,
    pointing=tr("Press a cell, or drag the dice onto it. Press the dice to turn them."),
    commands=("turn", "hold"),
    hotkeys=(Hotkey("hammer", tr("Hammer"), "b", "rs"),),
    verbs=(tr.context("arrows", "Aim"), tr("Place the dice")),
    lessons=teaching.LESSONS,
    trophies=TROPHIES,
    duel=Duel[Tray](
        goal=tr.plural(
            "You both get the same {n} piece. The higher score wins.",
            "You both get the same {n} pieces. The higher score wins.",
            SHORT_PIECES,
        ),
        options=lambda _, __: SHORT,
        measure=lambda state: state.score,
    ),
    goal=Goal(tr("Solve the puzzle, in {par} pieces for gold.", par=DAILY_PAR), _medal),
)
