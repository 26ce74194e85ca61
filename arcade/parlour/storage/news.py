"""What the player is told about their data."""

from collections import Counter

from parlour.storage import files
from parlour.storage.repair import Losses

TOO_NEW = (
    "Your saved games come from a newer Parlour and are left as they are. "
    "You can play, but nothing is saved until you update."
)
CANNOT_SAVE = "Parlour cannot save: the disk may be full or read-only. You can keep playing."
LOCKED = "Parlour cannot save while another program holds its database. You can keep playing."
SAVING_AGAIN = "Saving works again, and the games that were waiting are saved."
BACKUP_IS_AHEAD = (
    "A backup has play that this database lacks. To bring it back, "
    "go to Players, Your data, Backups."
)
REPLACED = "Another program replaced the database. Parlour kept the players and games of both."
NOTHING_LOST = "Nothing was lost."

_NOUNS = {
    "results": ("game result", "game results"),
    "saves": ("saved game", "saved games"),
    "progress": ("record of bests or trophies", "records of bests or trophies"),
    "profiles": ("player’s name", "players’ names"),
    "settings": ("setting", "settings"),
}


def of_trouble(error: BaseException) -> str:
    if isinstance(error, files.TooNew):
        return TOO_NEW
    return LOCKED if files.is_busy(error) else CANNOT_SAVE


def of_repair(losses: Losses, kept_as: str | None) -> str:
    """`kept_as` is the new name of the damaged file, or None if the file was gone."""
    how = " from its last good backup" * losses.used_backup
    cause = "damaged" if kept_as else "missing"
    sentences = [f"Your database was {cause}, and Parlour has repaired it{how}."]
    for heading, rows in (
        ("Lost", losses.gone),
        ("Gone back to the backup", losses.earlier),
        ("Kept, but perhaps altered", losses.doubtful),
    ):
        sentences += [f"{heading}: {listed(rows)}."] * bool(+rows)
    if not losses.are_known:
        kept = listed(Counter(results=losses.results_kept)) or "no game results"
        sentences.append(f"It has {kept}, and cannot tell what else there was.")
    elif len(sentences) == 1:
        sentences.append(NOTHING_LOST)
    return " ".join(sentences + [f"The damaged file is kept as {kept_as}."] * bool(kept_as))


def of_merge(added: Counter[str], *, was_sound: bool) -> str:
    players = added.pop("profiles", 0)
    parts = [f"{players:,} player{'s' * (players > 1)}"] * bool(players) + [listed(added)]
    gains = ", ".join(filter(None, parts))
    said = f"Brought in: {gains}." if gains else "Everything in it was already here."
    return said if was_sound else f"That file is damaged, so Parlour read what it could. {said}"


def listed(rows: Counter[str]) -> str:
    rows = rows + Counter(settings=rows["machine_settings"])
    return ", ".join(
        f"{rows[table]:,} {nouns[rows[table] > 1]}"
        for table, nouns in _NOUNS.items()
        if rows[table]
    )
