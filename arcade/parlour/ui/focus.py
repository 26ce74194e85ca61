"""Moving the focus between targets, for keys and gamepads."""

from collections.abc import Collection, Iterable, Mapping

from parlour.ui.targets import Attention, Suggestion, Target

DIRECTIONS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}
OPPOSITE = {"left": "right", "right": "left", "up": "down", "down": "up"}


def keep_valid(attention: Attention, targets: Mapping[str, Target], suggested: Suggestion) -> None:
    """Follow a new suggestion, and move off a target that is gone."""
    if suggested.target in targets and (
        suggested != attention.suggested or attention.focused not in targets
    ):
        attention.focused = suggested.target
    attention.suggested = suggested
    if attention.focused not in targets:
        stops = () if attention.withheld else _stops(targets.values())
        attention.focused = next((target.id for target in stops), None)
    if attention.focused and targets[attention.focused].is_piece:
        attention.last_piece = attention.focused
    if attention.way_back and attention.way_back[0] != attention.focused:
        attention.way_back = None
    if attention.carried not in targets:
        attention.carried = None


def step(attention: Attention, direction: str, targets: Mapping[str, Target]) -> Target | None:
    """Where an arrow leads from the focus. A step off the board is undone by its opposite."""
    origin, left = targets[attention.focused or ""], targets.get(attention.last_piece or "")
    if attention.way_back == (origin.id, direction) and left and _is_stop(left):
        return left
    named = targets.get((origin.leads or {}).get(direction, ""))
    found = named if named and _is_stop(named) else towards(origin, direction, targets.values())
    found = found or _otherwise(origin, direction, targets.values())
    if found and origin.is_piece and not found.is_piece:
        attention.way_back = found.id, OPPOSITE[direction]
    return found


def towards(origin: Target, direction: str, targets: Iterable[Target]) -> Target | None:
    """The nearest target within 45 degrees of a direction, or failing that within 90."""
    way = DIRECTIONS[direction]
    ranked = [(rank, t) for t in _stops(targets) if (rank := _rank(origin, t, *way))]
    return min(ranked, key=lambda pair: pair[0])[1] if ranked else None


def _otherwise(origin: Target, direction: str, targets: Collection[Target]) -> Target | None:
    """Ways to the buttons under the board, where the nearest target is none."""
    if direction == "down" and origin.is_piece:
        return _under(origin, targets)
    # A piece that is aimed keeps Down for itself, so Up goes round from the top.
    aimed = next((t for t in _stops(targets) if t.is_piece and t.on_step), None)
    return _under(aimed, targets) if aimed and direction == "up" else None


def _under(piece: Target, targets: Collection[Target]) -> Target | None:
    """The first of the highest buttons that lie under a piece or its siblings."""
    board = [t.rect for t in targets if t is piece or t.is_sibling(piece)]
    left, right = min(rect.x for rect in board), max(rect.right for rect in board)
    floor = max(rect.bottom for rect in board)
    buttons = (t for t in _stops(targets) if not t.is_piece and t.rect.y >= floor)
    under = (t for t in buttons if t.rect.right > left and t.rect.x < right)
    return min(under, key=lambda target: target.rect.y, default=None)


def _rank(origin: Target, target: Target, dx: int, dy: int) -> tuple[float, float] | None:
    """Lower is better, and None is not that way at all."""
    here, there = origin.rect, target.rect
    x, y = (b - a for a, b in zip(here.centre, there.centre, strict=True))
    ahead, aside = x * dx + y * dy, abs(x * dy + y * dx)
    if ahead <= 1:
        return None
    if origin.slides:
        # From the board, only what is plainly that way counts: a stray Down must not find Undo.
        clear = target.is_piece or ahead > abs(dx * here.w + dy * here.h) / 2
        return (1, ahead + aside) if clear and aside <= ahead else None
    if origin.is_piece and target.is_piece and ahead > abs(dx * here.w + dy * here.h) / 2:
        return (0 if aside <= ahead else 0.5, ahead + aside)  # The board comes before any button.
    in_line = aside < abs(dy * (here.w + there.w) + dx * (here.h + there.h)) / 2 - 1
    if in_line and not (origin.is_piece or target.is_piece):
        # Buttons of uneven sizes line up by their edges, and a row of them keeps together.
        return (0 if dx else 1, ahead + aside / 100)
    return (1 if aside <= ahead else 2, ahead + aside)


def along(origin: Target, way: int, targets: Iterable[Target]) -> Target:
    """The next (1) or the previous (-1) target, in the order that they were drawn."""
    ring = [target for target in targets if target is origin or _is_stop(target)]
    return ring[(ring.index(origin) + way) % len(ring)]


def _stops(targets: Iterable[Target]) -> Iterable[Target]:
    return filter(_is_stop, targets)


def _is_stop(target: Target) -> bool:
    return target.focusable and (target.enabled or target.slides)
