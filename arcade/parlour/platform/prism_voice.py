"""The voices of Windows and macOS, through Prism."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress

BACKENDS = ("ONE_CORE", "SAPI", "AV_SPEECH")
"""The system's own. Prism would prefer a screen reader, whose language cannot be set."""
REGIONS = {"zh-hans": "zh-cn"}
_NO_MARKUP = str.maketrans("<>", "  ")


class PrismVoice:
    def __init__(self, language: str) -> None:
        with _as_os_error():
            import prism

            self._context = prism.Context()
        for name in BACKENDS:
            with suppress(OSError), _as_os_error():
                backend = self._backend = self._context.create(prism.BackendId[name])
                spoken = [backend.get_voice_language(n) for n in range(backend.voices_count)]
                if (number := best_voice(language, spoken, backend.voice)) is not None:
                    backend.voice = number
                    self.name = f"{backend.name}, as {backend.get_voice_name(number)}"
                    return
        raise OSError(f"no voice speaks the language {language}")

    def speak(self, text: str) -> None:
        with _as_os_error():
            self._backend.speak(text.translate(_NO_MARKUP), interrupt=True)

    def is_speaking(self) -> bool:
        with _as_os_error():
            return bool(self._backend.speaking)

    def stop(self) -> None:
        with suppress(OSError), _as_os_error():  # It objects if it has just finished.
            self._backend.stop()

    def close(self) -> None:
        self.stop()
        del self._backend  # It must go before its context does.


def best_voice(language: str, spoken: Sequence[str], usual: int) -> int | None:
    """Of those with the language: one of its region, and then the one that the system uses."""
    wanted = REGIONS.get(language.lower(), language.lower())
    codes = [code.lower().replace("_", "-") for code in spoken]
    able = (n for n, code in enumerate(codes) if code.split("-")[0] == wanted.split("-")[0])
    return max(able, key=lambda n: (codes[n] == wanted, n == usual), default=None)


@contextmanager
def _as_os_error() -> Iterator[None]:
    """Prism raises errors of many kinds, beginning with its import."""
    try:
        yield
    except Exception as error:
        raise OSError(f"Prism: {error!r}") from error
