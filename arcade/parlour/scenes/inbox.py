"""Files that a player brings: a database, an exported profile, or something for a game."""

from functools import partial
from pathlib import Path

from parlour.play.household import Household
from parlour.scenes.notices import Notices
from parlour.storage import restoring, transfer
from parlour.storage.store import Store
from parlour.words import sentences, tr

NO_TAKER = tr(
    "Parlour cannot open that file. It takes an exported player, a database, or a game’s layout."
)


class Inbox:
    def __init__(self, household: Household, notices: Notices) -> None:
        self._household, self._notices = household, notices
        self._news_of_file: str | None = None

    def open(self, path: Path) -> None:
        """Says what came of it."""
        store = self._household.store
        if restoring.is_database(path):
            store.database.ask(partial(restoring.bring_in, path), self._notices.tell_now)
        elif not self._offer_to_games(path, store):
            is_json = path.suffix.lower() == ".json"
            self._notices.tell_now(_import(path, store) if is_json else NO_TAKER)

    def _offer_to_games(self, path: Path, store: Store) -> bool:
        """Whether a game took it, or said why not."""
        refusals = []
        for game in self._household.registry.games:
            try:
                news = game.open_file and game.open_file(path, store.progress(game.id))
            except ValueError as error:
                refusals.append(str(error))
                continue
            if news:
                self._notices.tell_now(news, instead_of=self._news_of_file)
                self._news_of_file = news
                return True
        if refusals:
            self._notices.tell_now(refusals[0])
        return bool(refusals)


def _import(path: Path, store: Store) -> str:
    try:
        profile = transfer.import_profile(store.database, path)
    except ValueError as error:
        return sentences(tr("That file was not imported."), str(error))
    return tr("{name} is now among the players.", name=profile.name)
