"""Try what build_app.py made, as a player would get it. See docs/building.md."""

import environment

if __name__ == "__main__":
    environment.enter()

import argparse
import os
import re
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import AbstractContextManager, ExitStack, chdir, contextmanager, nullcontext
from dataclasses import dataclass
from pathlib import Path

from bundle import DIST, HERE, NAME, PROGRAMS, SYSTEM, installers, installing
from bundle.plays import PLAYS, SIZE, Failed, Play, Player, expect
from parlour import __version__, find_modes
from parlour.driver import Driver
from parlour.platform.logs import LOG_NAME
from parlour.storage.files import DATABASE_NAME
from staging import wine
from staging.xvfb import PATIENCE, running, virtual_display, wait_for, xdotool

AWKWARD = "Jeux de société für Žofie"
PICTURES = environment.ROOT / "build" / "trial"
DOCTORS_PATIENCE = 600  # seconds
SEED = 1
CORNER = (2, 2)  # where the mouse starts
NO_OPENGL = ("OpenGL FAILED: Parlour needs OpenGL 3.3",)
ARCHIVES = {"linux": ".tar.gz", "windows": ".zip", "macos": ".zip"}


@dataclass
class App:
    command: list[str | Path]
    env: dict[str, str]
    data: Path

    def ask(self, question: str, patience: float) -> subprocess.CompletedProcess[str]:
        return subprocess.run(
            [*self.command, question],
            env=self.env,
            input="",
            capture_output=True,
            text=True,
            errors="replace",
            timeout=patience,
        )


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--wine", action="store_true", help="try the Windows app, under Wine")
    parser.add_argument(
        "--installer", action="store_true", help="install it on this computer, and remove it again"
    )
    parser.add_argument(
        "--allow-no-opengl", action="store_true", help="warn, where the system lacks OpenGL 3.3"
    )
    arguments = parser.parse_args()
    system = "windows" if arguments.wine else SYSTEM
    ending = installers.SUFFIXES[system] if arguments.installer else ARCHIVES[system]
    built = next(DIST.glob(f"{NAME}-{__version__}-{system}-*{ending}"), None)
    if built is None:
        sys.exit(f"There is no {ending} for {system} in {DIST}. Build it first.")
    with tempfile.TemporaryDirectory() as name, chdir(scratch := Path(name).resolve()):
        try:
            try_out(built, system, scratch, NO_OPENGL if arguments.allow_no_opengl else ())
        except (Failed, TimeoutError) as error:
            for log in (*scratch.rglob(LOG_NAME), *wine.USER.rglob(LOG_NAME)):
                print(log.read_text("utf-8"))
            sys.exit(f"FAILED: {error}")
        except subprocess.TimeoutExpired as error:  # It may be showing a box.
            sys.exit(f"FAILED: {error}. It said: {error.stderr!r}")
    print("All that was tried works.")
    return 0


def try_out(built: Path, system: str, scratch: Path, excused: tuple[str, ...]) -> None:
    (home := scratch / "Zoë’s home").mkdir()
    if SYSTEM != "linux":
        with put_in_place(built, scratch, Path.home(), dict(os.environ)) as program:
            if examine(App([program, "--data-dir", home], dict(os.environ), home), excused):
                print("::warning::No OpenGL 3.3 here: the app starts, but no game was tried.")
        print("No mode was played with real input: that needs Linux's Xvfb.")
        return
    with ExitStack() as stack:
        env = stack.enter_context(virtual_display("-fbdir", str(scratch)))
        env = stack.enter_context(wine.started(env)) if system == "windows" else env
        with put_in_place(built, scratch, wine.USER, env) as program:
            if system == "windows":
                app = App(["wine", program], env, wine.USER / "AppData" / "Local" / NAME)
            else:
                app = sealed(program, env, home)
            expect(PLAYS.keys() >= find_modes().keys(), "a play for every mode")
            examine(app)
            for mode, how in PLAYS.items():
                play(app, mode, how, scratch, PICTURES / system)
            saved = (app.data / DATABASE_NAME).read_bytes()
            if os.access(program.parent, os.W_OK):
                lose_a_library(app, program)
        expect((app.data / DATABASE_NAME).read_bytes() == saved, "the player's data to stay")
    print(f"The screens are in {PICTURES / system}.")


def put_in_place(
    built: Path, scratch: Path, user: Path, env: dict[str, str]
) -> AbstractContextManager[Path]:
    """Gives the program, and removes it afterwards if it was installed."""
    match built.suffix:
        case ".deb":
            return installing.from_deb(built)
        case ".exe":
            return installing.from_setup(built, user, env, wine=SYSTEM != "windows")
        case ".dmg":
            return installing.from_dmg(built, scratch / "image")
    system = "windows" if "windows" in built.name else SYSTEM
    return nullcontext(unpack(built, scratch / AWKWARD) / PROGRAMS[system])


