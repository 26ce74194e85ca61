"""The banner that ends a game, or the card for one that is played for a score."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from msgspec.structs import replace

from parlour.core.easing import linear, overshoot
from parlour.core.rect import Rect
from parlour.core.rules import Outcome
from parlour.scenes.table.result_guard import ResultGuard
from parlour.scenes.table.sitting import Sitting
from parlour.ui import theme, widgets
from parlour.ui.targets import Control
from parlour.ui.theme import GAP
from parlour.ui.ui import Ui
from parlour.words import dotted, either, numeral, tr

ENTRANCE = 0.35  # seconds
TALLEST = 88  # the banner
SCORE_CARD = (352.0, 272.0)
NARROWEST = 248  # the card
STAR = 64
STAR_ROW = 104
STAR_DELAY = 0.25  # seconds from one star to the next
FIRST_ENDINGS = {
    "won": tr("The first ending counts: you won"),
    "lost": tr("The first ending counts: you lost"),
    "drawn": tr("The first ending counts: a draw"),
    "finished": tr("The first ending counts: it is recorded"),
}


class Result(NamedTuple):
    outcome: Outcome
    figure: str
    unit: str
    note: str | None
    stars: Mapping[str, bool]
    ribbon: str | None
    has_figure: bool
    """Whether there is a score, or a figure of the view's in its place, such as a time."""

    @property
    def score(self) -> str:
        return tr("{figure} {unit}", figure=self.figure, unit=self.unit)

    @property
    def spoken(self) -> str:
        stars = (
            tr("Star earned: {feat}", feat=feat) if earned else tr("Star missed: {feat}", feat=feat)
            for feat, earned in self.stars.items()
        )
        score = self.score if self.has_figure else None
        return dotted(self.outcome.headline, self.ribbon, score, *stars, self.note)


def result_of(sitting: Sitting[Any, Any]) -> Result | None:
    """What to say of the game, once its end has been seen."""
    view, outcome = sitting.view, sitting.session.outcome
    if not (outcome and sitting.shows_result):
        return None
    outcome = replace(outcome, headline=view.result_headline() or outcome.headline)
    if sitting.players and outcome.seat is not None:
        name = sitting.players[outcome.seat]
        briefer = (tr("{name} wins!", name=name[:n].strip()) for n in range(len(name) - 1, 0, -1))
        outcome = replace(outcome, headline=either(tr("{name} wins!", name=name), *briefer))
    ribbon = sitting.special_title
    if sitting.is_daily and outcome.result == "won":
        headline = tr("Replay solved!") if sitting.is_replay else tr("Daily solved!")
        outcome, ribbon = replace(outcome, headline=headline), None
    elif sitting.is_off_record and outcome.score is None:
        outcome = replace(outcome, headline=tr("Just for fun!"))
    score, own = outcome.score or 0, view.result_score()
    figure, unit = own or (numeral(score), tr.plural("point", "points", score))
    unit = tr("{unit}, assisted", unit=unit) if sitting.assisted else unit
    ribbon = tr("New best!") if sitting.is_new_best else ribbon
    has_figure = outcome.score is not None or own is not None
    return Result(
        outcome, figure, unit, view.result_note(), view.result_stars(), ribbon, has_figure
    )


def first_ending_words(sitting: Sitting[Any, Any]) -> str:
    """What the records say of a game that has gone on from an undone ending."""
    run = sitting.run
    first = run.mode.rules.outcome(sitting.ending)
    assert first
    if first.score is not None:
        return tr(
            "The first ending counts: {score}", score=run.mode.score_text(first.score, run.slot)
        )
    winner = first.winner and run.mode.name_of(first.winner)
    if sitting.players and first.seat is not None:
        winner = sitting.players[first.seat]
    if first.result == "finished" and winner:
        return tr("The first ending counts: {name} won", name=winner)
    return FIRST_ENDINGS[first.result]


def draw_result(
    ui: Ui, area: Rect, result: Result | None, again: Control, guard: ResultGuard
) -> None:
    """Call this in every frame, with no result until it is due."""
    due = float(result is not None)
    shown = ui.timeline.glide("result", due, ENTRANCE * due, overshoot)
    popping = 4 * STAR_DELAY * bool(result and result.stars)
    age = ui.timeline.glide("stars", popping, 0 if ui.reduced_motion else popping, linear)
    if result is None:
        return
    ui.announce(result.spoken)
    area = ui.sliding_in(area, shown, -24)
    with ui.faded(2 * shown):
        if not result.has_figure:
            button = _banner(ui, area, result, again.label, age)
        elif area.h <= TALLEST:
            button = _score_banner(ui, area, result, again.label)
        else:
            button = _score_card(ui, area, result, age)
        widgets.button(
            ui,
            again.id,
            button,
            again.label,
            again.on_press,
            icon=again.icon,
            primary=True,
            enabled=guard.admits(button, ui.device),
        )
    if guard.is_open:
        ui.suggest(again.id)


