"""The page that lists the puzzles, and shows which are solved."""

from functools import partial

from parlour import Lobby, Ui, theme, widgets
from parlour_games.four.puzzles import COUNT, EACH, LONGEST
from parlour_games.four.record import Record


class PuzzlePage:
    def __init__(self, lobby: Lobby) -> None:
        self._lobby = lobby
        self._record = lobby.progress.get(Record)
        self._under_way = next((each for each in lobby.unfinished if each.get("puzzle")), None)
        unsolved = (n for n in range(1, COUNT + 1) if n not in self._record.solved)
        self._next = int(self._under_way["puzzle"]) if self._under_way else next(unsolved, 1)
        self._win_in = str((self._next - 1) // EACH + 1)

    def __call__(self, ui: Ui) -> None:
        solved, gap = self._record.solved, theme.GAP
        room = widgets.sheet(ui, "Puzzles", 576, 352)
        row, room = room.cut_top(56, 2 * gap)
        label, row = row.cut_left(72)
        ui.text("Win in", label, theme.CREAM, align="left")
        lengths = {str(n): str(n) for n in range(1, LONGEST + 1)}
        widgets.choice(ui, "win-in", row, lengths, self._win_in, partial(setattr, self, "_win_in"))
        note, room = room.cut_bottom(24, gap)
        cells = (cell for each in room.rows(3, gap) for cell in each.columns(3, gap))
        for number, cell in enumerate(cells, start=(int(self._win_in) - 1) * EACH + 1):
            icon = (
                "star" if number in self._record.unaided else "check" if number in solved else None
            )
            play = partial(self._play, str(number))
            widgets.button(
                ui,
                f"puzzle/{number}",
                cell,
                str(number),
                play,
                icon=icon,
                primary=number == self._next,
            )
        words = f"{len(solved)} of {COUNT} solved  ·  Solve without help for a star"
        ui.text(words, note, theme.MUTED, size=theme.SMALL)
        ui.suggest(f"puzzle/{self._next}")

    def _play(self, number: str) -> None:
        if self._under_way and self._under_way["puzzle"] == number:
            self._lobby.resume(self._under_way)
        else:
            self._lobby.options["puzzle"] = number
            self._lobby.start()
