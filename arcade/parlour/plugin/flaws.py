"""Why a game's record is refused at load."""

import reprlib
from collections import Counter
from collections.abc import Container, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

from parlour.core import codes
from parlour.core.options import resolve_options
from parlour.gfx.colour import Colour
from parlour.gfx.icons import ICONS
from parlour.plugin.game import Game, Mode
from parlour.plugin.misfits import Misfit, misfits
from parlour.resources import asset
from parlour.ui.key_names import COMMANDS
from parlour.ui.shortcuts import SHORTCUTS, SPARE_BUTTONS, can_bind, key_commands
from parlour.words import tr

OWN_RECORDS = "parlour/"  # how the names begin under which the engine keeps its own progress


def flaw(game: Game) -> str | None:
    """What would break a screen that all games share, if it were found out only there."""
    if game.resources and not (isinstance(game.resources, Path) and game.resources.is_dir()):
        return tr("Its resources “{path}” are not the Path of a folder.", path=str(game.resources))
    icons = {*ICONS, *game.files("icons")}
    if misfit := next(misfits(game), None) or next(_unknowns(game, icons), None):
        name, value = misfit
        return tr("Its field “{name}” cannot be {value}.", name=name, value=reprlib.repr(value))
    flaws = (_emblem(m, icons) or _lists(m) or _hotkeys(m) or _house_rules(m) for m in game.modes)
    return next(filter(None, flaws), None) or _looks(game)


def clash(game: Game, others: Sequence[Game]) -> str | None:
    """Why its saves, progress, trophies or codes would be mixed up with others."""
    if game.id.startswith(OWN_RECORDS) or any(other.id == game.id for other in others):
        return tr("Its id “{name}” is taken.", name=game.id)
    modes = [mode for other in others for mode in other.modes]
    for mode in game.modes:
        if any(other.id == mode.id for other in modes):
            return tr("The id of its mode “{mode}” is taken.", mode=mode.id)
        if twin := next((m for m in modes if codes.tag_of(m) == codes.tag_of(mode)), None):
            return tr(
                "Codes could not tell its mode “{mode}” from “{name}”.", mode=mode.id, name=twin.id
            )
        modes.append(mode)
    return None


def _unknowns(game: Game, icons: Container[str]) -> Iterator[Misfit]:
    """What its record names, and it does not have."""
    if game.music and not (game.own_music or asset("music", f"{game.music}.ogg").is_file()):
        yield "music", game.music
    if not game.modes:
        yield "modes", game.modes
    for at, mode in enumerate(game.modes):
        if mode.setup_icon not in icons:
            yield f"modes[{at}].setup_icon", mode.setup_icon
        if not _takes(mode, mode.first_options):
            yield f"modes[{at}].first_options", mode.first_options
        commands = {*COMMANDS, *SHORTCUTS, *(hotkey.id for hotkey in mode.hotkeys)}
        for number, command in enumerate(mode.commands):
            if command not in commands:
                yield f"modes[{at}].commands[{number}]", command
        for number, quick in enumerate(mode.quick_starts):
            if quick.icon not in icons:
                yield f"modes[{at}].quick_starts[{number}].icon", quick.icon
            if not _takes(mode, quick.options):
                yield f"modes[{at}].quick_starts[{number}].options", quick.options


def _takes(mode: Mode[Any, Any], options: Mapping[str, str]) -> bool:
    try:
        resolve_options(mode.options, options)
    except ValueError:
        return False
    return True


def _emblem(mode: Mode[Any, Any], icons: Container[str]) -> str | None:
    icon, colour = mode.emblem
    if icon not in icons:
        return tr(
            "Its mode “{mode}” has an emblem with the unknown icon “{name}”.",
            mode=mode.id,
            name=icon,
        )
    try:
        Colour.hex(colour)
    except ValueError:
        return tr(
            "Its mode “{mode}” has an emblem with the colour “{name}”, not like #7db8ff.",
            mode=mode.id,
            name=colour,
        )
    return None


def _lists(mode: Mode[Any, Any]) -> str | None:
    if twice := _repeated(option.key for option in mode.options):
        return tr("Its mode “{mode}” has two options called “{name}”.", mode=mode.id, name=twice)
    if twice := _repeated(trophy.id for trophy in mode.trophies):
        return tr("Its mode “{mode}” has two trophies called “{name}”.", mode=mode.id, name=twice)
    if bad := next((each for each in mode.options if not each.takes(each.default)), None):
        return tr(
            "Its mode “{mode}” has a default for “{name}” that is none of its values.",
            mode=mode.id,
            name=bad.key,
        )
    if easy := next((trophy for trophy in mode.trophies if trophy.goal < 1), None):
        return tr(
            "Its mode “{mode}” has a goal below 1 for the trophy “{name}”.",
            mode=mode.id,
            name=easy.id,
        )
    return None


def _hotkeys(mode: Mode[Any, Any]) -> str | None:
    names, keys, buttons = {*COMMANDS, *SHORTCUTS}, {*key_commands({})}, {*SPARE_BUTTONS}
    for name, _, key, button in mode.hotkeys:
        is_free = can_bind(key) and key == key.lower() and "+" not in key and key not in keys
        if name in names or not is_free or not (button is None or button in buttons):
            return tr(
                "Its mode “{mode}” has a hotkey “{name}” whose id, key or button is not free.",
                mode=mode.id,
                name=name,
            )
        names, keys, buttons = names | {name}, keys | {key}, buttons - {button}
    return None


def _house_rules(mode: Mode[Any, Any]) -> str | None:
    for rule in mode.house_rules:
        if not _takes(mode, rule.fixes):
            return tr(
                "Its mode “{mode}” has a house rule “{name}” with an unknown option or value.",
                mode=mode.id,
                name=rule.id,
            )
    return None


def _looks(game: Game) -> str | None:
    if twice := _repeated(look.id for look in game.looks):
        return tr("It has two looks called “{name}”.", name=twice)
    for look in game.looks:
        with suppress(ValueError):
            if callable(look.swatch) or [*map(Colour.hex, look.swatch)]:
                continue
        return tr("Its look “{name}” needs colours like #7db8ff.", name=look.id)
    return None


def _repeated(names: Iterable[str]) -> str | None:
    return next((name for name, count in Counter(names).items() if count > 1), None)
