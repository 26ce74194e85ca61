"""What listens to the app on a Linux desktop, started privately: a bus, and a voice."""

import json
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from staging.xvfb import PATIENCE, running, wait_for

SYSTEM_PYTHON = "/usr/bin/python3"  # the one that the system's pyatspi is for
READER = Path(__file__).with_name("atspi_reader.py")
LANGUAGES = ("en", "de")


@contextmanager
def accessibility_bus(env: dict[str, str], home: Path) -> Iterator[dict[str, str]]:
    """A session bus, which starts the accessibility bus. Yields the way to it."""
    env = {name: value for name, value in env.items() if name != "AT_SPI_BUS_ADDRESS"}
    env |= {"XDG_RUNTIME_DIR": str(home), "GSETTINGS_BACKEND": "memory"}
    command = ["dbus-daemon", "--session", "--nofork", "--print-address"]
    with running([*command, f"--address=unix:dir={home}"], env, subprocess.PIPE) as bus:
        assert bus.stdout is not None
        yield env | {"DBUS_SESSION_BUS_ADDRESS": bus.stdout.readline().decode().strip()}


def switch_screen_reader(env: dict[str, str], on: bool) -> None:
    """Tell the apps on that bus, as a screen reader does when it starts or ends."""
    send = ["dbus-send", "--session", "--print-reply", "--dest=org.a11y.Bus", "/org/a11y/bus"]
    for name in ("IsEnabled", "ScreenReaderEnabled"):
        what = ["string:org.a11y.Status", f"string:{name}", f"variant:boolean:{str(on).lower()}"]
        command = [*send, "org.freedesktop.DBus.Properties.Set", *what]
        subprocess.run(command, env=env, check=True, capture_output=True, timeout=PATIENCE)


class Reader:
    """The far end of `atspi_reader.py`."""

    def __init__(self, process: subprocess.Popen[str]) -> None:
        self._process = process

    def ask(self, *request: object) -> Any:
        assert self._process.stdin and self._process.stdout
        print(json.dumps(request), file=self._process.stdin, flush=True)
        return json.loads(self._process.stdout.readline())


@contextmanager
def reading(env: dict[str, str]) -> Iterator[Reader]:
    command, pipe = [SYSTEM_PYTHON, "-I", str(READER)], subprocess.PIPE
    with subprocess.Popen(command, env=env, stdin=pipe, stdout=pipe, text=True) as process:
        try:
            yield Reader(process)
        finally:
            process.kill()


@contextmanager
def speech_service(home: Path, seconds: float = 0) -> Iterator[str]:
    """A speech-dispatcher that writes to `home/spoken`, and takes so long over each utterance.

    Yields its address.
    """
    module, socket = home / "writing.conf", home / "speechd.sock"
    module.write_text(
        f"GenericExecuteSynth \"echo $LANGUAGE: \\'$DATA\\' >> {home}/spoken; sleep {seconds}\"\n"
        'GenericDelimiters "|"\nGenericMaxChunkLength 2000\n'
        + "".join(
            f'GenericLanguage "{code}" "{code}" "utf-8"\nAddVoice "{code}" "MALE1" "{code}"\n'
            for code in LANGUAGES
        )
    )
    (home / "speechd.conf").write_text(
        f'LogDir "{home}"\nAudioOutputMethod "libao"\n'
        f'AddModule "writing" "sd_generic" "{module}"\nDefaultModule writing\n'
    )
    (home / ".libao").write_text("default_driver=null\n")
    (home / "spoken").touch()
    socket.unlink(missing_ok=True)
    env = {"PATH": "/usr/bin:/bin", "HOME": str(home), "XDG_RUNTIME_DIR": str(home)}
    places = ["-C", str(home), "-c", "unix_socket", "-S", str(socket), "-P", f"{home}/pid"]
    with running(["speech-dispatcher", "-s", "-t", "0", *places], env, subprocess.DEVNULL):
        wait_for(socket.exists, "speech-dispatcher")
        yield f"unix_socket:{socket}"
