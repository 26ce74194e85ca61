"""Walk the tour in each language, and list the texts that have no room."""

import environment

if __name__ == "__main__":
    environment.enter()

import argparse
import sys
from collections.abc import Iterator

from parlour.driver import Driver
from parlour.words.customs import LANGUAGES
from staging import staged
from staging.tour import tour

SIZES = ("480x480", "1280x720", "800x1280")


def clipped(language: str, size: str) -> Iterator[tuple[str, str]]:
    """Each text once, with the first screen that shows it."""
    width, height = map(int, size.split("x"))
    seen = set()
    with Driver(size=(width, height), games=staged.games(), language=language) as driver:
        for screen in tour(driver):
            for text in driver.clipped:
                if text not in seen:
                    seen.add(text)
                    yield screen, text


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("languages", nargs="*", metavar="CODE", help="default: all ten")
    parser.add_argument(
        "--size", action="append", metavar="WxH", help=f"default: {' '.join(SIZES)}"
    )
    arguments = parser.parse_args()
    found = 0
    for language in arguments.languages or LANGUAGES:
        for size in arguments.size or SIZES:
            for screen, text in clipped(language, size):
                found += 1
                print(language, size, screen, text, sep="\t", flush=True)
    print(f"{found} clipped")
    sys.exit(bool(found))


if __name__ == "__main__":
    main()
