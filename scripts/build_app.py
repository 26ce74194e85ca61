"""Build the self-contained app for the system that this runs on. See docs/building.md."""

import environment

if __name__ == "__main__":
    environment.enter("app")

from bundle.__main__ import main

if __name__ == "__main__":
    raise SystemExit(main())
