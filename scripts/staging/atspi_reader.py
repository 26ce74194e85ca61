"""A screen reader for tests, for the system's Python. Each line of JSON gets one in answer."""

import json
import sys
from collections.abc import Iterator
from typing import Any

import pyatspi
from gi.repository import GLib

announced: list[str] = []


def below(node: Any) -> Iterator[Any]:
    for child in filter(None, node):
        child.clear_cache()
        yield child
        yield from below(child)


def facts(node: Any) -> dict[str, Any]:
    interfaces = node.get_interfaces()
    return {
        "id": node.get_accessible_id(),
        "name": node.name,
        "role": node.getRoleName(),
        "states": [pyatspi.stateToString(state) for state in node.getState().getStates()],
        "value": node.queryValue().currentValue if "Value" in interfaces else None,
    }


def answer(verb: str, name: str = "", value: float = 0) -> object:
    if verb == "announced":
        return announced
    nodes = list(below(pyatspi.Registry.getDesktop(0)))
    if verb == "tree":
        return [*map(facts, nodes)]
    node = next((each for each in nodes if each.get_accessible_id() == name), None)
    if node is None:
        return False
    if verb == "set":
        node.queryValue().currentValue = value
        return True
    return node.queryAction().doAction(0) if verb == "press" else node.queryComponent().grabFocus()


def serve(*_: object) -> bool:
    if not (line := sys.stdin.readline()):
        sys.exit()
    try:
        found = answer(*json.loads(line))
    except (GLib.Error, NotImplementedError):  # A node went while it was being read.
        found = []
    print(json.dumps(found), flush=True)
    return True


if __name__ == "__main__":
    pyatspi.Registry.registerEventListener(
        lambda event: announced.append(event.any_data), "object:announcement"
    )
    GLib.io_add_watch(sys.stdin, GLib.PRIORITY_DEFAULT, GLib.IO_IN | GLib.IO_HUP, serve)
    GLib.MainLoop().run()
