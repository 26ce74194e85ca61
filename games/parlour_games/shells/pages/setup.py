"""The page that chooses whether to bet, and the speed at which a run starts."""

from functools import partial

from parlour import Lobby, Ui, theme, widgets
from parlour_games.shells import tr, words
from parlour_games.shells.progress import Record
from parlour_games.shells.rules import STARTING_SPEEDS

ROW = 56
NOTE = 32
LABEL = 120  # the least width


class SetupPage:
    def __init__(self, lobby: Lobby) -> None:
        self._lobby = lobby
        self._record = lobby.progress.get(Record)
        self._locked = [str(speed) for speed in STARTING_SPEEDS if speed > self._record.top_speed]
        if lobby.options["speed"] in self._locked:
            lobby.options["speed"] = str(STARTING_SPEEDS[0])

    def __call__(self, ui: Ui) -> None:
        lobby, options, gap = self._lobby, self._lobby.options, theme.GAP
        betting = options["betting"] == "on"
        room = widgets.sheet(ui, words.TITLE, 528, 2 * (ROW + NOTE + gap) + NOTE + 80)
        buttons, room = room.cut_bottom(64, 2 * gap)

        row, room = room.inset(gap, 0).cut_top(ROW)
        name = words.NAMES["no-betting"]
        widgets.toggle(ui, "no-betting", row, name, not betting, self._set_no_betting)
        note, room = room.cut_top(NOTE - gap, 2 * gap)
        line = tr("Play for streaks and stars, with three lives.")
        ui.text(line, note, theme.MUTED, size=theme.SMALL, align="left")

        row, room = room.cut_top(ROW)
        name = words.NAMES["speed"]
        label, control = row.cut_left(max(LABEL, ui.text_width(name, theme.BODY) + gap))
        ui.text(name, label, theme.CREAM, align="left")
        chosen, choose = options["speed"], partial(options.__setitem__, "speed")
        widgets.choice(ui, "speed", control, words.SPEEDS, chosen, choose, locked=self._locked)
        note, room = room.cut_top(NOTE, gap)
        line = tr("Reach a speed to start there. Your fastest is {n}.", n=self._record.top_speed)
        ui.text(line, note, theme.MUTED, size=theme.SMALL, align="left")
        if best := self._record.headline(betting):
            ui.text(best, room, theme.GOLD)

        if under_way := next(
            (u for u in lobby.unfinished if u["betting"] == options["betting"]), None
        ):
            resume, buttons = buttons.columns(2, gap)
            go_on = partial(lobby.resume, under_way)
            widgets.button(ui, "continue", resume, tr("Continue"), go_on, icon="forward")
        name = tr("New game") if under_way else words.START
        widgets.button(ui, "start", buttons, name, lobby.start, icon="play", primary=True)
        ui.suggest("continue" if under_way else "start")

    def _set_no_betting(self, on: bool) -> None:
        self._lobby.options["betting"] = "off" if on else "on"
