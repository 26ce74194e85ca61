"""Measure the music, the effects and recordings of the real mixer. Exits 1 on a miss."""

import environment

if __name__ == "__main__":
    environment.enter("dev")

import math
from collections.abc import Callable, Iterator
from itertools import pairwise

import numpy as np
import soundfile

from music import score
from parlour.audio.effects import effect_names
from parlour.audio.mixer import EFFECTS_GAIN, MUSIC_GAIN
from parlour.audio.music import CROSS_FADE, PEAK
from parlour.driver import Driver
from parlour.resources import asset
from parlour.storage.settings import Settings
from sound import listening
from sound.recording import FRAME, open_mixer, recording
from sound.synth import RATE, Signal
from staging import staged, staged_dice, staged_jar

LOUDNESS, LOUDNESS_ERROR = -20.0, 0.5  # LUFS and LU, so that any two pieces are within 1 LU
SHORTEST, LONGEST = 60, 120  # seconds
MEGABYTES = 8
CLICK = 1.5  # see listening.click
EFFECT_MARGIN = 6.0  # LU over the music, at the default volumes
EFFECT_END = 0.001  # of full scale
CLIPPED = 0.999  # of full scale
HOLE = 18.0  # dB under the recording's median, for a tenth of a second of a cross-fade
MATCH = 0.9  # correlation of a recording with the file that it should be playing


def read(*parts: str) -> Signal:
    return np.asarray(soundfile.read(asset(*parts))[0])


def over_the_music(effect: Signal) -> float:
    """LU from a piece's loudness to the effect's loudest 50 ms, at the default volumes."""
    usual = Settings()
    gain = EFFECTS_GAIN * usual.effects_volume**2 / (MUSIC_GAIN * usual.music_volume**2)
    return listening.loudest_moment(effect) + 20 * math.log10(gain) - LOUDNESS


def report_pieces() -> Iterator[str]:
    print("piece    seconds    LUFS   peak  click: file  played  % of power by band")
    for name in score.NAMES:
        piece = read("music", f"{name}.ogg")
        seconds, lufs, peak = len(piece) / RATE, listening.loudness(piece), np.abs(piece).max()
        with recording(fast=True) as tape, open_mixer(name):
            tape.wait_until(seconds + 20)
            heard = tape.samples()
        start, _ = listening.find(piece[:RATE], heard[: 15 * RATE])
        again = start + len(piece)
        gapless = np.corrcoef(heard[again : again + RATE, 0], piece[:RATE, 0])[0, 1] > MATCH
        filed, played = listening.click(piece, 0), listening.click(heard, again)
        bands = ", ".join(f"{k} {100 * v:.0f}" for k, v in listening.band_shares(piece).items())
        print(f"{name:<9}{seconds:7.0f}{lufs:8.2f}{peak:7.2f}{filed:13.2f}{played:8.2f}  {bands}")
        missed = {
            "length": not SHORTEST <= seconds <= LONGEST,
            "loudness": abs(lufs - LOUDNESS) > LOUDNESS_ERROR,
            "peak": peak > PEAK,
            "loop point": max(filed, played) > CLICK or not gapless,
        }
        yield from (f"the {what} of {name}" for what in missed if missed[what])
    size = sum(path.stat().st_size for path in asset("music").rglob("*.ogg")) / 1e6
    print(f"{size:.2f} MB in all")
    yield from ["the size of the music"] * (size >= MEGABYTES)


def report_effects() -> Iterator[str]:
    effects = {name: read("sounds", f"{name}.wav") for name in effect_names()}
    margins = sorted((over_the_music(effect), name) for name, effect in effects.items())
    print("\nLU over the music:", ", ".join(f"{name} {margin:.1f}" for margin, name in margins))
    ends = {name: np.abs(effect[[0, -1]]).max() for name, effect in effects.items()}
    print(f"The largest first or last sample of an effect: {max(ends.values()):.5f}")
    yield from (f"the level of {name}" for margin, name in margins if margin < EFFECT_MARGIN)
    yield from (f"the ends of {name}" for name in ends if ends[name] > EFFECT_END)