def unpack(archive: Path, folder: Path) -> Path:
    folder.mkdir()
    if SYSTEM == "macos":
        subprocess.run(["ditto", "-x", "-k", archive, folder], check=True)
    else:
        shutil.unpack_archive(archive, folder)
    return folder


def sealed(program: Path, display: dict[str, str], home: Path) -> App:
    """Read-only, with no PATH, and with the checkout and this Python covered over."""
    hidden = [environment.ROOT]
    python = Path(sys.base_prefix).resolve()
    if python != Path("/usr") and not python.is_relative_to(environment.ROOT):
        hidden.append(python)
    print(f"Read-only: {program.parent}\nHidden: {', '.join(map(str, hidden))}")
    script = shutil.copy(HERE / "sealed.sh", home.parent)
    user = [] if os.geteuid() == 0 else ["--map-root-user"]
    command: list[str | Path] = ["unshare", "--mount", *user, "sh", script, program.parent]
    env = {name: display[name] for name in ("DISPLAY", "PATH", "SDL_AUDIODRIVER")}
    data = home / ".local" / "share" / NAME
    return App([*command, *hidden, "--", program], env | {"HOME": str(home)}, data)


def examine(app: App, excused: tuple[str, ...] = ()) -> list[str]:
    """Ask for the version and the doctor. Returns the failures that `excused` names."""
    version = app.ask("--version", PATIENCE)
    expect(version.stdout.strip() == f"parlour {__version__}", f"the version, not {version}")
    doctor = app.ask("doctor", DOCTORS_PATIENCE)
    print(doctor.stdout.encode("ascii", "backslashreplace").decode(), flush=True)
    failures = [" ".join(line.split()) for line in doctor.stdout.splitlines() if "FAILED:" in line]
    expect(all(line.startswith(excused) for line in failures), "doctor to pass")
    expect(doctor.returncode == bool(failures), f"doctor to finish\n{doctor.stderr}")
    if not failures:
        for subject in ("Solver", "Physics", *(f"{mode}: draws" for mode in find_modes())):
            expect(subject in doctor.stdout, f"doctor to report on {subject}")
    return failures


@contextmanager
def opened(app: App, *arguments: str) -> Iterator[tuple[subprocess.Popen[bytes], str]]:
    def window() -> str:
        return xdotool(app.env, "search", "--onlyvisible", "--name", f"^{NAME}$").strip()

    wait_for(lambda: not window(), "the last window to go")
    with running([*app.command, *arguments], app.env, subprocess.PIPE) as process:
        yield process, wait_for(window, "a window", 0.1)


def play(app: App, mode: str | None, how: Play, framebuffer: Path, pictures: Path) -> None:
    options, moves = how
    arguments = ["--size", "x".join(map(str, SIZE)), "--quality", "low"]
    if mode:
        arguments += [
            "play",
            mode,
            f"--seed={SEED}",
            *(f"--set={k}={v}" for k, v in options.items()),
        ]
    name = (mode or "menu").replace("/", "-")
    pictures.mkdir(parents=True, exist_ok=True)
    shutil.rmtree(app.data, ignore_errors=True)  # The driver starts with no records either.
    with Driver(size=SIZE) as twin, opened(app, *arguments) as (process, window):
        player = Player(twin, app.env, window, framebuffer, app.data)
        xdotool(app.env, "windowfocus", window, "mousemove", "--window", window, *CORNER)
        if mode:
            twin.play(mode, SEED, **options)
        twin.pointer_move(CORNER)
        try:
            player.agree()
            print(f"{name:<12} {moves(player)}", flush=True)
        except (Failed, TimeoutError):
            twin.screenshot(pictures / f"{name}-expected.png")
            raise
        finally:
            player.photograph(pictures / f"{name}.png")
        # The next window would open under the mouse, and aim where it lies.
        xdotool(app.env, "mousemove", "--window", window, *CORNER)
        player.key("ctrl+q")
        expect(process.wait(PATIENCE) == 0, "a clean exit")
    expect(not (app.data / LOG_NAME).exists(), "nothing in the log")


def lose_a_library(app: App, program: Path) -> None:
    """As a virus scanner might do. This stops the app before any of its own code has run."""
    next(program.parent.glob("_internal/pyglm/glm.*")).unlink()
    with opened(app) as (process, window):

        def dismissed() -> bool:
            xdotool(app.env, "windowfocus", window, "key", "Return")
            return process.poll() is not None

        wait_for(dismissed, "the box to close", 0.2)
    logs = (app.data / LOG_NAME).read_text("utf-8")
    expect(process.returncode == 1 and re.search("Error.*glm", logs), "the cause in the log")
    print(f"{'crash':<12} a lost library gave a box and a log")


if __name__ == "__main__":
    raise SystemExit(main())