def _banner(ui: Ui, area: Rect, result: Result, label: str, age: float) -> Rect:
    """One line, which can stand clear of the board. Returns the place for the button."""
    height = min(max(area.h, theme.BUTTON + 2 * GAP), TALLEST)
    headline, star = result.outcome.headline, round(height * 0.6)
    shelf = star * len(result.stars)
    padding = 2 * GAP if height >= 80 else GAP
    button_width = ui.text_width(label, theme.BODY, "display") + (9 if area.w >= 480 else 7) * GAP
    spare = area.w - ui.text_width(headline, theme.TITLE, "display") - button_width - 9 * GAP
    size = theme.TITLE if height >= 76 and spare >= shelf else theme.HEADING
    width = ui.text_width(headline, size, "display") + shelf + button_width + padding + 7 * GAP
    rect = _panel(ui, area.middle(min(width, area.w), height))
    button, words = rect.inset(padding).cut_right(button_width, GAP)
    for number, earned in enumerate(result.stars.values()):
        picture, words = words.cut_left(star)
        _star(ui, picture.moved(GAP / 2, 0), star, earned, number, age)
    ui.text(headline, words.inset(GAP / 2, 0), theme.CREAM, size=size, font="display")
    return button


def _score_banner(ui: Ui, area: Rect, result: Result, label: str) -> Rect:
    """For a window so small that the card would hide the game."""
    rect = _panel(ui, area.middle(area.w, max(area.h, theme.BUTTON + 2 * GAP)))
    width = ui.text_width(label, theme.BODY, "display") + 7 * GAP
    button, words = rect.inset(GAP).cut_right(width, GAP)
    caption, figure = words.middle(words.w - GAP, 48).cut_top(20)
    if result.ribbon:
        pill = caption.middle(ui.text_width(result.ribbon, theme.SMALL, "display") + 3 * GAP, 22)
        ui.box(pill.moved(0, -1), theme.GOLD, radius=11)
        ui.text(result.ribbon, pill.moved(0, -1), theme.NIGHT, size=theme.SMALL, font="display")
    else:
        said = dotted(result.outcome.headline, result.note)
        if result.note and ui.text_width(said, 14) > caption.w:
            said = result.note
        ui.text(said, caption, theme.CREAM, size=theme.SMALL)
    ui.text(result.score, figure, theme.GOLD, size=theme.HEADING, font="display")
    return button


def _score_card(ui: Ui, area: Rect, result: Result, age: float) -> Rect:
    outcome, points, words, note, stars, ribbon, _ = result
    width, height = SCORE_CARD
    # The score gives way, or too much would be covered.
    short = ui.window.h < 600 or area.h < height
    width = min(width + 48 * bool(stars), max(area.w, NARROWEST))
    rect = area.middle(width, height + 32 * bool(note) + STAR_ROW * bool(stars) - 80 * short)
    if ui.portrait:  # The buttons lie below.
        rect = rect._replace(y=min(rect.y, area.bottom + 2 * GAP - rect.h))
    panel = _panel(ui, rect)
    if ribbon:
        place = ui.within_window(panel.cut_top(0)[0].middle(160, 32))
        ui.box(place, theme.GOLD, radius=16)
        ui.text(ribbon, place, theme.NIGHT, font="display")
    inside = panel.inset(3 * GAP)
    button, inside = inside.cut_bottom(64)
    top, inside = inside.cut_top(32)
    ui.text(outcome.headline, top, theme.CREAM, size=theme.HEADING, font="display")
    if stars:
        row, inside = inside.cut_top(STAR_ROW)
        _stars(ui, row, stars, age)
    figure, rest = inside.cut_top(32 if short else 88)
    if short:
        ui.text(result.score, figure, theme.GOLD, size=theme.HEADING, font="display")
    else:
        unit, rest = rest.cut_top(16, GAP)
        ui.text(points, figure, theme.GOLD, size=theme.HERO, font="display")
        ui.text(words, unit, theme.MUTED)
    if note:
        ui.text(note, rest.cut_top(28)[0], theme.CREAM)
    return button


def _stars(ui: Ui, row: Rect, stars: Mapping[str, bool], age: float) -> None:
    for number, (reason, cell) in enumerate(zip(stars, row.columns(len(stars)), strict=True)):
        caption, picture = cell.cut_bottom(28)
        _star(ui, picture, STAR, stars[reason], number, age)
        ui.text(reason, caption, theme.CREAM if stars[reason] else theme.MUTED, size=theme.SMALL)


def _star(ui: Ui, place: Rect, size: int, earned: bool, number: int, age: float) -> None:
    """They pop in one after another. One that was missed stays an outline."""
    ui.icon("no star", place.centre, theme.MUTED.faded(0.6), size * 7 // 8)
    grown = overshoot(min(max(age / STAR_DELAY - min(number + 1, 3), 0), 1))
    if earned and grown:
        ui.icon("star", place.centre, theme.GOLD, 4 * round(size * grown / 4))


def _panel(ui: Ui, rect: Rect) -> Rect:
    rect = ui.within_window(rect, 3 * GAP if min(ui.window[2:]) >= 600 else GAP)
    widgets.panel(ui, rect, radius=theme.CORNER + GAP)
    ui.outline(rect, theme.GOLD, radius=theme.CORNER + GAP)
    return rect
