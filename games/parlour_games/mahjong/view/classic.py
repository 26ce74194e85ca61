"""Classic solitaire on the table. It is played against the clock, and has no wrong answers."""

from collections.abc import Mapping, Sequence

from parlour import Device, Figure, Layout, Scoreboard, Table, clock_time, dotted, either, listed
from parlour_games.mahjong import library, tr
from parlour_games.mahjong.rules import Board, Match, Move
from parlour_games.mahjong.tileset import FAMILIES
from parlour_games.mahjong.times import Round, Solitaire, best_words
from parlour_games.mahjong.view.view import MahjongView

PROMPTS: dict[Device, str] = {
    "mouse": dotted(tr("Click two bright tiles that match"), tr("Drag to tilt")),
    "touch": dotted(tr("Tap two bright tiles that match"), tr("Pinch to zoom")),
    "keys": tr("{move} and {accept} choose two tiles that match"),
    "pad": tr("D-pad and {accept} choose two tiles that match"),
}
RULES = (
    tr("Classic tiles match their own kind. Any flower matches any flower."),
    tr("Any season matches any season. A hint, an undo or a shuffle marks a time as helped."),
)
SHARED_FIGURES = ("time", "pairs", "moves")


def view_for(table: Table[Board, Move]) -> MahjongView:
    return ClassicView(table) if table.state.classic else MahjongView(table)


class ClassicView(MahjongView):
    prompts = PROMPTS

    def reset(self) -> None:
        super().reset()
        self._best = self.table.progress.get(Solitaire).best_on(self.table.state.places)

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

    def result_score(self) -> tuple[str, str]:
        time = self.table.notes.get(Round).time
        seconds = time.seconds if time else self.table.seconds
        return clock_time(seconds), tr("with help") if time and time.assisted else tr("Time")

    def result_note(self) -> str | None:
        best = self.table.progress.get(Solitaire).best_on(self.table.state.places)
        return best_words(best) if best else None

    def result_stars(self) -> Mapping[str, bool]:
        return {}

    def result_is_best(self) -> bool:
        return self.table.notes.get(Round).beats_best

    def _try(self, first: int, second: int) -> None:
        """A tile that does not match is chosen in place of the first."""
        faces = self.table.state.faces
        if FAMILIES[faces[first]] == FAMILIES[faces[second]]:
            self.table.play(Match(first, second))
        else:
            self._choose(second)
