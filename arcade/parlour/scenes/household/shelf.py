"""The shelf of trophies, with how near each one is."""

from parlour.core.rect import Rect
from parlour.gfx.canvas import SMALLEST_TEXT
from parlour.play.household import Household
from parlour.play.trophies import RECORD, Prize, Shelf, prizes
from parlour.scenes.household.emblems import draw_emblem, draw_medallion
from parlour.scenes.household.standings import MEDALS
from parlour.scenes.scene import Scene, Stack
from parlour.ui import theme, widgets
from parlour.ui.paging import Pages
from parlour.ui.theme import GAP
from parlour.ui.ui import Ui
from parlour.words import dotted, listed, tr

# Translators: beside a trophy that a hint or an undo would forfeit.
NO_HELP = tr("no help")
TIERS = {
    "bronze": (tr("bronze"), MEDALS[2], 1),
    "silver": (tr("silver"), MEDALS[1], 2),
    "gold": (tr("gold"), MEDALS[0], 3),
}
"""The name, the colour, and as many stars, so that nothing depends on the colour."""


class ShelfScene(Scene):
    is_overlay = True

    def __init__(self, stack: Stack, household: Household) -> None:
        super().__init__(stack)
        household.awards.count_games(household.store)  # The games installed may have changed.
        shelf, self._prizes = (
            household.store.progress(RECORD).get(Shelf),
            prizes(household.registry),
        )
        self._reached, self._won = shelf.reached, shelf.won(self._prizes)
        self._prizes += map(_stray, sorted(self._won - {prize.key for prize in self._prizes}))
        self._pages = Pages()

    def draw(self, ui: Ui) -> None:
        earned = len(self._won)
        room = widgets.sheet(
            ui,
            tr("Trophies: {earned} of {count}", earned=earned, count=len(self._prizes)),
            1000,
            696 if ui.portrait else 544,
        )
        for prize, cell in self._pages.lay_out(ui, room, self._prizes, height=72, width=400):
            ui.repeat(
                _draw_prize, cell, prize, self._reached.get(prize.key, 0), prize.key in self._won
            )
        ui.suggest("page/next")


def _stray(key: str) -> Prize:
    """One that was earned in a game which is not here to describe it."""
    mode, _, name = key.rpartition("/")
    return Prize(
        key, name.capitalize(), tr("Earned in “{mode}”, which is not installed", mode=mode), 1, ""
    )


def _draw_prize(ui: Ui, rect: Rect, prize: Prize, reached: int, earned: bool) -> None:
    ui.announce(_told(prize, reached, earned))
    with ui.quiet():
        _draw_face(ui, rect, prize, reached, earned)


def _told(prize: Prize, reached: int, earned: bool) -> str:
    tier = TIERS[prize.tier][0] if prize.tier else None
    if earned:
        return dotted(listed(prize.title, tier, tr.context("trophy", "earned")), prize.detail)
    way = tr("{reached} of {goal}", reached=reached, goal=prize.goal) if prize.goal > 1 else None
    standing = listed(prize.title, tier, tr.context("trophy", "not earned"), way)
    return dotted(
        standing, prize.detail, tr("It must be earned without help") if prize.unaided else None
    )


def _draw_face(ui: Ui, rect: Rect, prize: Prize, reached: int, earned: bool) -> None:
    ui.box(rect, theme.RAISED if earned else theme.NIGHT, radius=theme.CORNER)
    cup, room = rect.inset(GAP).cut_left(56, 12)
    _draw_cup(ui, cup.middle(52, 52), prize, earned)
    title, detail = room.inset(0, 2).rows(2)
    if ui.text_width(prize.detail, SMALLEST_TEXT) > room.w:
        detail, title = room.inset(0, -2).cut_bottom(widgets.TWO_LINES)
    if prize.goal > 1 and not earned:
        words = tr("{reached} / {goal}", reached=reached, goal=prize.goal)
        bar, title = title.cut_right(GAP)[1].cut_right(56, GAP)
        count, title = title.cut_right(ui.text_width(words, 14) + 1, GAP)
        widgets.meter(ui, bar.middle(bar.w, 8), reached / prize.goal, track=theme.RAISED)
        ui.text(words, count, theme.MUTED, size=14)
    tag = NO_HELP if prize.unaided and not earned else None
    if tag:
        spare = title.w - ui.text_width(tag, 14) - GAP - 1
        title, after = title.cut_left(
            min(ui.text_width(prize.title, theme.BODY, "display"), spare), GAP
        )
    ui.text(prize.title, title, theme.GOLD if earned else theme.CREAM, font="display", align="left")
    if tag:
        ui.text(tag, after.moved(0, 2), theme.MUTED, size=14, align="left")
    ui.text(
        prize.detail, detail, theme.CREAM if earned else theme.MUTED, size=theme.SMALL, align="left"
    )


def _draw_cup(ui: Ui, rect: Rect, prize: Prize, earned: bool) -> None:
    _, metal, pips = TIERS.get(prize.tier or "", ("", theme.GOLD, 0))
    if earned:
        ui.shadow(rect, radius=rect.w / 2, blur=8, colour=metal.faded(0.45))
        draw_medallion(ui, rect, metal)
        ui.icon("trophy", rect.centre, theme.NIGHT, 32)
    else:
        ui.box(rect, theme.PANEL, radius=rect.w)
        ui.icon("lock", rect.centre, theme.MUTED, 24)
    for pip in rect.cut_top(0)[0].middle(14 * pips, 14).moved(0, 2).columns(pips):
        ui.icon("star", pip.centre, theme.NIGHT, 19)
        ui.icon("star", pip.centre, metal, 13)
    if prize.emblem:
        corner = Rect(rect.right - 18, rect.bottom - 22, 26, 26)
        ui.box(corner.inset(-2), theme.RAISED if earned else theme.NIGHT, radius=15)
        draw_emblem(ui, corner, prize.emblem)
