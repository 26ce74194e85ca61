"""The page that shows each puzzle's position and which are solved, by task, idea or grade."""

import math
from collections.abc import Mapping
from functools import partial
from typing import NamedTuple

from parlour import Lobby, Rect, Target, Ui, dotted, either, numeral, theme, voiced, widgets
from parlour_games.four import losses, tr
from parlour_games.four.coaching import TAGS, task_words
from parlour_games.four.pages import forms
from parlour_games.four.pages.pictures import draw_position
from parlour_games.four.progress import Record
from parlour_games.four.puzzles import HARDEST, IN_A_SET, TASKS, Puzzle, puzzles
from parlour_games.four.view.errand import Errand

IN_A_ROW = 3
WORDED_FROM = 96  # logical pixels beside a card's picture
SHELVES = {
    "win-in": either(tr("Win in"), tr("Win")),
    "hold-for": either(tr("Hold for"), tr("Hold")),
    "idea": tr("Idea"),
    "grade": tr("Grade"),
    "own": tr.context("puzzles", "Yours"),
}
NOTHING_YET = tr("When you lose to the computer, the moves that you missed become puzzles here.")


class Card(NamedTuple):
    id: str
    label: str
    number: int
    moves: str
    options: Mapping[str, str]
    star: bool | None
    """False if it was solved with help, and None if not at all."""
    tag: str
    grade: int = 0


