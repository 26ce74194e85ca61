"""Look at each screen of the tour in each language, and list the texts that have no room."""

import environment

if __name__ == "__main__":
    environment.enter()

import argparse
import sys
from collections.abc import Collection, Iterator

from parlour.driver import Driver
from parlour.words.customs import LANGUAGES
from staging import staged
from staging.tour import tour

SIZES = ("480x480", "640x480", "1280x720", "800x1280")


def clipped(languages: Collection[str], size: str) -> Iterator[tuple[str, str, str]]:
    """Each text once, after its language and the first screen that shows it."""
    width, height = map(int, size.split("x"))
    seen = set()
    with Driver(size=(width, height), games=staged.games()) as driver:
        for screen in tour(driver):
            for language in each_language(driver, languages):
                for text in driver.clipped:
                    if (language, text) not in seen:
                        seen.add((language, text))
                        yield language, screen, text


def each_language(driver: Driver, languages: Collection[str]) -> Iterator[str]:
    """Show the screen in each, and then as it was. No time passes, so the tour is not upset."""
    chosen = driver.settings.language
    for language in languages:
        driver.change_setting("language", language)
        driver.tick(0)
        yield language
    driver.change_setting("language", chosen)
    driver.tick(0)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("languages", nargs="*", metavar="CODE", help="default: all ten")
    parser.add_argument(
        "--size", action="append", metavar="WxH", help=f"default: {' '.join(SIZES)}"
    )
    arguments = parser.parse_args()
    found = 0
    for size in arguments.size or SIZES:
        for language, screen, text in clipped(arguments.languages or LANGUAGES, size):
            found += 1
            print(language, size, screen, text, sep="\t", flush=True)
    print(f"{found} clipped")
    sys.exit(bool(found))


if __name__ == "__main__":
    main()
