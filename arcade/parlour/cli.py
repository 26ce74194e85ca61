"""The `parlour` command."""

import argparse
import gc
import os
import re
import sys
from collections.abc import Sequence
from pathlib import Path

from parlour import __version__
from parlour.core.players import asks_for_duel
from parlour.platform.crashes import guarded, usual_folder
from parlour.platform.locales import system_language
from parlour.platform.messages import complain, readable_output
from parlour.plugin.registry import Registry, load_registry
from parlour.ui.layout import SMALLEST_WINDOW
from parlour.words.customs import LANGUAGES
from parlour.words.language import language_for

LARGEST_SIDE = 8192  # points


def main(argv: Sequence[str] | None = None) -> int:
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    # Importing pygame would set it to the name of the script, which no desktop entry matches.
    os.environ.setdefault("SDL_VIDEO_X11_WMCLASS", "parlour")
    with readable_output():
        arguments = _parser().parse_args(argv)
        folder = arguments.data_dir or usual_folder()
        if arguments.command == "doctor":
            from parlour.doctor import examine

            return 0 if examine(folder) else 1
    gc.disable()  # until the menu shows: starting makes many objects and little garbage
    try:
        return guarded(folder, lambda: _start(arguments, folder))
    finally:
        gc.enable()


def _start(arguments: argparse.Namespace, folder: Path) -> int:
    registry = load_registry()
    try:
        language = (
            None if arguments.language is None else registry.language_code(arguments.language)
        )
        if arguments.command == "play":
            asks_for_duel(registry.find(arguments.mode)[1], dict(arguments.set))
    except ValueError as error:
        with readable_output():
            print(f"parlour: {error}", file=sys.stderr)
        sys.exit(2)
    return _open_window(arguments, folder, registry, language)


def _open_window(
    arguments: argparse.Namespace, folder: Path, registry: Registry, language: str | None
) -> int:
    # Imported here so that --help and mistakes are answered without loading SDL.
    from parlour.runtime.loop import run
    from parlour.runtime.startup import open_app
    from parlour.runtime.window import CannotOpen, Window

    flags = {
        "window_size": arguments.size,
        "fullscreen": arguments.fullscreen or (False if arguments.size else None),
        "maximised": False if arguments.size else None,
        "quality": arguments.quality,
        "muted": arguments.mute or None,
        "language": language,
    }
    overrides = {key: value for key, value in flags.items() if value is not None}
    try:
        with open_app(
            folder,
            registry,
            overrides,
            lambda settings: Window(
                settings.window_size, exact=arguments.size is not None, maximised=settings.maximised
            ),
            system_language(),
        ) as app:
            if arguments.command == "play":
                app.play(arguments.mode, dict(arguments.set), arguments.seed)
            else:
                app.launcher.greet()
            run(app)
    except CannotOpen as error:
        complain(language_for(language or system_language()).write(str(error)))
        return 1
    return 0


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="parlour", description="A desktop arcade of tabletop games.", allow_abbrev=False
    )
    parser.add_argument("--version", action="version", version=f"parlour {__version__}")
    commands = parser.add_subparsers(dest="command", metavar="COMMAND")
    play = commands.add_parser("play", help="go straight to a game", allow_abbrev=False)
    play.add_argument("mode", metavar="MODE", help="for example: four")
    play.add_argument("--seed", type=int, metavar="N", help="start the game with this number")
    play.add_argument(
        "--set",
        type=_setting,
        action="append",
        default=[],
        metavar="KEY=VALUE",
        help="start a game with this option; may be repeated",
    )
    doctor = commands.add_parser("doctor", help="check that this computer can run every game")
    parser.set_defaults(
        data_dir=None, size=None, fullscreen=False, quality=None, mute=False, language=None
    )
    # The same flags are taken after the command too, where they must not reset those before it.
    for each in (parser, play, doctor):
        flags = each.add_argument_group(
            argument_default=None if each is parser else argparse.SUPPRESS
        )
        flags.add_argument("--data-dir", type=_folder, metavar="DIR", help="where saves are kept")
        flags.add_argument("--size", type=_size, metavar="WxH", help="the window's size")
        flags.add_argument("--fullscreen", action="store_true", help="fill the screen")
        flags.add_argument("--quality", choices=["auto", "low", "high"], help="graphics quality")
        flags.add_argument("--mute", action="store_true", help="start without sound")
        flags.add_argument(
            "--language", metavar="CODE", help=f"for this run: {', '.join(LANGUAGES)}"
        )
    return parser


def _folder(text: str) -> Path:
    return Path(text).expanduser()


def _size(text: str) -> tuple[int, int]:
    if not (match := re.fullmatch(r"(\d+)[xX×](\d+)", text.strip())):
        raise argparse.ArgumentTypeError(f"{text!r} is not a size like 1280x720")
    size = int(match[1]), int(match[2])
    if any(
        not least <= side <= LARGEST_SIDE for side, least in zip(size, SMALLEST_WINDOW, strict=True)
    ):
        smallest = "x".join(map(str, SMALLEST_WINDOW))
        raise argparse.ArgumentTypeError(
            f"{text} is not from {smallest} to {LARGEST_SIDE}x{LARGEST_SIDE}"
        )
    return size


def _setting(text: str) -> tuple[str, str]:
    key, equals, value = text.partition("=")
    if not (key and equals):
        raise argparse.ArgumentTypeError(f"{text!r} is not KEY=VALUE, like opponent=friend")
    return key, value
