"""Cut the fonts in assets/fonts down to what the translations use. It needs npm."""

import environment

if __name__ == "__main__":
    environment.enter("dev")

from cataloguing import typefounding


def main() -> None:
    for name in typefounding.CUTS:
        path = typefounding.make(name)
        print(f"{path.relative_to(environment.ROOT)}: {path.stat().st_size // 1000} kB")


if __name__ == "__main__":
    main()
