"""Build the Four in a Row solver's kernel into assets/four/kernel.wasm.

The file ends with a digest of its source and of how it was built, so that a test can tell
without a compiler whether it is stale.
"""

import environment

if __name__ == "__main__":
    environment.enter("solver")

import hashlib
import re
import subprocess
import sys

SOURCE = environment.ROOT / "games" / "parlour_games" / "four" / "kernel.c"
KERNEL = environment.ROOT / "assets" / "four" / "kernel.wasm"
FLAGS = "--target=wasm32-freestanding -O3 -g0 -s -nostdlib -Wall -Werror -Wl,--no-entry"


def stamp(source: bytes) -> bytes:
    """A custom section of WebAssembly, which engines pass over."""
    (compiler,) = re.findall(r"ziglang==\S+", environment.PINS.read_text())
    digest = hashlib.sha256(f"{compiler} {FLAGS}".encode() + source).digest()
    content = b"\x06source" + digest
    return bytes([0, len(content)]) + content


def main() -> None:
    subprocess.check_call(
        [sys.executable, "-m", "ziglang", "cc", *FLAGS.split(), SOURCE, "-o", KERNEL]
    )
    KERNEL.write_bytes(KERNEL.read_bytes() + stamp(SOURCE.read_bytes()))
    KERNEL.chmod(0o644)


if __name__ == "__main__":
    main()
