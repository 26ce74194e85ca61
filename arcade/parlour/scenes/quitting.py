"""The question before quitting, which says whether the games are on the disk."""

from collections.abc import Callable

from parlour.scenes.dialogs import Confirm
from parlour.scenes.scene import Stack
from parlour.storage.database import Database
from parlour.words import tr

SAVED = tr("Your games are saved.")
SAVING = tr("Parlour is saving your games.")
NOT_SAVED = tr("Parlour could not save your latest games. If you stay, it keeps trying.")


class QuitScene(Confirm):
    """Its words follow the disk, so a player who makes room there sees when it is safe to go."""

    def __init__(self, stack: Stack, database: Database, leave: Callable[[bool], object]) -> None:
        """`leave` hears whether the player has agreed to lose what is unsaved."""
        super().__init__(stack, tr("Quit Parlour?"), SAVING, tr("Quit"), tr("Stay"), self._leave)
        self._database, self._on_leave = database, leave
        self.has_waited = False
        """Set once the player has tried to quit, and the disk was not done in time."""
        self.update(0, active=True)

    def update(self, seconds: float, *, active: bool) -> None:
        saved = self._database.is_saved
        self.detail = SAVED if saved else NOT_SAVED if self._database.is_failing else SAVING
        self.for_good = not saved and (self.has_waited or self._database.is_failing)
        self.yes = tr("Quit anyway") if self.for_good else tr("Quit")

    def _leave(self) -> None:
        self._on_leave(self.for_good)
