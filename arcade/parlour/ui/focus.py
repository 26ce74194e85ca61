"""Moving the focus between targets, for keys and gamepads."""

from collections.abc import Iterable, Mapping

from parlour.ui.targets import Attention, Target

DIRECTIONS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}


def keep_valid(attention: Attention, targets: Mapping[str, Target], suggested: str | None) -> None:
    """Follow a new suggestion, and move off a target that is gone."""
    if suggested in targets and (
        suggested != attention.suggested or attention.focused not in targets
    ):
        attention.focused = suggested
    attention.suggested = suggested
    if attention.focused not in targets:
        attention.focused = next((target.id for target in _stops(targets.values())), None)
    if attention.focused and targets[attention.focused].is_piece:
        attention.last_piece = attention.focused
    if attention.carried not in targets:
        attention.carried = None


def towards(origin: Target, direction: str, targets: Iterable[Target]) -> Target | None:
    """The nearest target within 45 degrees of a direction, or failing that within 90."""
    (dx, dy), (x, y) = DIRECTIONS[direction], origin.rect.centre
    ranked: list[tuple[bool, float, int, Target]] = []
    for target in _stops(targets):
        # A wide button counts by its nearest point, so that rows of uneven widths line up.
        tx, ty = target.rect.centre
        if not (target.is_piece or origin.is_piece) and dy:
            overlap = target.rect.x < origin.rect.right and origin.rect.x < target.rect.right
            tx = x + (tx - x) * (0.01 if overlap else 1)
        ahead, aside = (tx - x) * dx + (ty - y) * dy, abs((tx - x) * dy + (ty - y) * dx)
        # From a piece, only what is plainly that way counts: a stray Down must not find Undo.
        beyond = target.is_piece or ahead > abs(dx * origin.rect.w + dy * origin.rect.h) / 2
        if ahead > 1 and not (origin.slides and (aside > ahead or not beyond)):
            ranked.append((aside > ahead, ahead + aside, len(ranked), target))
    return min(ranked)[-1] if ranked else None


def along(origin: Target, step: int, targets: Iterable[Target]) -> Target:
    """The next (1) or the previous (-1) target, in the order that they were drawn."""
    ring = [target for target in targets if target is origin or _is_stop(target)]
    return ring[(ring.index(origin) + step) % len(ring)]


def _stops(targets: Iterable[Target]) -> Iterable[Target]:
    return filter(_is_stop, targets)


def _is_stop(target: Target) -> bool:
    return target.focusable and (target.enabled or target.slides)
