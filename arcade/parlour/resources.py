"""Finds the assets and shaders, in an installed package or in a checkout."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent


def asset(*parts: str) -> Path:
    """The path of one of Parlour's own assets."""
    return locate("assets", *parts)


def own_pictures() -> dict[str, Path]:
    """Those that scripts/make_pictures.py renders, by names such as "parlour/fox"."""
    return {f"parlour/{path.stem}": path for path in asset("pictures").glob("*.png")}


def locate(folder: str, *parts: str) -> Path:
    """The path of a file under `assets` or `shaders`."""
    # A wheel holds both folders inside the package; a checkout holds them at its top level.
    root = _PACKAGE if (_PACKAGE / folder).is_dir() else _PACKAGE.parent.parent
    return root.joinpath(folder, *parts)
