"""Together: who plays whom, in which duel, or in a Cup."""

from collections.abc import Callable
from functools import partial
from typing import Any, Protocol

from msgspec.structs import replace

from parlour.core.rect import Rect
from parlour.core.slots import DUEL_SLOT
from parlour.play import cup
from parlour.play.duel import MOST_HELP, Entrant, Terms, one_table_options, seat_of
from parlour.play.household import Household
from parlour.plugin.extras import Emblem
from parlour.plugin.game import Mode
from parlour.scenes.household.emblems import Sticker, choose_mode, draw_emblem
from parlour.scenes.scene import Scene, Stack
from parlour.toys.cast import draw_figure
from parlour.ui import theme, widgets
from parlour.ui.paging import Pages
from parlour.ui.theme import BUTTON, GAP
from parlour.ui.ui import Ui
from parlour.words import either, tr

TABS = {"duel": tr("Duel"), "cup": tr("Cup")}
HELP = (
    tr("No help"),
    either(tr("A little help"), tr.context("help", "A little")),
    either(tr("More help"), tr.context("help", "More")),
    either(tr("Most help"), tr.context("help", "Most")),
)
GOAL, LEAST_LINE_UP = 44, 112  # logical pixels of height

Row = tuple[Callable[[Ui, Rect], None], float]


class Host(Protocol):
    def start_duel(self, mode: Mode[Any, Any], terms: Terms) -> None: ...
    def continue_duel(self, mode: Mode[Any, Any]) -> None: ...
    def start_cup(self, entrants: list[Entrant], length: int) -> None: ...
    def show_cup(self) -> None: ...


