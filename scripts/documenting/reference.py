"""The reference: each public name with its signature, its members and their docstrings."""

import ast
import inspect
import re
import sys
from collections.abc import Iterator, Sequence
from functools import cache
from types import ModuleType
from typing import Any, NamedTuple

import parlour
from environment import ROOT
from parlour import driver
from parlour.gfx.particles import Particles

PAGE = ROOT / "docs" / "reference.md"
OPENING = """# Reference

`scripts/make_reference.py` makes this page from the docstrings.
[The API](api.md) is the place to start.
"""
SECTIONS = {
    "A game": "Game Mode Option resolve_options Opponent Emblem Diagram Lesson Trophy "
    "Chart Reading QuickStart Hotkey Showpiece "
    "asset today find_modes",
    "Rules and records": "Rules Outcome IllegalMove Rng Work Moment BoardLine Way "
    "Occasion Seat Progress Best",
    "The table": "View Table Layout Scoreboard Figure SeatCard Mark Control Steer "
    "Source Device Lobby Page Desk Member",
    "Two players": "Duel Attack",
    "Dailies and rewards": "Goal Tier GameLook Unlock HouseRule",
    "Words": "Domain dotted sentences listed either voiced captioned numeral percent clock_time "
    "short_date full_date notated Notation",
    "Motion": "Timeline Tween Particles linear ease_out ease_in_out overshoot",
    "The screen": "Ui Target Look widgets level_map theme Rect Colour",
    "The stage": "Stage Camera Backdrop Material Mesh shapes toys Box pose",
    "Testing": "Driver TargetInfo Unreachable",
}
MADE_BY_A_GAME = {"Driver"}
"""The classes whose own `__init__` is public."""
INTERNAL = {
    "probe",
    "is_quiet",
    "files",
    "own",
    "choices",
    "has_setup",
    "why_off",
    "score_text",
    "slot_text",
    "own_music",
    "slot_of",
    "dealing_of",
    "scoring_of",
}


class Entry(NamedTuple):
    name: str
    signature: str
    doc: str


def public() -> dict[str, Any]:
    names = {name: getattr(home, name) for home in (parlour, driver) for name in home.__all__}
    return names | {"Particles": Particles}


def written() -> str:
    things, parts = public(), [OPENING]
    for title, names in SECTIONS.items():
        parts += [f"## {title}\n", *(_described(n, things.pop(n)) for n in names.split())]
    if things:
        raise LookupError(f"no section has {', '.join(things)}")
    return "\n".join(parts)


def _described(name: str, thing: Any) -> str:
    if inspect.ismodule(thing):
        offered = getattr(thing, "__all__", None)
        home = sys.modules[getattr(thing, offered[-1]).__module__] if offered else thing
        members = [e for e in _entries(_tree(home).body) if not offered or e.name in offered]
        kinds = (e.name for e in members if inspect.isclass(getattr(thing, e.name, None)))
        fields = (_section(f"{name}.{k}", "", [*_members(getattr(thing, k))]) for k in kinds)
        return "\n".join((_section(name, thing.__doc__ or "", members), *fields))
    own = _entry(name, thing)
    if not inspect.isclass(thing) or not thing.__module__.startswith("parlour"):
        return _section(name, f"`{own.signature}`\n\n{own.doc}", [])
    bases = [base for base in reversed(thing.__mro__) if base.__module__.startswith("parlour")]
    found = {e.name: e for base in bases for e in _members(base)}
    return _section(name, own.doc, list(found.values()))


def _section(name: str, doc: str, members: Sequence[Entry]) -> str:
    lines = [
        f"- `{_plain(each.signature)}` {' '.join(each.doc.split())}".rstrip() for each in members
    ]
    return "\n\n".join(filter(None, (f"### {name}", doc.strip(), "\n".join(lines)))) + "\n"


def _plain(signature: str) -> str:
    """Without the quotes of forward references, or the way a field gets its default."""
    bare = re.sub(r" = field\(.*", "", signature)
    return re.sub(r"(: |-> |\[|int, |T, |\], )'([A-Z][\w |]+)'", r"\1\2", bare)


def _entry(name: str, thing: Any) -> Entry:
    """An alias of a type does not know its module, so that is read from its import."""
    imports = (node for node in _tree(parlour).body if isinstance(node, ast.ImportFrom))
    home = next((i.module for i in imports if name in (alias.name for alias in i.names)), "")
    module = sys.modules[thing.__module__ if thing.__module__.startswith("parlour") else home or ""]
    return next(entry for entry in _entries(_tree(module).body) if entry.name == name)


def _members(kind: type) -> Iterator[Entry]:
    module = inspect.getmodule(kind)
    assert module
    node = next(n for n in _tree(module).body if getattr(n, "name", None) == kind.__name__)
    assert isinstance(node, ast.ClassDef)
    for part in node.body:
        if isinstance(part, ast.FunctionDef) and part.name == "__init__":
            if kind.__name__ in MADE_BY_A_GAME:
                yield Entry("", _signature(part).replace("__init__", kind.__name__), "")
            yield from _entries(part.body, of_self=True)
    yield from _entries(node.body)


def _entries(body: Sequence[ast.stmt], *, of_self: bool = False) -> Iterator[Entry]:
    for node, following in zip(body, [*body[1:], None], strict=True):
        if isinstance(node, ast.FunctionDef | ast.ClassDef) and not of_self:
            signature = _signature(node) if isinstance(node, ast.FunctionDef) else node.name
            entry = Entry(node.name, signature, ast.get_docstring(node) or "")
        elif isinstance(node, ast.Assign | ast.AnnAssign):
            target = ast.unparse(node.targets[0] if isinstance(node, ast.Assign) else node.target)
            if of_self != target.startswith("self."):
                continue
            name = target.removeprefix("self.").strip("()")
            entry = Entry(name, name if of_self else ast.unparse(node), _docstring(following))
        else:
            continue
        if entry.name == "__call__" or not (entry.name.startswith("_") or entry.name in INTERNAL):
            yield entry


def _signature(function: ast.FunctionDef) -> str:
    returned = ast.unparse(function.returns) if function.returns else "None"
    decorators = {ast.unparse(each) for each in function.decorator_list}
    if decorators & {"property", "cached_property"}:
        return f"{function.name}: {returned}"
    arguments = ast.unparse(function.args)
    for own in ("self", "cls"):
        arguments = arguments.removeprefix(own).removeprefix(", ")
    return f"{function.name}({arguments})" + f" -> {returned}" * (returned != "None")


def _docstring(node: ast.stmt | None) -> str:
    """That of the attribute before it."""
    if isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant):
        return inspect.cleandoc(str(node.value.value))
    return ""


def _tree(module: ModuleType) -> ast.Module:
    return _parsed(inspect.getsource(module))


@cache
def _parsed(source: str) -> ast.Module:
    return ast.parse(source)
