"""Puts the app together, the same way for the command and for the driver."""

from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any

import platformdirs

from parlour.platform.crashes import usual_folder
from parlour.plugin.registry import Registry
from parlour.runtime.app import App
from parlour.runtime.window import Screen
from parlour.scenes.notices import Notices
from parlour.storage.database import Database
from parlour.storage.preferences import Preferences
from parlour.storage.profiles import FIRST_NAME, Profiles
from parlour.storage.settings import Settings
from parlour.storage.store import Store
from parlour.words.customs import SOURCE
from parlour.words.language import language_for


@contextmanager
def open_app(
    folder: Path,
    registry: Registry,
    overrides: dict[str, Any],
    open_screen: Callable[[Settings], Screen],
    system_language: str = SOURCE,
) -> Iterator[App]:
    notices = Notices()
    with closing(Database(folder, notices.tell)) as database:
        profiles = Profiles(database)
        profiles.erase_overdue()
        language = language_for(overrides.get("language") or system_language)
        profiles.name_the_first(language.write(FIRST_NAME))
        preferences = Preferences(Store.of(database), overrides, system_language)
        screen = open_screen(preferences.now)
        try:
            with closing(App(screen, registry, preferences, notices, _exports(folder))) as app:
                yield app
        finally:
            # Mesa's software renderer can hang for good if its display closes with work queued.
            screen.gpu.context.finish()


def _exports(folder: Path) -> Path:
    """The usual data folder is hidden, so exports go to Documents. Any other holds its own."""
    usual = folder == usual_folder()
    return platformdirs.user_documents_path() / "Parlour" if usual else folder / "exports"