def cross_fade(old: str, new: str) -> tuple[float, float, float]:
    """The deepest hole in dB, the click where the stream changes, and how well it then matches."""
    with recording() as tape, open_mixer(old) as mixer:
        tape.play(mixer, old, 1.0)
        tape.play(mixer, new, CROSS_FADE + 1.5)
        heard = tape.samples()
    opening = read("music", f"{new}.ogg")[: round(1.3 * RATE)]
    later = round(0.7 * RATE)  # By then the lead-in has all but gone.
    at, match = listening.find(opening[later:], heard[2 * RATE :])
    handover = 2 * RATE + at - later
    levels = listening.levels(heard[RATE : handover + RATE // 2], 0.1)
    return float(np.median(levels) - levels.min()), listening.click(heard, handover), match


def report_cross_fades() -> Iterator[str]:
    print("\ncross-fade          hole dB  click  match")
    for old, new in pairwise([*score.NAMES, score.NAMES[0]]):
        hole, click, match = cross_fade(old, new)
        print(f"{f'{old} to {new}':<20}{hole:7.1f}{click:7.2f}{match:7.2f}")
        if hole > HOLE or click > CLICK or match < MATCH:
            yield f"the cross-fade from {old} to {new}"


def dice_chain(driver: Driver) -> Iterator[float]:
    driver.play("dice/board", seed=staged_dice.LONG_CHAIN)
    yield 2
    driver.click("cell/12")
    yield 5


def jar_merging(driver: Driver) -> Iterator[float]:
    driver.play("dice/jar", seed=staged_jar.SIXTY_DICE)
    yield 2
    for across in (0.2, 0.8, 0.5, 0.35, 0.65):
        driver.click("jar", at=(across, 0.1))
        yield 0.7
    driver.play("dice/jar", seed=staged_jar.BRIMFUL)
    yield 6


def four_won(driver: Driver) -> Iterator[float]:
    driver.play("four", opponent="friend")
    yield 2
    for column in "3344552":
        driver.click(f"column/{column}")
        yield 0.45
    yield 3


def mahjong_cleared(driver: Driver) -> Iterator[float]:
    driver.play("mahjong", seed=1, level=1)
    yield 3
    for pair in driver.state.solution:
        for tile in pair:
            driver.click(f"tile/{tile}")
            yield 0.1
    yield 3


def record_play(play: Callable[[Driver], Iterator[float]]) -> tuple[Signal, list[str]]:
    """What is heard with both volumes full, and the effects in it."""
    with recording() as tape, Driver(games=staged.games()) as driver:
        for volume in ("music_volume", "effects_volume"):
            driver.change_setting(volume, 1.0)
        for seconds in play(driver):
            tape.run(seconds, lambda: driver.step(FRAME))
        return tape.samples(), [name for name, _ in driver.sounds]


def report_play() -> Iterator[str]:
    print("\nplay, full volumes  effects   peak  clipped samples")
    plays = {dice_chain: "blast", jar_merging: "chime", four_won: "win", mahjong_cleared: "fanfare"}
    for play, climax in plays.items():
        heard, sounds = record_play(play)
        name, clipped = play.__name__.replace("_", " "), int((np.abs(heard) > CLIPPED).sum())
        print(f"{name:<20}{len(sounds):7}{np.abs(heard).max():7.2f}{clipped:9}")
        yield from [f"clipping in {name}"] * bool(clipped)
        yield from [f"{name} never reached its {climax}"] * (climax not in sounds)


def main() -> int:
    misses = [*report_pieces(), *report_effects(), *report_cross_fades(), *report_play()]
    print(f"\nMissed: {'; '.join(misses)}" if misses else "\nEvery target is met.")
    return 1 if misses else 0


if __name__ == "__main__":
    raise SystemExit(main())
