"""The table between two people, where the shuffler's moves come before each round."""

from collections.abc import Callable, Sequence
from functools import partial

from parlour import (
    Colour,
    Control,
    Device,
    Layout,
    Scoreboard,
    Stage,
    Table,
    Target,
    Ui,
    numeral,
    toys,
    voiced,
)
from parlour_games.shells import progress, tr, words
from parlour_games.shells.cast import HOST, Character
from parlour_games.shells.contest import SWAPS, Contest, Sleight
from parlour_games.shells.rules import Event, Move, Rehearse, Rehearsed, Start
from parlour_games.shells.shuffle import Round
from parlour_games.shells.stall import Stall
from parlour_games.shells.view import acts, scenery
from parlour_games.shells.view.bets import draw_chip
from parlour_games.shells.view.captions import BAD, GOOD, Caption
from parlour_games.shells.view.framing import Framing
from parlour_games.shells.view.paths import spot_of
from parlour_games.shells.view.scoreboard import contest_figures
from parlour_games.shells.view.view import ShellsView

WAIT_SECONDS = 1.0  # after a pause, for the guesser to find the shell again
AWNINGS = ("#e2483d", "#2f7fd0")  # by the shuffler's seat
_SWAP, _TRICK = Colour.hex("#1f4fb5"), Colour.hex("#7a2fa8")
_FEINT, _TURN = tr.context("a move of the shells", "Feint"), tr.context("three shells", "Turn")
CHIPS: dict[Sleight, tuple[str, str, Colour]] = {
    **{
        sleight: (
            tr("{a}–{b}", a=a + 1, b=b + 1),
            tr("Swap {a} and {b}", a=a + 1, b=b + 1),
            _SWAP,
        )
        for (a, b), sleight in SWAPS.items()
    },
    "feint": (_FEINT, _FEINT, _TRICK),
    "turn": (_TURN, _TURN, _TRICK),
}
"""The face, the label and the colour of each."""


def view_of(table: Table[Stall, Move]) -> ShellsView:
    return DuelView(table) if table.state.contest else ShellsView(table)


