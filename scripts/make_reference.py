"""Write docs/reference.md from the docstrings of the public API."""

import environment

if __name__ == "__main__":
    environment.enter()

from documenting import reference

if __name__ == "__main__":
    reference.PAGE.write_text(reference.written(), "utf-8")
