"""Classic solitaire on the table. It is played against the clock, and has no wrong answers."""

from collections.abc import Mapping, Sequence

from parlour import Device, Figure, Layout, Scoreboard, clock_time, dotted, either, listed
from parlour_games.mahjong import library, tr
from parlour_games.mahjong.rules import Event, Match
from parlour_games.mahjong.tileset import FAMILIES
from parlour_games.mahjong.times import Round, Solitaire, Time, best_words
from parlour_games.mahjong.view.view import MahjongView

PROMPTS: dict[Device, str] = {
    "mouse": dotted(tr("Click two bright tiles that match"), tr("Drag to tilt")),
    "touch": dotted(tr("Tap two bright tiles that match"), tr("Pinch to zoom")),
    "keys": tr("{move} and {accept} choose two tiles that match"),
    "pad": tr("D-pad and {accept} choose two tiles that match"),
}
RULES = (
    tr("Classic tiles match their own kind. So do any two flowers, or any two seasons."),
    tr("They are played for time. A hint, an undo or a shuffle marks a time as helped."),
)
SHARED_FIGURES = ("time", "pairs", "moves")


class ClassicView(MahjongView):
    prompts = PROMPTS
    _best: Time | None = None

    def reset(self) -> None:
        super().reset()
        self._read_best()

    def show(self, events: Sequence[Event]) -> None:
        super().show(events)
        if not self.table.state.pairs_left:
            self._read_best()

    def scoreboard(self, layout: Layout) -> Scoreboard:
        table, shared = self.table, super().scoreboard(layout)
        kind = listed(*table.daily_label) if table.daily_label else tr("Classic")
        name = library.NAMES.get(table.state.layout, table.state.layout)
        best = Figure("best", either(tr("Best time"), tr("Best")), "–")
        if self._best:
            best = best._replace(value=clock_time(self._best.seconds), assisted=self._best.assisted)
        rest = (e for e in shared.entries if isinstance(e, Figure) and e.id in SHARED_FIGURES)
        return shared._replace(entries=[Figure("level", kind, name, share=1.6), best, *rest])

    def more_rules(self) -> Sequence[str]:
        return (*RULES, *super().more_rules())

    def result_score(self) -> tuple[str, str] | None:
        """After an undone ending, the time that counted is no longer this board's."""
        run = self.table.notes.get(Round)
        if run.time is None or self.table.is_off_record:
            return None
        return clock_time(run.time.seconds), tr("with a shuffle") if run.shuffled else tr(
            "to clear"
        )

    def result_note(self) -> str | None:
        return best_words(self._best) if self._best else None

    def result_stars(self) -> Mapping[str, bool]:
        return {}

    def result_is_best(self) -> bool:
        return self.table.notes.get(Round).beats_best

    def _read_best(self) -> None:
        self._best = self.table.progress.get(Solitaire).best_on(self.table.state.places)

    def _try(self, first: int, second: int) -> None:
        """A tile that does not match is chosen in place of the first."""
        faces = self.table.state.faces
        if FAMILIES[faces[first]] == FAMILIES[faces[second]]:
            self.table.play(Match(first, second))
        else:
            self._choose(second)
