"""A game's `Desk`."""

from collections.abc import Callable, Iterable, Sequence
from datetime import date

from parlour.platform import clipboard
from parlour.play.household import Household
from parlour.plugin.desk import Member
from parlour.scenes.asking import AskScene
from parlour.scenes.exporting import Exporter
from parlour.scenes.notices import Notices
from parlour.scenes.scene import Stack
from parlour.storage.names import LONGEST_NAME, clean_name
from parlour.words import Notation, tr


class GameDesk:
    def __init__(
        self, game: str, stack: Stack, household: Household, notices: Notices, exporter: Exporter
    ) -> None:
        self._game, self._stack, self._household = game, stack, household
        self._notices, self._exporter = notices, exporter

    @property
    def members(self) -> list[Member]:
        household = self._household
        return [
            Member(p.name, household.progress_of(p, self._game), p.id == household.store.profile)
            for p in household.profiles.all()
        ]

    @property
    def notation(self) -> Notation:
        return self._household.language.notation

    def add_players(self, names: Iterable[str]) -> list[str]:
        profiles, added, cut = self._household.profiles, list[str](), set[str]()
        for whole in dict.fromkeys(" ".join(name.split()) for name in names):
            name = clean_name(whole)
            # Two long names that differ only at their ends are two people.
            if name and (not profiles.is_taken(name) or name.casefold() in cut):
                added.append(profiles.add(name, profiles.spare_colour()).name)
                cut |= {name.casefold()} if len(whole) > LONGEST_NAME else set()
        return added

    def tell(self, message: str) -> None:
        self._notices.tell_now(message)

    def copy(self, text: str) -> None:
        self.tell(tr("Copied") if clipboard.put(text) else tr("No clipboard here"))

    def paste(self) -> str:
        return clipboard.get()

    def ask(
        self,
        title: str,
        advice: str,
        then: Callable[[str], object],
        *,
        text: str = "",
        keys: str | None = None,
        longest: int = 20_000,
    ) -> None:
        self._stack.push(AskScene(self._stack, title, advice, then, text, keys, longest))

    def export(self, name: str, suffix: str, data: bytes) -> None:
        self._exporter.file(name, suffix, lambda _: data)

    def export_table(self, name: str, rows: Iterable[Sequence[str | int | date]]) -> None:
        self._exporter.table(name, rows)
