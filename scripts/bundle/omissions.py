"""What PyInstaller would put into the app, and should not."""

import re

from bundle import SYSTEM

MODULES = (
    # Parlour has no network, and these would bring OpenSSL.
    *("ssl", "_ssl", "_hashlib", "http", "ftplib", "urllib.request", "xmlrpc"),
    # Python does without each of these libraries.
    *("bz2", "_bz2", "lzma", "_lzma", "_uuid", "readline", "curses", "tkinter", "xml", "pyexpat"),
    *("multiprocessing", "unittest", "doctest", "pdb", "pydoc", "pydoc_data"),
    *(["asyncio"] if SYSTEM == "linux" else []),  # Elsewhere Prism imports it.
    # Optional imports, which would make the app depend on what else is installed.
    *("setuptools", "pkg_resources", "distutils", "_distutils_hack", "packaging", "pytest"),
    *("scipy", "yaml", "tomlkit", "attr", "attrs", "cffi", "pycparser", "OpenGL", "psutil"),
    *("numpy.f2py", "numpy.distutils", "numpy.testing", "pygame.tests", "pygame.examples"),
    "glcontext",  # SDL makes the context.
)
FILES = re.compile(
    # The graphics driver loads these too, and fails on a copy older than its own system's.
    r"lib(stdc\+\+|gcc_s|z)\.so.*"
    # These are part of Windows 10.
    r"|(api-ms-win-.*|ucrtbase)\.dll"
    # pygame's default font, which is never used and has a licence of its own.
    r"|freesansbold\.ttf",
    re.IGNORECASE,
)
