"""The backups, any of which can be restored."""

from collections.abc import Callable
from datetime import datetime
from functools import partial
from pathlib import Path

from parlour.core.rect import Rect
from parlour.scenes.dialogs import Confirm
from parlour.scenes.household.entries import ENTRY, advice_height, draw_entry
from parlour.scenes.scene import Scene, Stack
from parlour.storage import restoring
from parlour.storage.backups import Backup
from parlour.storage.database import Database
from parlour.ui import theme, widgets
from parlour.ui.paging import Pages
from parlour.ui.targets import Target
from parlour.ui.theme import GAP
from parlour.ui.ui import Ui
from parlour.words import full_date, tr

ADVICE = tr("Parlour backs up as you play. It also takes a database that is dropped on the window.")
WHAT_IT_DOES = tr("Its players and games that are missing here come back. Your later games stay.")


class BackupsScene(Scene):
    is_overlay = True

    def __init__(self, stack: Stack, database: Database, restore: Callable[[Path], object]) -> None:
        super().__init__(stack)
        self._database, self._restore = database, restore
        self._pages = Pages()
        self._backups: list[Backup] | None = None
        self.refresh()

    def refresh(self) -> None:
        self._database.ask(restoring.list_backups, partial(setattr, self, "_backups"))

    def draw(self, ui: Ui) -> None:
        rows = min(max(len(self._backups or ()), 2), 7)
        foot = advice_height(ui, ADVICE, 496)
        room = widgets.sheet(ui, tr("Backups"), 496, rows * (ENTRY + GAP) + foot + GAP)
        advice, room = room.cut_bottom(foot, GAP)
        ui.paragraph(ADVICE, advice, theme.MUTED, size=theme.SMALL)
        if self._backups == []:
            ui.text(tr("There is no backup to restore."), room, theme.MUTED)
        numbered = list(enumerate(self._backups or ()))
        for (number, backup), row in self._pages.lay_out(ui, room, numbered, height=ENTRY):
            self._draw_backup(ui, row, number, backup)
        ui.suggest("restore/0" if numbered else "back")

    def _draw_backup(self, ui: Ui, row: Rect, number: int, backup: Backup) -> None:
        when = datetime.fromtimestamp(backup.written_at)
        title = tr("{date}, {time}", date=full_date(when), time=when.strftime("%H:%M"))
        games = tr.plural("{n} game result", "{n} game results", backup.results)
        target = Target(f"restore/{number}", title, row, partial(self._ask, backup))
        draw_entry(ui, target, "undo", games, tr("Has more play") if backup.is_ahead else None)

    def _ask(self, backup: Backup) -> None:
        restore = partial(self._restore, backup.path)
        question = tr("Restore this backup?")
        self.stack.push(
            Confirm(self.stack, question, WHAT_IT_DOES, tr("Restore"), tr("Cancel"), restore)
        )
