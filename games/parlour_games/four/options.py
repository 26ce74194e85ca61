"""What can be chosen before a game, and what the choices mean together."""

from collections.abc import Mapping

from parlour import Option
from parlour_games.four import puzzles
from parlour_games.four.bitboard import Position
from parlour_games.four.cast import NAMED, PERFECT, STRONGEST
from parlour_games.four.course import EXERCISES
from parlour_games.four.handicap import MOST_HELP

FRIEND, EVEN = "friend", "even"
NO_MOVES = "-"  # as an opening: a try from the empty board, which is still no match
LEVELS = tuple(NAMED)
FIRST_MATCH = 3  # the strength that Even match offers to a player with no rating
BEST_OF = ("", "3", "5", "7")
MINUTES = ("", "1", "3", "5")  # on each side's clock


def _up_to(last: int) -> tuple[str, ...]:
    return ("", *map(str, range(1, last + 1)))


def _refuse_puzzle(value: str) -> None:
    raise ValueError(f"There is no puzzle {value!r}. Choose from 1 to {len(puzzles.puzzles())}.")


OPTIONS = (
    Option("opponent", (FRIEND, *LEVELS, EVEN), default="easy"),
    Option("colour", ("red", "yellow"), default="red"),
    Option("first", ("me", "them"), default="me"),
    Option("moves", ("", NO_MOVES), "", Position.after, passing=True),
    Option("puzzle", _up_to(len(puzzles.puzzles())), "", _refuse_puzzle, passing=True),
    Option("strength", _up_to(STRONGEST), ""),
    Option("matched", _up_to(STRONGEST), ""),
    Option("players", ("1", "2"), "1"),
    Option("best_of", BEST_OF, ""),
    Option("clock", MINUTES, ""),
    Option("handicap", _up_to(MOST_HELP), ""),
    Option("helped", ("them", "me"), "them"),
    Option("lesson", _up_to(len(EXERCISES)), "", passing=True),
    Option("task", ("", *(task.name for task in puzzles.TASKS)), "", passing=True),
)


def is_puzzle(options: Mapping[str, str]) -> bool:
    """One of the numbered ones, a lesson, or a task set on a position."""
    is_set = options.get("task") and options.get("moves")
    return bool(options.get("puzzle") or options.get("lesson") or is_set)


def opponent_in(options: Mapping[str, str]) -> str:
    """A level, `FRIEND` or `EVEN`."""
    if is_puzzle(options):
        return PERFECT
    if options.get("players") == "2":
        return FRIEND
    return options.get("strength") or options.get("opponent", "easy")


def level_in(options: Mapping[str, str]) -> str:
    """As `opponent_in`, but for Even match the strength that it has picked."""
    opponent = opponent_in(options)
    return (options.get("matched") or str(FIRST_MATCH)) if opponent == EVEN else opponent


def hotseat(options: Mapping[str, str]) -> bool:
    return opponent_in(options) == FRIEND


def for_a_duel(help_for_second: int) -> dict[str, str]:
    """Below 0 the handicap helps the first player."""
    return {
        "players": "2",
        "handicap": str(abs(help_for_second) or ""),
        "helped": "me" if help_for_second < 0 else "them",
    }


def slot(options: Mapping[str, str]) -> str:
    if is_puzzle(options):
        return "lesson" if options.get("lesson") and not options.get("puzzle") else "puzzle"
    return "try" if options.get("moves") else "main"


def dealing(options: Mapping[str, str]) -> int:
    """The toys answer a seed's moves otherwise than the first release's levels did."""
    return 1 if opponent_in(options) in (FRIEND, PERFECT) else 2
