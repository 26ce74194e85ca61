"""The `parlour` command."""

import argparse
import logging
import os
import re
import sys
import textwrap
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

import platformdirs

from parlour import __version__
from parlour.core.options import resolve_options
from parlour.core.registry import Catalogue, load_catalogue
from parlour.logs import LOG_NAME, logging_to
from parlour.ui.layout import SMALLEST_WINDOW

LARGEST_SIDE = 8192  # points
INTERRUPTED = 130  # the exit status after Ctrl-C, by custom

log = logging.getLogger(__name__)


def main(argv: Sequence[str] | None = None) -> int:
    parser = _parser()
    arguments = parser.parse_args(argv)
    folder = arguments.data_dir or platformdirs.user_data_path("Parlour", appauthor=False)
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    if arguments.command == "doctor":
        from parlour.doctor import examine

        return 0 if examine(folder) else 1
    with logging_to(folder):
        catalogue = load_catalogue()
        try:
            if arguments.command == "play":
                resolve_options(catalogue.find(arguments.mode)[1].options, dict(arguments.set))
        except ValueError as error:
            parser.exit(2, f"parlour: {error}\n")
        try:
            return _open_window(arguments, folder, catalogue)
        except KeyboardInterrupt:
            return INTERRUPTED
        except Exception:
            log.exception("Parlour stopped")
            return _fail(f"Parlour ran into a problem and had to close. See {folder / LOG_NAME}.")


def _open_window(arguments: argparse.Namespace, folder: Path, catalogue: Catalogue) -> int:
    # Imported here so that --help and mistakes are answered without loading SDL.
    from parlour.app import run
    from parlour.startup import open_app
    from parlour.window import CannotOpen, Window

    flags = {
        "window_size": arguments.size,
        "fullscreen": arguments.fullscreen or (False if arguments.size else None),
        "quality": arguments.quality,
        "muted": arguments.mute or None,
    }
    overrides = {key: value for key, value in flags.items() if value is not None}
    try:
        with open_app(
            folder,
            catalogue,
            overrides,
            lambda settings: Window(settings.window_size, exact=arguments.size is not None),
        ) as app:
            if arguments.command == "play":
                app.play(arguments.mode, dict(arguments.set), arguments.seed)
            run(app)
    except CannotOpen as error:
        return _fail(str(error))
    return 0


def _fail(message: str) -> int:
    """Say it on the terminal and, for a player who double-clicked, in a box."""
    import pygame

    print(f"parlour: {message}", file=sys.stderr, flush=True)
    with suppress(pygame.error):
        if pygame.display.get_driver() not in ("offscreen", "dummy"):
            pygame.display.quit()  # Or a half-made window would stand behind the box.
            pygame.display.message_box("Parlour", textwrap.fill(message), message_type="error")
    return 1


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
    parser.set_defaults(data_dir=None, size=None, fullscreen=False, quality=None, mute=False)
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
