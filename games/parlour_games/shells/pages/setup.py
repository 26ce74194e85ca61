"""The page that chooses the street game, a dealer of the circuit, or the eye test."""

from collections.abc import Mapping
from functools import partial
from typing import get_args

from parlour import Lobby, Rect, Ui, dotted, either, level_map, theme, toys, widgets
from parlour_games.shells import staircase, teaching, tr, words
from parlour_games.shells.cast import CAST, HOST, OPTICIAN
from parlour_games.shells.progress import Circuit, Ear, Eyesight, Hearing, Record, slot
from parlour_games.shells.street import STARTING_SPEEDS

SHEET = (680, 456)
ROW, NOTE = 48, 24
HOST_HEIGHT, ROOM_FOR_HOST = 104, 300
LABEL = 120  # the least width
GAP = theme.GAP
TABS = {
    "street": words.STREET,
    "circuit": words.CIRCUIT,
    "eye": words.EYE_TEST,
    "ear": tr("By ear"),
}
EARS = {"slides": tr("Slides"), "notes": tr("Notes"), "words": tr("Words")}
EAR_NOTES = {
    "slides": tr("You hear the shells slide, to your left or your right."),
    "notes": tr(
        "Each place has a note, from low on the left to high on the right. "
        "You hear those of the shells that trade places. In the eye test this counts as assisted."
    ),
    "words": tr(
        "Each move is told in words, and takes as long as they need. This counts as assisted."
    ),
}


