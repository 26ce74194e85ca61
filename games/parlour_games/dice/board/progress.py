"""What is remembered of a player on the board: their best, their runs and their stars."""

from heapq import nlargest

from msgspec import Struct
from msgspec.structs import replace

from parlour import Best, Chart, Moment, Progress, Reading, dotted, numeral
from parlour_games.dice import tr
from parlour_games.dice.bests import card_line, note_start
from parlour_games.dice.board.puzzles.journey import LEVELS, levels_of
from parlour_games.dice.board.puzzles.names import WORLDS
from parlour_games.dice.board.puzzles.puzzle import MOST_STARS
from parlour_games.dice.board.rules import Tray

BOARD = tr.context("mode", "Board")
RANKED_RUNS = 100


class Record(Struct, frozen=True):
    board: Best = Best()
    jar: Best = Best()
    """These two are from earlier rules. They are kept, and compete with nothing."""
    endless: Best = Best()


class Runs(Struct, frozen=True):
    """The endless games that were finished without help."""

    played: int = 0
    jewels: int = 0
    scores: dict[str, int] = {}
    """The highest, each under `run_name`."""

    def after(self, state: Tray) -> "Runs":
        scores = _highest(self.scores | {run_name(state): state.score})
        return Runs(self.played + 1, self.jewels + state.jewels, scores)

    def joined(self, other: "Runs") -> "Runs":
        scores = _highest(self.scores | other.scores)
        played = max(self.played, other.played, len(scores))
        return Runs(played, max(self.jewels, other.jewels), scores)

    def rank(self, state: Tray) -> int | None:
        """From 1, or None if the run is not among those that are kept."""
        if run_name(state) not in self.scores:
            return None
        return 1 + sum(score > state.score for score in self.scores.values())


class Counted(Struct, frozen=True):
    """A note that a run is in `Runs`, since its ending can be undone and reached again."""

    is_counted: bool = False


class Journey(Struct, frozen=True):
    stars: dict[int, int] = {}
    """For each level that is solved."""

    def joined(self, other: "Journey") -> "Journey":
        levels = sorted({*self.stars, *other.stars})
        return Journey({n: max(self.stars.get(n, 0), other.stars.get(n, 0)) for n in levels})

    @property
    def furthest(self) -> int:
        """The last level that is open."""
        return min(max(self.stars, default=0) + 1, LEVELS[-1])

    @property
    def perfect(self) -> int:
        return sum(stars == MOST_STARS for stars in self.stars.values())


def run_name(state: Tray) -> str:
    """The dealer's state at the end tells one run from another."""
    return f"{state.rng.state:x}"


def record(now: Moment[Tray]) -> None:
    state = now.state
    if state.is_endless:
        _record_endless(now)
    elif state.puzzle and state.puzzle.level and state.is_solved and now.events:
        earned = Journey({state.puzzle.level: state.puzzle.stars(state.placed, now.assisted)})
        now.bests.update(Journey, earned.joined)


def _record_endless(now: Moment[Tray]) -> None:
    def change(record: Record) -> Record:
        return replace(record, endless=record.endless.after(now.state.score, now.assisted))

    before = now.bests.get(Record)
    note_start(now, before.endless)
    if not now.events:
        return
    if change(before) != before:
        now.bests.update(Record, change)
    if now.outcome and not now.assisted and not now.notes.get(Counted).is_counted:
        now.notes.update(Counted, lambda _: Counted(is_counted=True))
        now.bests.update(Runs, lambda runs: runs.after(now.state))


def best_of(progress: Progress) -> Best:
    return progress.get(Record).endless


def has_best(progress: Progress) -> bool:
    """Whether the board has a line on the menu's card, which the jar's must then make room for."""
    return best_line(progress, alone=True) is not None


def best_line(progress: Progress, alone: bool) -> str | None:
    """The Journey's stars give way to a score where the card is shared with the jar."""
    score = card_line(BOARD, best_of(progress), alone, progress.get(Record).board)
    stars = sum(progress.get(Journey).stars.values())
    if not stars or (score and not alone):
        return score
    return dotted(score, tr.plural("Journey: {n} star", "Journey: {n} stars", stars))


def charts(progress: Progress) -> list[Chart]:
    stars = progress.get(Journey).stars
    totals = (sum(stars.get(n, 0) for n in levels_of(w)) for w in range(1, len(WORLDS) + 1))
    bars = [Reading(w.name, total, numeral(total)) for w, total in zip(WORLDS, totals, strict=True)]
    return [Chart("stars", tr("Journey stars"), bars if stars else [], over_time=False)]


def _highest(scores: dict[str, int]) -> dict[str, int]:
    return {run: scores[run] for run in nlargest(RANKED_RUNS, scores, key=scores.__getitem__)}
