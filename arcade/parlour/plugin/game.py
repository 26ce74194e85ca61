"""The records with which a game registers."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date
from pathlib import Path
from typing import Any

from parlour.core.jobs import Work
from parlour.core.options import Option
from parlour.core.progress import Progress
from parlour.core.rect import Rect
from parlour.core.rules import Move, State
from parlour.core.ruleset import Ruleset
from parlour.plugin.duel import Duel
from parlour.plugin.extras import (
    STAR,
    BoardLine,
    Chart,
    Diagram,
    Emblem,
    Lesson,
    Moment,
    QuickStart,
    Trophy,
    Way,
)
from parlour.plugin.faults import excused
from parlour.plugin.rewards import COMPLETE_IT, GameLook, Goal
from parlour.plugin.showpiece import Showpiece
from parlour.plugin.view import Lobby, Page, Table, View
from parlour.ui.shortcuts import Hotkey
from parlour.ui.ui import Ui
from parlour.words import numeral, tr


@dataclass(frozen=True, kw_only=True)
class Mode(Ruleset[State, Move]):
    """One way to play a game: rules, a view, and what the engine should offer around them."""

    title: str
    view: Callable[[Table[State, Move]], View[State, Move, Any]]
    hint: Callable[[State], Work[Move]] | None = None
    """Finds a good move. It adds the Hint button."""
    setup: Callable[[Lobby], Page] | None = None
    """Makes its set-up page. Without it, the engine makes one from the options."""
    record: Callable[[Moment[State]], None] | None = None
    """Stores stars and bests, with no view.

    It hears every move, and with no events the opening of a game and its first help, but nothing
    after an undone ending.
    """
    narrate: Callable[[Moment[State]], Iterable[str]] | None = None
    """Tells a move's events in sentences, to be spoken."""
    describe: Callable[[Moment[State]], Iterable[str]] | None = None
    """Tells how the board stands, in sentences. It is spoken on opening, and after an undo."""
    lines: Callable[[Moment[State], Way], Iterable[BoardLine]] | None = None
    """Tells each "row" or each "column" of the board, for the keys that read one."""
    names: Mapping[str, str] = field(default_factory=dict)
    """The words for its ids: the keys and values of options, slots, and an outcome's winner."""
    best: Callable[[Progress], str | None] | None = None
    """The line about the player's best on the menu card."""
    showpiece: Showpiece[State] | None = None
    """How it stands on its table in the menu."""
    charts: Callable[[Progress], Sequence[Chart]] | None = None
    duel: Duel[State] = field(default_factory=Duel)
    """What `--set players=2` and Together make of it."""
    reviews: bool = False
    """Whether History opens its finished games. The table's occasion is then a review."""
    first_options: Mapping[str, str] = field(default_factory=dict)
    """What the menu offers to a player who has never played it, in place of the defaults."""
    quick_starts: tuple[QuickStart, ...] = ()
    play_label: str = tr("Play")
    """The words on the menu card's button. With several modes, they name the mode."""
    again_label: str = tr("Play again")
    """The words on the result's button."""
    wide: bool = False
    """Puts the scores on top in landscape too, and leaves the board the window's width.

    Of more than three buttons for a move, the last two are then large, one on each side.
    """
    setup_label: str | None = None
    """The words on the button that opens the set-up page."""
    setup_icon: str = "options"
    how_to_play: tuple[str, ...] = ()
    """The rules, a sentence or two at a time."""
    diagrams: tuple[Diagram, ...] = ()
    """Up to three, in a row above the rules."""
    pointing: str = tr("Click or tap a piece to play it.")
    """How mouse and touch play it."""
    commands: tuple[str, ...] = ()
    """Shortcuts that it uses besides those of its buttons, such as "turn".

    "tilt" and "zoom" name the keys and the stick that `View.steer` hears.
    """
    hotkeys: tuple[Hotkey, ...] = ()
    """Commands of its own."""
    verbs: tuple[str, str] = (tr.context("arrows", "Move"), tr("Press"))
    """What the arrows do in it, and what Enter does."""
    emblem: Emblem = STAR
    lessons: tuple[Lesson[State], ...] = ()
    trophies: tuple[Trophy[State], ...] = ()
    goal: Goal[State] = COMPLETE_IT
    """That of its daily, with the medals."""
    score_words: Callable[[int, str], str] | None = None
    """From a score and its slot, how to write it in the records."""
    game_words: Callable[[Mapping[str, str]], str] | None = None
    """From a game's options, how to name it in the records, such as "Against Hard"."""
    slot_words: Callable[[str], tuple[str, str, str] | None] | None = None
    """From a slot, any title of its own in the records, with its words for a win and a loss."""
    slowable: bool = False
    """Whether the player may slow its clock, which marks the run as assisted."""

    unavailable: Callable[[], str | None] | None = None
    """Says why it cannot be played on this computer, if it cannot. Asked before each game."""

    @property
    def choices(self) -> list[Option]:
        """The options that the engine's own set-up page offers."""
        return [each for each in self.options if len(each.values) > 1 and not each.passing]

    @property
    def has_setup(self) -> bool:
        return bool(self.setup or self.choices)

    def why_off(self) -> str | None:
        """Why it cannot be played here, if it cannot."""
        with excused(f"Whether {self.id} can be played"):
            return self.unavailable() if self.unavailable else None
        return tr("The game “{name}” could not be loaded.", name=self.title)

    def score_text(self, score: int, slot: str) -> str:
        with excused(f"Wording a score of {self.id}"):
            if self.score_words:
                return self.score_words(score, slot)
        return numeral(score)

    def slot_text(self, slot: str) -> tuple[str, str, str] | None:
        with excused(f"Wording a slot of {self.id}"):
            return self.slot_words(slot) if self.slot_words else None
        return None

    def name_of(self, name: str) -> str:
        """An id that has no words is shown as it is, with a capital."""
        return (
            self.names.get(name)
            or re.sub(r"(?<=\w)[-_]", " ", name[:1].upper() + name[1:])
            or tr("None")
        )