class DuelView(ShellsView):
    """Nothing here counts as assisted, so no move of a shuffle is ever shown twice."""

    def __init__(self, table: Table[Stall, Move]) -> None:
        super().__init__(table)
        self._held: int | None = None
        """The first of two shells that the shuffler presses."""
        self._waited = progress.Watched()
        """Where the shells last stood still after a pause."""

    def leave(self) -> None:
        if self.table.state.under_way:
            watched = progress.Watched(self.table.state.rounds, self._director.time)
            self.table.notes.update(progress.Watched, lambda _: watched)

    def reset(self) -> None:
        self._held, self._waited = None, progress.Watched()
        stall, watched = self.table.state, self.table.notes.get(progress.Watched)
        if stall.under_way:
            self._go_on_from(watched.seconds * (watched.round == stall.rounds))
        else:
            super().reset()

    def after_pause(self) -> None:
        if self.table.state.under_way and not self._director.awaits_pick:
            self._go_on_from(self._director.time)

    def show(self, events: Sequence[Event]) -> None:
        self._held = None
        for event in events:
            if isinstance(event, Rehearsed):
                self._director.ear = self._ear_of(self._contest.shuffler)
                self._director.rehearse(event.step)
        super().show(events)

    def hud_controls(self) -> Sequence[Control]:
        return [control for control in super().hud_controls() if control.id != "leave"]

    def scoreboard(self, layout: Layout) -> Scoreboard:
        names = [seat.name for seat in self.table.seats]
        return super().scoreboard(layout)._replace(entries=contest_figures(self._contest, names))

    def prompt(self, device: Device) -> str | None:
        if self._is_rehearsing:
            return tr(
                "{name}: press two shells, or a chip", name=self._name(self._contest.shuffler)
            )
        if self._between_rounds and not self.table.state.is_over:
            return tr("{name}: start, and follow the ball", name=self._name(self._contest.guesser))
        return super().prompt(device) if self._director.awaits_pick else None

    def result_score(self) -> tuple[str, str]:
        a, b = sorted((sum(self._contest.guesses(seat)) for seat in (0, 1)), reverse=True)
        spoken = tr.context("a score", "{a} to {b}", a=numeral(a), b=numeral(b))
        return voiced(tr("{a}–{b}", a=a, b=b), spoken), tr("balls found")

    @property
    def _contest(self) -> Contest:
        assert self._seen.contest
        return self._seen.contest

    @property
    def _is_rehearsing(self) -> bool:
        return self._between_rounds and self.table.can_play and self._contest.moves_left > 0

    @property
    def _dealer(self) -> Character:
        """The shuffler stays behind the crate until the answer has sunk in."""
        contest, director = self._contest, self._director
        lingers = director.payout_time is not None or director.replay or contest.is_over
        seat = contest.guesser if lingers else contest.shuffler
        toy = toys.CAST[self.table.seats[seat].figure].toy
        return HOST._replace(toy=toy, awning=AWNINGS[seat], flourish="hop", size=0.85)

    @property
    def _first_focus(self) -> str:
        return "move/1-3" if self._is_rehearsing else "start"

    def _name(self, seat: int) -> str:
        return self.table.seats[seat].name

    def _ear_of(self, seat: int) -> progress.Ear:
        """A guest hears as the player whose game it is."""
        table, name = self.table, self._name(seat)
        own = (member.progress for member in table.desk.members if member.name == name)
        return next(own, table.progress).get(progress.Hearing).ear

    def _on_shell(self) -> Callable[[int], object] | None:
        is_open = self._is_rehearsing and not self._director.replay
        return self._hold if is_open else super()._on_shell()

    def _hold(self, place: int) -> None:
        if self._held is None or self._held == place:
            self._held = place if self._held is None else None
            self.table.sound("tick")
        else:
            self.table.play(Rehearse(SWAPS[min(place, self._held), max(place, self._held)]))

    def _start(self) -> None:
        self.table.play(Start())

    def _shuffle(self, played: Round, *, from_cover: bool = False) -> None:
        self._director.ear = self._ear_of(self._contest.guesser)
        self._director.shuffle(played, from_cover=from_cover)

    def _go_on_from(self, time: float) -> None:
        """Only a round's first pause is followed by a wait, or many would slow the shuffle."""
        stall = self.table.state
        assert stall.round
        if time <= acts.COVERED + acts.READY:
            self._shuffle(stall.round, from_cover=True)
            return
        self._director.ear = self._ear_of(self._contest.guesser)
        if self._waited.round != stall.rounds:
            self._waited = progress.Watched(stall.rounds, time)
        self._director.go_on(stall.round, time, WAIT_SECONDS * (self._waited.seconds == time))

    def _caption(self) -> Caption | None:
        played, contest, director = self.table.state.round, self._contest, self._director
        if played is None:
            return Caption(words.next_in(contest, [seat.name for seat in self.table.seats]), "play")
        if self.table.state.under_way or director.replay or not director.has_answered:
            return super()._caption()
        name = self._name(contest.shuffler)  # who has just guessed
        if played.missed:
            return Caption(tr("{name} was fooled!", name=name), "cross", BAD)
        return Caption(tr("{name} found it!", name=name), "check", GOOD)

    def _draw_row(self, ui: Ui, stage: Stage, framing: Framing) -> None:
        row = framing.chips._replace(w=framing.start.right - framing.chips.x)
        if not self._is_rehearsing:
            self._draw_start(ui, row.middle(row.w / 2, row.h), self._between_rounds)
            return
        if self._held is not None:
            scenery.put_ring(stage, spot_of(self._held), Colour.hex("#fff6e5"), 2.8)
            ui.announce(tr("Shell {n} swaps with the next that you press.", n=self._held + 1))
        for sleight, rect in zip(CHIPS, row.columns(len(CHIPS)), strict=True):
            face, label, colour = CHIPS[sleight]
            make = partial(self.table.play, Rehearse(sleight))
            target = Target(f"move/{sleight}", label, rect, make)
            draw_chip(ui, stage, framing.camera, face, colour, target)
