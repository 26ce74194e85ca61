"""The trophies, on the shelves of a cabinet, and beside them the looks."""

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from parlour.core.rect import Rect
from parlour.play.household import Household
from parlour.play.medals import medals_of
from parlour.play.trophies import RECORD, Prize, Shelf, badge_prize, prizes
from parlour.plugin.extras import Emblem
from parlour.scenes.household import cabinet
from parlour.scenes.household.emblems import draw_emblem
from parlour.scenes.household.looks_page import LooksPage
from parlour.scenes.household.medal_faces import METALS
from parlour.scenes.scene import Scene, Stack
from parlour.ui import theme, widgets
from parlour.ui.paging import Pages
from parlour.ui.targets import Target
from parlour.ui.theme import BUTTON, CREAM, GAP, GOLD, MUTED
from parlour.ui.ui import Ui
from parlour.words import dotted, listed, tr

# Translators: beside a trophy that a hint or an undo would forfeit.
NO_HELP = tr("no help")
TABS = {"trophies": tr("Trophies"), "looks": tr("Looks")}
HOUSE, MONTHS = Emblem("player", "#fff6e5"), Emblem("calendar", "#ffb98a")
LABEL = 64  # the height of the card that describes one trophy


class Fit(NamedTuple):
    """The least width of a cup's place, and the heights of a shelf and of its plank's front."""

    width: float
    height: float
    edge: float


NAMED, BARE = Fit(104, 120, 38), Fit(56, 84, 20)
"""Where room is short the plank names the game, and not each cup."""


class Exhibit(NamedTuple):
    prize: Prize
    reached: int
    earned: bool

    @property
    def way(self) -> str:
        if self.earned or self.prize.goal == 1:
            return ""
        return tr("{reached} / {goal}", reached=self.reached, goal=self.prize.goal)


class Group(NamedTuple):
    title: str
    emblem: Emblem
    exhibits: tuple[Exhibit, ...]


