"""How a game stands and how it ended: the scoreboard, the result, and the story of a run."""

from typing import NamedTuple

from parlour import (
    Colour,
    Figure,
    Mark,
    Table,
    Ui,
    captioned,
    dotted,
    either,
    numeral,
    theme,
    voiced,
    widgets,
)
from parlour_games.dice import tr
from parlour_games.dice.board.moves import Move
from parlour_games.dice.board.progress import RANKED_RUNS, Runs
from parlour_games.dice.board.puzzles.journey import LEVELS
from parlour_games.dice.board.puzzles.names import goal_words
from parlour_games.dice.board.puzzles.puzzle import MOST_STARS, SPARE_BONUS, Puzzle
from parlour_games.dice.board.rules import Tray
from parlour_games.dice.board.view.places import Places
from parlour_games.dice.view.scoreboard import score_figure

STORY_HEIGHT = (72, 96)  # on a small tray, and on a large one
LARGE_TRAY = 440
RANK_SHARE = 1.5
STORY_WIDTH = 400  # the least, where the window has it

BoardTable = Table[Tray, Move]


class Fact(NamedTuple):
    caption: str
    value: str
    ink: Colour = theme.CREAM
    share: float = 1.0
    """Its width, against that of the others."""


def pieces_figure(state: Tray) -> Figure:
    return Figure("left", either(tr("Pieces left"), tr("Pieces")), state.pieces_left)


def puzzle_figures(table: BoardTable, puzzle: Puzzle, shown: int) -> list[Figure]:
    state, goal = table.state, puzzle.goal
    lacking = goal.lacking(state.cells, state.gained)
    to_go = tr("{n} to go", n=lacking) if lacking else tr("Done!")
    figures = [
        Figure("goal", goal_words(goal), to_go, main=True, share=1.5),
        pieces_figure(state),
        score_figure(table, shown)._replace(share=1.2),
    ]
    if table.daily_label:
        return [*figures, Figure("occasion", *table.daily_label)]
    return [*figures, _stars_in_reach(table, puzzle)] if puzzle.level else figures


def stars_earned(table: BoardTable) -> dict[str, bool]:
    state, puzzle = table.state, table.state.puzzle
    if not (puzzle and puzzle.level and state.is_solved):
        return {}
    stars = puzzle.stars(state.placed, table.assisted)
    feats = tr("Goal"), tr("In {n}", n=puzzle.near_par), tr("Par {n}", n=puzzle.par)
    return {feat: stars > number for number, feat in enumerate(feats)}


def puzzle_note(table: BoardTable, puzzle: Puzzle) -> str | None:
    state = table.state
    if not state.is_solved:
        return None
    if puzzle.level and table.assisted and state.placed <= puzzle.par:
        return either(tr("The third star is for a try without help"), tr("Next, without help"))
    if not state.pieces_left:
        return tr.plural("In {n} piece", "In {n} pieces", state.placed)
    bonus = SPARE_BONUS * state.pieces_left
    spared = tr.plural(
        "{n} spare piece: +{bonus}", "{n} spare pieces: +{bonus}", state.pieces_left, bonus=bonus
    )
    return either(spared, tr("Bonus +{bonus}", bonus=bonus))


def way_on(state: Tray) -> str | None:
    """The words on the result's button."""
    if not (state.puzzle and state.puzzle.level):
        return None
    if not state.is_solved:
        return tr("Try again")
    return tr("Next level") if state.puzzle.level < LEVELS[-1] else None


def story_of(table: BoardTable) -> list[Fact]:
    """Nothing, but for an endless game that has ended."""
    if not (table.state.is_endless and table.state.is_over):
        return []
    state, runs = table.state, table.progress.get(Runs)
    chain = voiced(tr("×{n}", n=state.best_chain), numeral(state.best_chain))
    story = [
        Fact(either(tr("Best chain"), tr("Chain")), chain),
        Fact(tr("Jewels"), numeral(state.jewels)),
        Fact(either(tr("Explosions"), tr("Blasts")), numeral(state.blasts)),
    ]
    among = either(tr("Among finished runs"), tr("Your runs"), tr("Rank"))
    if table.is_pinned or table.assisted:
        return story
    if rank := runs.rank(state):
        spoken = tr("number {rank} of {runs}", rank=rank, runs=runs.played)
        place = voiced(tr("#{rank} of {runs}", rank=rank, runs=runs.played), spoken)
        story.append(Fact(among, place, theme.GOLD, RANK_SHARE))
    elif runs.played > RANKED_RUNS:
        story.append(Fact(among, tr("Below #{rank}", rank=RANKED_RUNS), share=RANK_SHARE))
    return story


def draw_story(ui: Ui, places: Places, story: list[Fact], shown: float) -> None:
    """On a plate across the foot of the tray, or its head if the result lies below."""
    tray = places.tray
    cut = tray.cut_top if places.result.y > tray.centre[1] else tray.cut_bottom
    width = min(max(tray.w - 4 * theme.GAP, STORY_WIDTH), ui.window.w - 2 * theme.GAP)
    height = STORY_HEIGHT[tray.w >= LARGE_TRAY]
    plate = ui.sliding_in(cut(height)[0].middle(width, height), shown, 16)
    with ui.faded(shown):
        widgets.panel(ui, plate)
        ui.outline(plate, theme.GOLD, radius=theme.CORNER)
        room = plate.inset(theme.GAP, 0)
        unit = room.w / sum(figure.share for figure in story)
        for figure in story:
            cell, room = room.cut_left(unit * figure.share)
            widgets.figure(ui, cell, figure.caption, figure.value, figure.ink)
    ui.announce(dotted(*(captioned(fact.caption, fact.value) for fact in story)))


def _stars_in_reach(table: BoardTable, puzzle: Puzzle) -> Figure:
    """What a solution with the next piece would earn, under the pieces that are left for it."""
    state = table.state
    needed = state.placed + (not state.is_solved)
    stars = 0 if state.is_over and not state.is_solved else puzzle.stars(needed, table.assisted)
    marks = [Mark("star", theme.GOLD)] * stars + [Mark("no star", theme.MUTED)] * (
        MOST_STARS - stars
    )
    caption = either(
        tr("{placed} of par {par}", placed=state.placed, par=puzzle.par),
        tr("Par {n}", n=puzzle.par),
    )
    spoken = tr.plural("{n} star in reach", "{n} stars in reach", stars)
    return Figure("par", voiced(caption, tr("Par {n}", n=puzzle.par)), spoken, marks=marks)
