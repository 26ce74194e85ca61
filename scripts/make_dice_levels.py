"""Deal and prove the levels of Dice Merge's Journey, and write assets/dice/levels.jsonl."""

import environment

if __name__ == "__main__":
    environment.enter()

import argparse

import msgspec

from dice_levelling.proving import make_level
from parlour import asset
from parlour_games.dice.board.puzzles.journey import FILE, LEVELS


def main() -> None:
    argparse.ArgumentParser(description=__doc__).parse_args()
    lines = []
    for level in LEVELS:
        lines.append(line := make_level(level))
        print(f"Level {level}: par {line.par} of {len(line.pieces.split())} pieces")
    asset(*FILE).write_bytes(msgspec.json.Encoder().encode_lines(lines))


if __name__ == "__main__":
    main()
