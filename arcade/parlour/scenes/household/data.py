"""Taking a player's data out, bringing a profile in, and the way to the backups."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path

from parlour.play.household import Household
from parlour.plugin.game import Game
from parlour.scenes.exporting import Exporter
from parlour.scenes.household.backups import BackupsScene
from parlour.scenes.household.entries import advice_height
from parlour.scenes.inbox import Inbox
from parlour.scenes.scene import Scene, Stack
from parlour.storage import transfer
from parlour.ui import theme, widgets
from parlour.ui.paging import Pages
from parlour.ui.ui import Ui
from parlour.words import sentences, tr

ADVICE = tr(
    "To bring a player from another computer, drop their file on the window, "
    "or put it in the folder that your exports go to."
)


class DataScene(Scene):
    is_overlay = True

    def __init__(
        self, stack: Stack, household: Household, inbox: Inbox, exporter: Exporter
    ) -> None:
        super().__init__(stack)
        self._household, self._inbox, self._exporter = household, inbox, exporter
        self._pages = Pages()
        self._files: list[Path] = []
        self._listed_after: int | None = None

    def draw(self, ui: Ui) -> None:
        household, player = self._household, self._household.player
        if self._listed_after != self._exporter.written:
            self._listed_after = self._exporter.written
            with suppress(OSError):
                self._files = sorted(self._exporter.folder.glob("*.json"))
        rows: list[tuple[str, str, Callable[[], None]]] = [
            ("export", tr("Export {name}", name=player.name), self._export_profile),
            ("backups", tr("Backups"), self._show_backups),
        ]
        for game in household.registry.games:
            if game.report:
                export = partial(self._export_report, game)
                rows.append(
                    (f"report/{game.id}", tr("{game} progress as CSV", game=game.title), export)
                )
        for number, path in enumerate(self._files):
            label = tr("Import {file}", file=path.stem.removeprefix("Parlour ")[:24])
            rows.append((f"import/{number}", label, partial(self._inbox.open, path)))
        foot = advice_height(ui, ADVICE, 496)
        room = widgets.sheet(ui, tr("Your data"), 496, 64 * min(len(rows), 6) + foot + theme.GAP)
        advice, room = room.cut_bottom(foot, theme.GAP)
        for (name, label, press), row in self._pages.lay_out(ui, room, rows, height=52):
            widgets.button(ui, name, row, label, press)
        ui.paragraph(ADVICE, advice, theme.MUTED, size=theme.SMALL)
        ui.suggest("export")

    def _show_backups(self) -> None:
        self.stack.push(BackupsScene(self.stack, self._household.store.database, self._inbox.open))

    def _export_profile(self) -> None:
        database, player = self._household.store.database, self._household.player
        self._exporter.file(player.name, ".json", transfer.exporting(database, player))

    def _export_report(self, game: Game) -> None:
        assert game.report is not None
        name = self._household.player.name
        header, *rows = game.report(self._household.store.progress(game.id))
        table = [(tr("Player"), *header), *((name, *row) for row in rows)]
        self._exporter.table(sentences(name, game.title), table)
