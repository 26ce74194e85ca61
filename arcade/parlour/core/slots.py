"""The names under which saves and results are kept."""

MAIN_SLOT = "main"
DAILY_SLOTS, CODE_SLOTS = "daily/", "code/"
PINNED = (DAILY_SLOTS, CODE_SLOTS)
"""How the slots begin that each hold one fixed deal, apart from the player's own games."""
REVIEW_SLOT = "review/"
DUEL_SLOT, CUP_SLOT = DUELS = "duel/", "cup/"
"""The results of both are kept under the first."""


def scored_slot(slot: str, scoring: int) -> str:
    """Results under each edition of a slot's scoring are kept apart, and so never compete."""
    return slot if scoring == 1 or slot.startswith(PINNED) else f"{slot}#{scoring}"


def plain_slot(scored: str) -> str:
    name, _, edition = scored.rpartition("#")
    return name if name and edition.isdecimal() else scored