class PuzzlePage:
    def __init__(self, lobby: Lobby) -> None:
        self._lobby, self._record = lobby, lobby.progress.get(Record)
        self._search = Errand(losses.search(lobby.progress))
        under_way = (int(each["puzzle"]) for each in lobby.unfinished if each.get("puzzle"))
        unsolved = (n for n in puzzles() if n not in self._record.solved)
        self._first = next(under_way, None) or next(unsolved, 1)
        self._show("hold-for" if puzzles()[self._first].task.holds else "win-in")

    def __call__(self, ui: Ui) -> None:
        gap = theme.GAP
        room = widgets.sheet(ui, tr("Puzzles"), 800, 560, binding="book")
        row, room = room.cut_top(theme.BUTTON, gap)
        widgets.choice(ui, "shelf", row, SHELVES, self._shelf, self._show)
        if self._shelf != "own":
            row, room = room.cut_top(theme.BUTTON, gap)
            widgets.selector(ui, self._shelf, row, self._groups, self._group, self._show_group)
        elif not self._search.is_done:
            self._search.advance(ui)
            self._lay_out(self._own_cards())
        if not self._cards:
            words = NOTHING_YET if self._search.is_done else tr("Looking through your games")
            ui.paragraph(words, room.middle(min(room.w, 480), 96), theme.MUTED)
            return
        foot, room = room.cut_bottom(theme.BUTTON, gap)
        cells = (
            cell
            for each in room.rows(IN_A_SET // IN_A_ROW, gap)
            for cell in each.columns(IN_A_ROW, gap)
        )
        shown = self._cards[self._page * IN_A_SET :][:IN_A_SET]
        for card, cell in zip(shown, cells, strict=False):
            self._draw_card(ui, cell, card)
        self._draw_foot(ui, foot)
        ui.suggest(f"puzzle/{self._first}")

    def _show(self, shelf: str) -> None:
        self._shelf, self._groups = shelf, _groups(shelf)
        group = _group_of(shelf, puzzles()[self._first])
        self._show_group(group if group in self._groups else next(iter(self._groups), ""))

    def _show_group(self, group: str) -> None:
        self._group = group
        numbers = (n for n, puzzle in puzzles().items() if _group_of(self._shelf, puzzle) == group)
        self._lay_out(self._own_cards() if self._shelf == "own" else [*map(self._card, numbers)])

    def _lay_out(self, cards: list[Card]) -> None:
        """On the page of the next one to play."""
        self._cards, first = cards, f"puzzle/{self._first}"
        self._next = min(cards, key=lambda c: (c.id != first, c.star is not None), default=None)
        self._page = cards.index(self._next) // IN_A_SET if self._next else 0

    def _card(self, n: int) -> Card:
        puzzle, record = puzzles()[n], self._record
        star = n in record.unaided if n in record.solved else None
        tag = TAGS[puzzle.idea] if self._shelf != "idea" else task_words(puzzle.task)
        label = tr("Puzzle {n}", n=n)
        return Card(
            f"puzzle/{n}", label, n, puzzle.moves, {"puzzle": str(n)}, star, tag, puzzle.grade
        )

    def _own_cards(self) -> list[Card]:
        own = self._lobby.progress.get(losses.Losses)
        return [
            Card(
                f"own/{n}",
                tr("Your puzzle {n}", n=n),
                n,
                moves,
                {"moves": moves, "task": task.name},
                own.stars.get(moves),
                task_words(task),
            )
            for n, (moves, task) in enumerate(own.puzzles.items(), start=1)
        ]

    def _draw_foot(self, ui: Ui, rect: Rect) -> None:
        pages, solved = (
            math.ceil(len(self._cards) / IN_A_SET),
            sum(c.star is not None for c in self._cards),
        )
        words = dotted(
            tr("{n} of {all} solved", n=solved, all=len(self._cards)),
            tr("Page {n} of {all}", n=self._page + 1, all=pages),
        )
        widgets.stepper(
            ui, "set", rect, words, lambda way: setattr(self, "_page", (self._page + way) % pages)
        )

    def _draw_card(self, ui: Ui, rect: Rect, card: Card) -> None:
        is_next = card is self._next
        icon, ink, standing = {
            True: ("star", theme.GOLD, tr("solved, with a star")),
            False: ("check", theme.CREAM, tr("solved with help")),
            None: (
                "play" if is_next else "no star",
                theme.GOLD if is_next else theme.MUTED,
                tr("not solved"),
            ),
        }[card.star]
        grade = tr("Grade {n}", n=card.grade) if card.grade else None
        play = partial(forms.start, self._lobby, **card.options)
        widgets.card(
            ui,
            Target(card.id, card.label, rect, play, value=dotted(standing, card.tag, grade)),
            marked=is_next,
        )
        inside = rect.inset(theme.GAP)
        picture, side = inside.cut_left(min(inside.h * 1.2, inside.w * 0.55), 4)
        draw_position(ui, picture, card.moves, self._lobby.options["colour"])
        if side.w >= WORDED_FROM and side.h >= 80:
            top, tag, pips = side.middle(side.w, 88).rows(3)
            mark, name = top.cut_right(32)
            ui.text(card.tag, tag, theme.CREAM, size=theme.SMALL)
            ui.repeat(_draw_grade, pips, card.grade)
        else:
            name, mark = side.middle(side.w, min(side.h, 72)).rows(2)
        ui.text(numeral(card.number), name, theme.CREAM, size=theme.HEADING, font="display")
        ui.icon(icon, mark.centre, ink, min(mark.h, 28))


def _groups(shelf: str) -> dict[str, str]:
    if shelf == "idea":
        used = {puzzle.idea for puzzle in puzzles().values()}
        return {kind.value: tag for kind, tag in TAGS.items() if kind in used}
    if shelf == "grade":
        return {str(n): voiced(numeral(n), tr("Grade {n}", n=n)) for n in range(1, HARDEST + 1)}
    tasks = (task for task in TASKS if shelf == ("hold-for" if task.holds else "win-in"))
    return {str(task.length): voiced(numeral(task.length), task_words(task)) for task in tasks}


def _group_of(shelf: str, puzzle: Puzzle) -> str | None:
    by_task = "hold-for" if puzzle.task.holds else "win-in"
    return {
        by_task: str(puzzle.task.length),
        "idea": puzzle.idea.value,
        "grade": str(puzzle.grade),
    }.get(shelf)


def _draw_grade(ui: Ui, rect: Rect, grade: int) -> None:
    for n, cell in enumerate(rect.middle(14 * HARDEST, 10).columns(HARDEST, 4) if grade else ()):
        (ui.box if n < grade else ui.outline)(cell, theme.MUTED, radius=5)
