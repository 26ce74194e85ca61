"""Puts the app together, the same way for the command and for the driver."""

from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any

from parlour.app import App
from parlour.core.registry import Catalogue
from parlour.scenes.notices import Notices
from parlour.storage.database import Database
from parlour.storage.preferences import Preferences
from parlour.storage.settings import Settings
from parlour.storage.store import Store
from parlour.window import Screen


@contextmanager
def open_app(
    folder: Path,
    catalogue: Catalogue,
    overrides: dict[str, Any],
    open_screen: Callable[[Settings], Screen],
) -> Iterator[App]:
    notices = Notices()
    with closing(Database(folder, notices.tell)) as database:
        database.back_up()  # Also at the start, because a run that is killed has no end.
        preferences = Preferences(Store(database), overrides)
        with closing(App(open_screen(preferences.now), catalogue, preferences, notices)) as app:
            yield app
