"""What the player is told about their data."""

from collections import Counter
from collections.abc import Callable

from parlour.storage import files
from parlour.storage.repair import Losses
from parlour.words import listed, sentences, tr

TOO_NEW = tr(
    "Your saved games come from a newer Parlour and are left as they are. "
    "You can play, but nothing is saved until you update."
)
CANNOT_SAVE = tr("Parlour cannot save: the disk may be full or read-only. You can keep playing.")
LOCKED = tr("Parlour cannot save while another program holds its database. You can keep playing.")
SAVING_AGAIN = tr("Saving works again, and the games that were waiting are saved.")
BACKUP_IS_AHEAD = tr(
    "A backup has play that this database lacks. To bring it back, "
    "go to “Who is playing?”, then Your data, then Backups."
)
REPLACED = tr("Another program replaced the database. Parlour kept the players and games of both.")
NOTHING_LOST = tr("Nothing was lost.")

_REPAIRS = {
    ("damaged", "alone"): tr("Your database was damaged, and Parlour has repaired it."),
    ("missing", "alone"): tr("Your database was missing, and Parlour has repaired it."),
    ("damaged", "backup"): tr(
        "Your database was damaged, and Parlour has repaired it from its last good backup."
    ),
    ("missing", "backup"): tr(
        "Your database was missing, and Parlour has repaired it from its last good backup."
    ),
}
_NOUNS: dict[str, Callable[[int], str]] = {
    "results": lambda n: tr.plural("{n} game result", "{n} game results", n),
    "saves": lambda n: tr.plural("{n} saved game", "{n} saved games", n),
    "progress": lambda n: tr.plural(
        "{n} record of bests or trophies", "{n} records of bests or trophies", n
    ),
    "profiles": lambda n: tr.plural("{n} player’s name", "{n} players’ names", n),
    "settings": lambda n: tr.plural("{n} setting", "{n} settings", n),
}


def of_trouble(error: BaseException) -> str:
    if isinstance(error, files.TooNew):
        return TOO_NEW
    return LOCKED if files.is_busy(error) else CANNOT_SAVE


def of_repair(losses: Losses, kept_as: str | None) -> str:
    """`kept_as` is the new name of the damaged file, or None if the file was gone."""
    repair = _REPAIRS[
        "damaged" if kept_as else "missing", "backup" if losses.used_backup else "alone"
    ]
    harm = []
    if +losses.gone:
        harm.append(tr("Lost: {things}.", things=_counted(losses.gone)))
    if +losses.earlier:
        harm.append(tr("Gone back to the backup: {things}.", things=_counted(losses.earlier)))
    if +losses.doubtful:
        harm.append(tr("Kept, but perhaps altered: {things}.", things=_counted(losses.doubtful)))
    if not losses.are_known:
        harm.append(_of_unknown_losses(losses.results_kept))
    keepsake = tr("The damaged file is kept as {file}.", file=kept_as) if kept_as else None
    return sentences(repair, *(harm or [NOTHING_LOST]), keepsake)


def of_merge(added: Counter[str], *, was_sound: bool) -> str:
    players = added.pop("profiles", 0)
    gains = listed(
        tr.plural("{n} player", "{n} players", players) if players else None, _counted(added)
    )
    return sentences(
        None if was_sound else tr("That file is damaged, so Parlour read what it could."),
        tr("Brought in: {things}.", things=gains)
        if gains
        else tr("Everything in it was already here."),
    )


def _of_unknown_losses(results_kept: int) -> str:
    if not results_kept:
        return tr("It has no game results, and cannot tell what else there was.")
    return tr.plural(
        "It has {n} game result, and cannot tell what else there was.",
        "It has {n} game results, and cannot tell what else there was.",
        results_kept,
    )


def _counted(rows: Counter[str]) -> str:
    rows = rows + Counter(settings=rows["machine_settings"])
    return listed(*(noun(rows[table]) for table, noun in _NOUNS.items() if rows[table]))
