"""What the frozen app runs."""

import sys
from importlib.util import find_spec, module_from_spec


def start() -> int:
    try:
        from parlour.cli import main
    except Exception as error:
        return report(error)
    return main()


def report(error: Exception) -> int:
    """Importing `parlour` loads numpy and glm, which an old processor or a lost file can stop.

    The crash reporter needs neither, so it is imported under a package that has not been run.
    """
    if "parlour" not in sys.modules and (spec := find_spec("parlour")):
        sys.modules["parlour"] = module_from_spec(spec)
    from parlour.platform.crashes import guarded, usual_folder

    def fail() -> int:
        raise error

    return guarded(usual_folder(), fail)


if __name__ == "__main__":
    raise SystemExit(start())
