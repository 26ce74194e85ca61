"""The voice of Linux desktops, through speech-dispatcher's line protocol, SSIP."""

import os
import select
import socket
import subprocess
from contextlib import suppress
from pathlib import Path

PATIENCE = 10.0  # seconds for an answer; a service that has just started loads its voices first
ENDED, CANCELLED = "702", "703"  # the codes of events, which all begin with 7
NO_VOICE = "dummy"  # the module that only says that the service has no other
SETTINGS = (
    "CLIENT_NAME player:parlour:main",
    "PRIORITY text",  # It gives way to a screen reader.
    "SSML_MODE off",  # The service then escapes what looks like markup.
    "NOTIFICATION end on",
    "NOTIFICATION cancel on",
)


class SpeechDispatcher:
    def __init__(self, language: str) -> None:
        self._socket = _connected()
        self._unread = b""
        self._latest = self._finished = 0
        """The service's numbers for messages."""
        try:
            for setting in (*SETTINGS, f"LANGUAGE {language.removesuffix('-Hans')}"):
                self._ask(f"SET self {setting}")
            if not (modules := [m for m in self._ask("LIST OUTPUT_MODULES") if m != NO_VOICE]):
                raise OSError("speech-dispatcher has no voice")
        except OSError:
            self.close()
            raise
        self.name = f"speech-dispatcher, with {', '.join(modules)}"

    def speak(self, text: str) -> None:
        self._ask("SPEAK")
        # A line that is one dot ends the text, so a dot that begins a line is doubled.
        (number,) = self._ask(f"{'.' * text.startswith('.')}{text}\r\n.")
        self._latest = int(number)

    def is_speaking(self) -> bool:
        while self._unread or select.select([self._socket], [], [], 0)[0]:
            self._receive()
        return self._finished < self._latest

    def stop(self) -> None:
        self._ask("CANCEL self")

    def close(self) -> None:
        self._socket.close()

    def _ask(self, command: str) -> list[str]:
        self._socket.sendall(f"{command}\r\n".encode())
        code, data = self._receive()
        while code.startswith("7"):
            code, data = self._receive()
        if not code.startswith("2"):
            raise OSError(f"speech-dispatcher answered {code}")
        return data

    def _receive(self) -> tuple[str, list[str]]:
        """An answer or an event: its code, and the lines of data before its last line."""
        data = []
        while (line := self._line())[3:4] == "-":
            data.append(line[4:])
        if line.startswith((ENDED, CANCELLED)):
            self._finished = max(self._finished, int(data[0]))
        return line[:3], data

    def _line(self) -> str:
        while b"\r\n" not in self._unread:
            if not (more := self._socket.recv(4096)):
                raise ConnectionResetError("speech-dispatcher has ended")
            self._unread += more
        line, _, self._unread = self._unread.partition(b"\r\n")
        return line.decode(errors="replace")


def _connected() -> socket.socket:
    """Unless it is at an address of the player's choosing, the service is started on demand."""
    method, _, path = os.environ.get("SPEECHD_ADDRESS", "").partition(":")
    if method == "unix_socket" and path:
        return _connect(path)
    folder = os.environ.get("XDG_RUNTIME_DIR") or os.environ.get("XDG_CACHE_HOME")
    path = str(Path(folder or Path.home() / ".cache", "speech-dispatcher", "speechd.sock"))
    with suppress(OSError):
        return _connect(path)
    # The installed app's own libraries are not for the system's programs.
    env = os.environ | {"LD_LIBRARY_PATH": os.environ.get("LD_LIBRARY_PATH_ORIG", "")}
    command = ["speech-dispatcher", "--spawn", "-c", "unix_socket", "-S", path]
    quiet = subprocess.DEVNULL
    with suppress(subprocess.TimeoutExpired):
        subprocess.run(command, env=env, stdout=quiet, stderr=quiet, timeout=PATIENCE)
    return _connect(path)


def _connect(path: str) -> socket.socket:
    with socket.socket(socket.AF_UNIX) as connection:
        connection.settimeout(PATIENCE)
        connection.connect(path)
        return connection.dup()
