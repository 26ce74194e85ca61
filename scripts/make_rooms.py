"""Path-trace the rooms behind the games into assets/rooms. It takes about a minute."""

import environment

if __name__ == "__main__":
    environment.enter("rooms")

import argparse

from baking.lens import photograph
from baking.rooms import ROOMS


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", metavar="ROOM", help=f"of {', '.join(ROOMS)}")
    parser.add_argument("--samples", type=int, default=4, help="for each pixel")
    arguments = parser.parse_args()
    for name in arguments.names or ROOMS:
        path = environment.ROOT / "assets" / "rooms" / f"{name}.jpg"
        photograph(ROOMS[name](), arguments.samples).save(path, quality=93, subsampling=0)
        print(path.relative_to(environment.ROOT))


if __name__ == "__main__":
    main()