class SetupPage:
    def __init__(self, lobby: Lobby) -> None:
        self._lobby, options = lobby, lobby.options
        self._record, self._circuit = lobby.progress.get(Record), lobby.progress.get(Circuit)
        self._eyesight, self._ear = lobby.progress.get(Eyesight), lobby.progress.get(Hearing).ear
        self._locked = [str(speed) for speed in STARTING_SPEEDS if speed > self._record.top_speed]
        if options["speed"] in self._locked:
            options["speed"] = str(STARTING_SPEEDS[0])
        options.update(shuffler="dealer", handicap="0")  # Together sets up a duel.
        at_test = "eye" if options["test"] == "eye" else "street"
        self._tab = at_test if options["dealer"] == "none" else "circuit"

    def __call__(self, ui: Ui) -> None:
        tabs, room = widgets.sheet(ui, words.TITLE, *SHEET).cut_top(ROW, 2 * GAP)
        widgets.choice(ui, "tab", tabs, TABS, self._tab, partial(setattr, self, "_tab"))
        pages = {
            "street": self._draw_street,
            "circuit": self._draw_circuit,
            "eye": self._draw_eye_test,
            "ear": self._draw_hearing,
        }
        pages[self._tab](ui, room)

    def _draw_street(self, ui: Ui, room: Rect) -> None:
        options, record = self._lobby.options, self._record
        betting = options["betting"] == "on"
        room = self._draw_buttons(ui, room, {"dealer": "none", "test": "off"}).inset(GAP, 0)
        if room.h >= ROOM_FOR_HOST:
            top, room = room.cut_top(HOST_HEIGHT, GAP)
            _introduce(ui, top, HOST.toy, teaching.IN_THE_STREET)

        row, room = room.cut_top(ROW)
        name = words.NAMES["no-betting"]
        if "betting" in self._lobby.fixed:
            ui.text(tr("No betting (house rule)"), row, theme.CREAM, align="left")
        else:
            widgets.toggle(ui, "no-betting", row, name, not betting, self._set_no_betting)
        note, room = room.cut_top(NOTE, GAP)
        line = tr("Play for streaks and stars, with no money.")
        ui.text(line, note, theme.MUTED, size=theme.SMALL, align="left")

        row, room = room.cut_top(ROW, 4)
        name = words.NAMES["speed"]
        label, control = row.cut_left(max(LABEL, ui.text_width(name, theme.BODY) + GAP))
        ui.text(name, label, theme.CREAM, align="left")
        chosen, choose = options["speed"], partial(options.__setitem__, "speed")
        widgets.choice(ui, "speed", control, words.SPEEDS, chosen, choose, locked=self._locked)
        note, room = room.cut_top(NOTE, GAP)
        fastest = tr("Your fastest is {n}.", n=record.top_speed)
        line = tr("Reach a speed to start there. Your fastest is {n}.", n=record.top_speed)
        ui.text(either(line, fastest), note, theme.MUTED, size=theme.SMALL, align="left")

        best, earlier = record.headline(betting), record.earlier(betting)
        has_both = earlier and (record.run_balance if betting else record.run_stars).unaided
        if best:
            ui.text(dotted(best, earlier if has_both else None), room, theme.GOLD)

    def _draw_circuit(self, ui: Ui, room: Rect) -> None:
        circuit, levels = self._circuit, []
        under_way = self._under_way({"dealer": "1", "bout": "full"})
        going = int(under_way["dealer"]) if under_way else None
        for number, dealer in CAST.items():
            best, goes_on = circuit.stars_of(number), under_way and number == going
            note = tr("Assisted") if best.assisted and not best.unaided else dealer.trick
            is_open = goes_on or circuit.is_open(number)
            levels.append(
                level_map.Level(
                    f"dealer/{number}",
                    number,
                    dealer.name,
                    partial(self._lobby.resume, under_way or {})
                    if goes_on
                    else partial(self._start, {"dealer": str(number), "bout": "full"}),
                    best.unaided,
                    tr("Continue") if goes_on else note,
                    None if is_open else tr("Beat {name}", name=CAST[number - 1].name),
                    partial(_portrait, dealer.toy, bool(is_open)),
                )
            )
        unbeaten = (n for n in CAST if circuit.is_open(n) and not circuit.has_beaten(n))
        level_map.draw_levels(ui, room, levels, f"dealer/{going or next(unbeaten, len(CAST))}")

    def _draw_eye_test(self, ui: Ui, room: Rect) -> None:
        room = self._draw_buttons(ui, room, {"dealer": "none", "test": "eye"})
        last, room = room.cut_bottom(ROW)
        about = tr(
            "{n} rounds speed up when you are right, and slow down when you are not. They find the "
            "speed at which you are right three times in four. Records charts your tests.",
            n=staircase.ROUNDS,
        )
        _introduce(ui, room, OPTICIAN.toy, about)
        if headline := self._eyesight.headline():
            ui.text(headline, last, theme.GOLD)

    def _draw_hearing(self, ui: Ui, room: Rect) -> None:
        line, room = room.cut_top(ROW)
        ui.text(
            tr("How do you want to hear the moves?"), line.inset(GAP, 0), theme.CREAM, align="left"
        )
        row, room = room.cut_top(ROW, 2 * GAP)
        widgets.choice(ui, "ear", row, EARS, self._ear, self._set_ear)
        ui.paragraph(EAR_NOTES[self._ear], room.inset(GAP, 0), theme.MUTED, align="left")

    def _draw_buttons(self, ui: Ui, room: Rect, wanted: Mapping[str, str]) -> Rect:
        """Returns the room above them."""
        buttons, room = room.cut_bottom(64, GAP)
        if under_way := self._under_way(wanted):
            resume, buttons = buttons.columns(2, GAP)
            go_on = partial(self._lobby.resume, under_way)
            widgets.button(ui, "continue", resume, tr("Continue"), go_on, icon="forward")
        name, start = tr("New game") if under_way else words.START, partial(self._start, wanted)
        widgets.button(ui, "start", buttons, name, start, icon="play", primary=True)
        ui.suggest("continue" if under_way else "start")
        return room

    def _under_way(self, wanted: Mapping[str, str]) -> Mapping[str, str] | None:
        name = slot({**self._lobby.options, **wanted})
        return next((each for each in self._lobby.unfinished if slot(each) == name), None)

    def _start(self, wanted: Mapping[str, str]) -> None:
        self._lobby.options.update(wanted)
        self._lobby.start()

    def _set_no_betting(self, on: bool) -> None:
        self._lobby.options["betting"] = "off" if on else "on"

    def _set_ear(self, chosen: str) -> None:
        self._ear = next(ear for ear in get_args(Ear) if ear == chosen)
        hearing = Hearing(self._ear)
        self._lobby.progress.update(Hearing, lambda _: hearing)


def _introduce(ui: Ui, room: Rect, toy: toys.Toy, about: str) -> None:
    picture, rest = room.cut_left(min(room.h, room.w / 4), 2 * GAP)
    _portrait(toy, True, ui, picture)
    height = min(ui.paragraph_height(about, rest.w), rest.h)
    ui.paragraph(about, rest.middle(rest.w, height), theme.CREAM, align="left")


def _portrait(toy: toys.Toy, is_known: bool, ui: Ui, rect: Rect) -> None:
    """A dealer who is still to be met is grey."""
    grey = toy._replace(skin="#5b5680", coat="#3b3662", trim="#4a4572")
    side = min(rect.w, rect.h)
    toys.portrait(ui, rect.middle(side, side), toy if is_known else grey)