class TogetherScene(Scene):
    is_overlay = True

    def __init__(self, stack: Stack, household: Household, host: Host) -> None:
        super().__init__(stack)
        self._household, self._host, self._pages = household, host, Pages()
        self._modes = list(household.registry.modes.values())
        self._waiting = {
            m.id for m in self._modes if DUEL_SLOT in household.store.slots_in_progress(m)
        }
        first = next(iter(sorted(self._waiting)), household.last_played[0])
        self._mode = household.registry.modes.get(first, self._modes[0])
        self._has_cup = household.store.progress(cup.RECORD).get(cup.Cup).goes_on
        self._tab = "cup" if self._has_cup else "duel"
        self._entrants: list[Entrant | None] = [*usual_entrants(household), None, None]
        self._attacks, self._length = False, cup.LENGTHS[0]

    def draw(self, ui: Ui) -> None:
        room, is_cup = widgets.sheet(ui, tr("Play together"), 688, 560), self._tab == "cup"
        tabs, room = room.cut_top(BUTTON, GAP)
        widgets.choice(ui, "tab", tabs, TABS, self._tab, partial(setattr, self, "_tab"))
        buttons, room = room.cut_bottom(56 if room.h > 400 else BUTTON, GAP)
        if not is_cup:
            marks = dict.fromkeys(self._waiting, Sticker(tr("unfinished"), _draw_play))
            room = choose_mode(
                ui, room, self._modes, self._mode, partial(setattr, self, "_mode"), marks
            )
        for draw, row in self._pages.stack(
            ui, room, self._cup_rows() if is_cup else self._duel_rows(), GAP
        ):
            draw(ui, row)
        if (spare := room.cut_top(row.bottom - room.y)[1]).h >= LEAST_LINE_UP:
            self._draw_line_up(ui, spare.inset(0, GAP), cup.MOST_PLAYERS if is_cup else 2)
        goes_on = self._has_cup if is_cup else self._mode.id in self._waiting
        if goes_on:
            resume, buttons = buttons.columns(2, GAP)
            go_on = self._host.show_cup if is_cup else partial(self._host.continue_duel, self._mode)
            widgets.button(
                ui, "continue", resume, tr("Continue"), go_on, icon="forward", primary=True
            )
        words = (tr("New Cup") if is_cup else tr("New duel")) if goes_on else tr("Start")
        widgets.button(ui, "start", buttons, words, self._start, icon="play", primary=not goes_on)
        ui.suggest("continue" if goes_on else "start")

    def _duel_rows(self) -> list[Row]:
        duel, rows = self._mode.duel, list[Row]()
        for number in range(2):
            rows.append((partial(self._draw_entrant, number), BUTTON))
            rows += [(partial(self._draw_choice, number), BUTTON)] * bool(duel.choices)
        rows += [(self._draw_attack, BUTTON)] * bool(duel.attack)
        is_own = duel.one_table or not one_table_options(self._mode, 0)
        return [
            *rows,
            (partial(_draw_goal, duel.goal if is_own else tr("Take turns at one board.")), GOAL),
        ]

    def _cup_rows(self) -> list[Row]:
        entrants = ((partial(self._draw_entrant, n), BUTTON) for n in range(cup.MOST_PLAYERS))
        goal = tr("Every game is played as duels. A win earns two points, and a draw one.")
        return [*entrants, (self._draw_length, BUTTON), (partial(_draw_goal, goal), GOAL)]

    def _draw_line_up(self, ui: Ui, room: Rect, count: int) -> None:
        """The figures, with what they will play for between them."""
        figures = [seat_of(self._household, e).figure for e in self._entrants[:count] if e]
        places = room.middle(min(room.h * (len(figures) + 1), room.w), room.h).columns(
            len(figures) + 1
        )
        prize = places.pop(len(figures) // 2)
        for figure, place in zip(figures, places, strict=True):
            draw_figure(ui, place, figure)
        if self._tab == "cup":
            ui.picture("parlour/cup-gold", prize.inset(GAP))
        else:
            draw_emblem(ui, prize.middle(64, 64), self._mode.emblem)

    def _draw_entrant(self, number: int, ui: Ui, row: Rect) -> None:
        entrant = self._entrants[number]
        seat = entrant and seat_of(self._household, entrant)
        helping, row = row.cut_right(min(176, row.w * 0.3), GAP)
        picture, row = row.cut_left(BUTTON, GAP)
        name = seat.name if seat else tr("Nobody")
        widgets.stepper(ui, f"seat/{number}", row, name, partial(self._step, number))
        if entrant and seat:
            draw_figure(ui, picture, seat.figure)
            more = partial(self._change, number, help=(entrant.help + 1) % (MOST_HELP + 1))
            widgets.button(ui, f"help/{number}", helping, HELP[entrant.help], more, value=name)

    def _draw_choice(self, number: int, ui: Ui, row: Rect) -> None:
        choices, entrant = self._mode.duel.choices or {}, self._entrants[number]
        chosen = entrant.choice if entrant and entrant.choice in choices else next(iter(choices))
        row = row.cut_left(BUTTON, GAP)[1]
        widgets.selector(
            ui,
            f"choice/{number}",
            row,
            choices,
            chosen,
            lambda value: self._change(number, choice=value),
        )

    def _draw_attack(self, ui: Ui, row: Rect) -> None:
        assert self._mode.duel.attack
        change = partial(setattr, self, "_attacks")
        widgets.toggle(
            ui, "attacks", row.inset(GAP, 0), self._mode.duel.attack.label, self._attacks, change
        )

    def _draw_length(self, ui: Ui, row: Rect) -> None:
        labels = {str(n): tr.plural("{n} game", "{n} games", n) for n in cup.LENGTHS}
        widgets.choice(
            ui, "length", row, labels, str(self._length), lambda n: setattr(self, "_length", int(n))
        )

    def _change(self, number: int, **changes: Any) -> None:
        self._entrants[number] = replace(self._entrants[number] or Entrant(), **changes)

    def _step(self, number: int, way: int) -> None:
        """To the next player who has no seat, or a guest. The last two seats may stay empty."""
        own = self._entrants[number]
        seated = self._entrants if self._tab == "cup" else self._entrants[:2]
        taken = {each.name for each in seated if each and each is not own}
        free = [p.name for p in self._household.profiles.all() if p.name not in taken]
        names: list[str | None] = [*free, "", *[None] * (number >= 2)]
        held = own.name if own else None
        at = names.index(held) if held in names else 0
        if (name := names[(at + way) % len(names)]) is None:
            self._entrants[number] = None
            return
        # A player who was down for the Cup gives up that seat for one in a duel.
        self._entrants = [None if name and e and e.name == name else e for e in self._entrants]
        self._entrants[number] = replace(own or Entrant(), name=name, guest=number + 1)

    def _start(self) -> None:
        entrants, choices = [each for each in self._entrants if each], self._mode.duel.choices or {}
        if self._tab == "cup":
            self._host.start_cup([replace(each, choice="") for each in entrants], self._length)
            return
        first, second = (e if e.choice in choices else replace(e, choice="") for e in entrants[:2])
        self._host.start_duel(self._mode, Terms((first, second), self._attacks))


def usual_entrants(household: Household) -> tuple[Entrant, Entrant]:
    """The player, against their last opponent, or the only other player, or else a guest."""
    others = [p for p in household.profiles.all() if p.id != household.store.profile]
    last = next((p for p in others if p.id == household.preferences.now.guest), None)
    second = last or (others[0] if len(others) == 1 else None)
    return Entrant(household.player.name), Entrant(second.name if second else "", guest=2)


def _draw_play(ui: Ui, rect: Rect) -> None:
    draw_emblem(ui, rect, Emblem("play", "#ffc53d"))


def _draw_goal(goal: str, ui: Ui, row: Rect) -> None:
    ui.paragraph(goal, row, theme.MUTED, size=theme.SMALL)
