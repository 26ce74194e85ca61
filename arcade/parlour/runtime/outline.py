"""A screen as a list of nodes, for screen readers."""

from collections.abc import Hashable, Iterator, Mapping
from typing import NamedTuple

from parlour.gfx.frame import Frame
from parlour.platform.screen_reader import IS_UNIX, Node
from parlour.scenes.scene import Scene
from parlour.ui.announcer import CARRIED, DISABLED, STATES, loose_text
from parlour.ui.targets import Attention, Target
from parlour.words import listed

ROLES = {
    "button": "BUTTON",
    "piece": "BUTTON",
    "choice": "RADIO_BUTTON",
    "switch": "SWITCH",
    "slider": "SLIDER",
}


class Key(NamedTuple):
    """That of a target's node. On another screen the same id is another node."""

    scene: Scene
    side: int | None
    target: str


def outline(
    frame: Frame, scene: Scene, targets: Mapping[str, Target]
) -> tuple[dict[Hashable, Node], Key]:
    """The screen's words and then its targets, and the key of the one that has the focus."""
    texts = map(frame.language.speak, (*loose_text(frame.reading, targets), *frame.announced))
    nodes: dict[Hashable, Node] = {}
    for words in filter(None, texts):
        nodes[words, len(nodes)] = Node("LABEL", words)
    focus = Key(scene, None, scene.attention.focused or "")
    sides = list(enumerate(scene.split.sides)) if scene.split else []
    for number, side in sides:
        group, prefix = Key(scene, number, ""), f"seat/{number}/"
        nodes[group] = Node("GROUP", frame.language.speak(side.name), prefix[:-1])
        for name, node in _nodes(side.targets, side.attention, frame):
            nodes[Key(scene, number, name)] = node._replace(id=prefix + name, parent=group)
    # There is one focus, and a screen reader's user is the likelier to be on the keyboard.
    for device in ("pad", "keys"):
        for number, side in reversed(sides):
            if side.owner and side.owner.device == device:
                focus = Key(scene, number, side.attention.focused or "")
    for name, node in _nodes(targets, scene.attention, frame):
        nodes[Key(scene, None, name)] = node
    return nodes, focus


def _nodes(
    targets: Mapping[str, Target], attention: Attention, frame: Frame
) -> Iterator[tuple[str, Node]]:
    # With every piece barred it is only another's turn, which is not told of each piece.
    is_open = any(target.enabled and target.is_piece for target in targets.values())
    for name, target in targets.items():
        is_barred = target.focusable and not target.enabled and (is_open or not target.is_piece)
        yield name, _node(target, attention, frame, is_barred)


def _node(target: Target, attention: Attention, frame: Frame, is_barred: bool) -> Node:
    """A change of the label is spoken, so it holds whatever the role has no place for."""
    role, speak = target.role, frame.language.speak
    is_toggle = role in ("choice", "switch")
    state = target.state if target.state == "locked" or not is_toggle else None
    label = listed(
        target.label,
        target.value if role != "button" and target.amount is None else None,
        CARRIED if attention.carried == target.id else STATES.get(state or ""),
        # On Linux a disabled node reads as enabled.
        DISABLED if IS_UNIX and is_barred and state != "locked" else None,
    )
    actions = {
        "FOCUS": target.focusable,
        "CLICK": target.on_press or target.on_drop or target.on_refuse or target.is_piece,
        "INCREMENT": target.on_step,
        "DECREMENT": target.on_step,
        "SET_VALUE": target.on_step and target.amount is not None,
    }
    return Node(
        ROLES[role] if target.enabled or target.focusable else "LABEL",
        speak(label),
        target.id,
        speak(target.value or "") if role == "button" else "",
        target.rect.scaled(frame.density),
        tuple(action for action, is_offered in actions.items() if is_offered),
        enabled=not is_barred,
        toggled=target.state in ("on", "chosen") if is_toggle else None,
        percent=None if target.amount is None else round(100 * target.amount),
    )
