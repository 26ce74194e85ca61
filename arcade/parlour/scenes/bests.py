"""Whether a finished game set a record."""

from typing import Any

from parlour.core.session import Session
from parlour.storage.records import Records


def beats_records(records: Records, slot: str, session: Session[Any, Any]) -> bool:
    """A first score is no record, and an assisted one must beat the unaided too."""
    if session.outcome is None or session.outcome.score is None:
        return False
    kinds = {False, session.assisted}
    bests = (records.best(session.mode.id, slot, assisted=k, but_for=session.run) for k in kinds)
    earlier = [best for best in bests if best is not None]
    return bool(earlier) and session.outcome.score > max(earlier)