class ShelfScene(Scene):
    is_overlay = True

    def __init__(self, stack: Stack, household: Household) -> None:
        super().__init__(stack)
        household.awards.count_games(household.store)  # The games installed may have changed.
        self._groups = [group for group in _groups(household) if group.exhibits]
        self._looks, self._pages, self._part = LooksPage(household), Pages(), "trophies"
        self._chosen: Exhibit | None = None

    def draw(self, ui: Ui) -> None:
        cups = [e for group in self._groups for e in group.exhibits if e.prize.kind == "trophy"]
        earned = sum(each.earned for each in cups)
        title = tr("Trophies: {earned} of {count}", earned=earned, count=len(cups))
        title = title if self._part == "trophies" else self._looks.title
        room = widgets.sheet(ui, title, 1120, 864 if ui.portrait else 576, binding="cabinet")
        if self._looks.has_any:
            tabs, room = room.cut_top(BUTTON, GAP)
            tabs = tabs.middle(min(tabs.w, 432), tabs.h)
            widgets.choice(ui, "tab", tabs, TABS, self._part, partial(setattr, self, "_part"))
        if self._part == "looks":
            self._looks.draw(ui, room)
        else:
            self._draw_cabinet(ui, room)

    def _draw_cabinet(self, ui: Ui, room: Rect) -> None:
        label, room = room.cut_top(LABEL, GAP)
        fit = NAMED if room.w >= 520 and room.h >= 360 else BARE
        across = int((room.w - 2 * cabinet.FRAME) // fit.width)
        cups = across - (fit is NAMED)
        shelves = [
            group._replace(exhibits=group.exhibits[start : start + cups])
            for group in self._groups
            for start in range(0, len(group.exhibits), cups)
        ]
        down = int((room.h - 2 * cabinet.FRAME - BUTTON - GAP) // fit.height)
        pages = [shelves[start : start + down] for start in range(0, len(shelves), down)]
        case = room.cut_bottom(BUTTON, GAP)[1] if pages[1:] else room
        ((page, _),) = self._pages.stack(ui, room, [(each, room.h) for each in pages], 0)
        for number, row in enumerate(ui.repeat(cabinet.draw_case, case).rows(down)):
            ui.repeat(cabinet.draw_shelf, row, fit.edge)
            if number < len(page):
                self._draw_shelf(ui, row, page[number], fit, across)
        shown = [exhibit for shelf in page for exhibit in shelf.exhibits]
        with ui.quiet():
            ui.repeat(_draw_label, label, self._chosen if self._chosen in shown else shown[0])
        ui.suggest("page/next" if pages[1:] else f"trophy/{shown[0].prize.key}")

    def _draw_shelf(self, ui: Ui, row: Rect, shelf: Group, fit: Fit, across: int) -> None:
        cells = row.columns(across)
        if fit is NAMED:
            plate, room = cells.pop(0).cut_bottom(fit.edge)
            ui.repeat(draw_emblem, cabinet.standing_place(room, 0.7), shelf.emblem)
        else:
            plate = row.cut_bottom(fit.edge)[0]
        ui.text(shelf.title, plate.inset(2, 0), GOLD, size=14, font="display")
        for exhibit, cell in zip(shelf.exhibits, cells, strict=False):
            prize, choose = exhibit.prize, partial(setattr, self, "_chosen", exhibit)
            target = Target(f"trophy/{prize.key}", prize.title, cell, choose, value=_told(exhibit))
            if (look := ui.target(target)).aimed:
                choose()
            if exhibit == self._chosen:
                ui.box(cell.cut_bottom(fit.edge)[1], cabinet.LAMP.faded(0.12))
            ui.announce(listed(prize.title, target.value))
            with ui.quiet():
                ui.repeat(_draw_exhibit, cell, exhibit, fit)
            widgets.focus_ring(ui, cell.inset(6), look, radius=GAP)


def _groups(household: Household) -> Iterator[Group]:
    store, registry = household.store, household.registry
    shelf, known = store.progress(RECORD).get(Shelf), prizes(registry)
    won = shelf.won(known)
    known += map(_stray, sorted(won - {prize.key for prize in known}))
    known.sort(key=lambda prize: METALS[prize.tier].stars if prize.tier else 0)
    by_mode: dict[str, list[Exhibit]] = {mode: [] for mode in ("", *registry.modes)}
    for prize in known:
        exhibit = Exhibit(prize, shelf.reached.get(prize.key, 0), prize.key in won)
        by_mode.get(prize.key.rpartition("/")[0], by_mode[""]).append(exhibit)
    yield Group(tr("Parlour"), HOUSE, tuple(by_mode[""]))
    for mode in registry.modes.values():
        yield Group(mode.title, mode.emblem, tuple(by_mode[mode.id]))
    badges = (Exhibit(badge_prize(badge), badge.won, True) for badge in medals_of(store).badges())
    yield Group(tr("Dailies"), MONTHS, tuple(badges))


def _stray(key: str) -> Prize:
    """One that was earned in a game which is not here to describe it."""
    mode, _, name = key.rpartition("/")
    return Prize(
        key, name.capitalize(), tr("Earned in “{mode}”, which is not installed", mode=mode), 1, ""
    )


def _told(exhibit: Exhibit) -> str:
    prize, reached, earned = exhibit
    tier = METALS[prize.tier].name if prize.tier else None
    if earned:
        return dotted(listed(tier, tr.context("trophy", "earned")), prize.detail)
    way = tr("{reached} of {goal}", reached=reached, goal=prize.goal) if prize.goal > 1 else None
    standing = listed(tier, tr.context("trophy", "not earned"), way)
    return dotted(
        standing, prize.detail, tr("It must be earned without help") if prize.unaided else None
    )


def _draw_exhibit(ui: Ui, cell: Rect, exhibit: Exhibit, fit: Fit) -> None:
    prize, reached, earned = exhibit
    plate, room = cell.cut_bottom(fit.edge)
    cabinet.draw_cup(ui, room, prize, earned, exhibit.way)
    if reached and not earned:
        bar = room.cut_bottom(0)[0].middle(room.w * 0.6, 4)
        widgets.meter(ui, bar, reached / prize.goal, track=cabinet.BACK)
    if fit is NAMED and _fits_in_two_lines(ui, prize.title, plate.w - GAP):
        ui.text(prize.title, plate.inset(GAP / 2, 0), CREAM, size=14)


def _fits_in_two_lines(ui: Ui, words: str, width: float) -> bool:
    """With no word broken. One that does not is named only on the card."""
    lines = ui.wrap(words, width, 14)
    return len(lines) <= 2 and " ".join(lines) == "".join(ui.wrap(words, ui.window.w, 14))


def _draw_label(ui: Ui, rect: Rect, exhibit: Exhibit) -> None:
    prize, _, earned = exhibit
    ui.box(rect, theme.NIGHT, radius=theme.CORNER)
    title, detail = rect.inset(2 * GAP, 4).cut_top(24)
    tier = METALS[prize.tier].name if prize.tier else None
    unaided = NO_HELP if prize.unaided and not earned else None
    for tag in (tr.context("trophy", "earned") if earned else exhibit.way, unaided, tier):
        width = ui.text_width(tag or "", theme.SMALL) + 1
        if tag and width + ui.text_width(prize.title, 14, "display") + 2 * GAP <= title.w:
            place, title = title.cut_right(width, 2 * GAP)
            ui.text(tag, place, MUTED, size=theme.SMALL)
    ui.text(prize.title, title, GOLD if earned else CREAM, font="display", align="left")
    ui.text(prize.detail, detail, CREAM, size=theme.SMALL, align="left")