@dataclass(frozen=True, kw_only=True)
class Game:
    """A card on the menu. An entry point in the group `parlour.games` names one of these."""

    id: str
    title: str
    blurb: str
    modes: tuple[Mode[Any, Any], ...]
    preview: Callable[[Ui, Rect, float], None] | None = None
    """Draws a picture for the card, from its arguments alone, where no mode has a `showpiece`.

    The last of them is how many seconds it has spent under the pointer.
    """
    preview_beat: float = 0.0
    """A still life that the pointer has left plays on to a multiple of these seconds."""
    looks: tuple[GameLook, ...] = ()
    """For play to unlock. A view has the id of the chosen one as `table.look`."""
    music: str | None = None
    """The name of a piece in its resources, or in Parlour's `assets/music`."""
    resources: Path | None = None
    """The folder with the game's own `sounds`, `music`, `icons`, `pictures` and `locale`."""
    open_file: Callable[[Path, Progress], str | None] | None = None
    """Says what became of a dropped file, or None if it is not this game's. Raises `ValueError`."""
    report: Callable[[Progress], Iterable[Sequence[str | int | date]]] | None = None
    """A player's progress as a table, with its headings first, to export as CSV."""

    def files(self, folder: str) -> dict[str, Path]:
        """Its icons or its pictures, each by a name such as "lanterns/lamp"."""
        found = sorted((self.resources / folder).glob("[!.]*.*")) if self.resources else ()
        return {f"{self.id}/{path.stem}": path for path in found}

    @property
    def own_music(self) -> Path | None:
        """The file of its `music`, if that is not one of Parlour's pieces."""
        return self.own("music", f"{self.music}.ogg")

    def own(self, folder: str, file: str) -> Path | None:
        """One of its resources, if it has it."""
        path = self.resources / folder / file if self.resources else None
        return path if path and path.is_file() else None
