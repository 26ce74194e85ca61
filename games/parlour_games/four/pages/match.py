"""The page on which two players agree on a series, a clock and a handicap."""

from parlour import Ui, dotted, either, numeral, theme, voiced, widgets
from parlour_games.four import handicap, tr
from parlour_games.four.options import BEST_OF, MINUTES
from parlour_games.four.pages import forms

TITLE = tr("Series, clock and handicap")
OFF = {"": tr.context("an option", "Off")}
SERIES = {n: tr("Best of {n}", n=int(n)) for n in BEST_OF if n}
CLOCKS = {
    n: voiced(tr("{n} min", n=int(n)), tr.plural("{n} minute each", "{n} minutes each", int(n)))
    for n in MINUTES
    if n
}
HANDICAPS = {
    "": tr("A handicap closes some columns, like the bumpers of a bowling lane."),
    str(handicap.THREES): tr("The child cannot miss a win, or leave a win open."),
    str(handicap.TRAPS): tr(
        "The child cannot miss a win, leave one open, or walk into two threats."
    ),
    str(handicap.HEAD_START): tr(
        "As 2, and the other player’s first {n} discs go at the sides.", n=handicap.HELD_BACK
    ),
}


def summary(options: dict[str, str]) -> str:
    step = options["handicap"] and tr("Handicap {n}", n=int(options["handicap"]))
    chosen = dotted(SERIES.get(options["best_of"]), CLOCKS.get(options["clock"]), step)
    return chosen or either(TITLE, tr("Match rules"))


def draw(options: dict[str, str], ui: Ui) -> None:
    room = widgets.sheet(ui, either(TITLE, tr("Match rules")), 640, 5 * 76)
    series, clock, steps, helped, note = room.rows(5, 2 * theme.GAP)
    brief = {n: either(words, numeral(int(n))) for n, words in SERIES.items()}
    forms.option_row(ui, series, tr("Series"), options, "best_of", OFF | brief)
    forms.option_row(ui, clock, tr("Clock"), options, "clock", OFF | CLOCKS)
    numbers = {n: numeral(int(n)) for n in HANDICAPS if n}
    forms.option_row(ui, steps, tr("Handicap"), options, "handicap", OFF | numbers)
    if options["handicap"]:
        players = {"me": forms.PLAYER_1, "them": forms.PLAYER_2}
        forms.option_row(ui, helped, tr("The child"), options, "helped", players)
    ui.paragraph(
        HANDICAPS[options["handicap"]], note if options["handicap"] else helped, theme.MUTED
    )
    ui.suggest(f"best_of/{options['best_of'] or 'off'}")
