"""Screens against tests/references. `pytest --update-references` writes them anew."""

from pathlib import Path

import numpy as np
import pygame
import pytest

from parlour.driver import Driver
from parlour.runtime.window import is_software
from staging.staged import games
from staging.tour import tour

pytestmark = pytest.mark.usefixtures("slow_display")

REFERENCES = Path(__file__).parents[1] / "references"
FAILURES = Path(__file__).parents[2] / "build" / "references"
# Pictures are compared at half size, where versions of Mesa and FreeType agree.
DIFFERENT = 24  # of 255, in any channel
MOST_DIFFERENT_PIXELS = 60

SHOTS = [
    (
        (1280, 720),
        "low",
        {
            "menu",
            "settings",
            "four-play",
            "dice-play",
            "mahjong-play",
            "mahjong-levels",
            "shells-shuffle",
            "four-review",
            "records",
            "lesson-dice-board",
        },
    ),
    ((800, 1280), "high", {"four-win", "dice-explosion", "mahjong-cleared", "shells-win"}),
]


def halved(picture):
    return sum(picture[y::2, x::2] / 4 for y in (0, 1) for x in (0, 1))


def save(picture, path):
    path.parent.mkdir(parents=True, exist_ok=True)
    pygame.image.save(pygame.surfarray.make_surface(picture.swapaxes(0, 1)), path)


@pytest.mark.parametrize(("size", "quality", "screens"), SHOTS, ids=["landscape", "portrait"])
def test_screens_look_as_they_did(request, monkeypatch, size, quality, screens):
    monkeypatch.setattr("parlour.scenes.household.naming.day_words", lambda _: "4 Mar 2026")
    wrong, left = [], set(screens)
    with Driver(size=size, quality=quality, games=games()) as driver:
        if not is_software(driver.probe.screen.gpu):
            pytest.skip("the references were drawn by a software renderer")
        for screen in filter(screens.__contains__, tour(driver)):
            left.remove(screen)
            picture = halved(driver.screenshot())
            path = REFERENCES / f"{screen}-{quality}.png"
            if request.config.getoption("--update-references"):
                save(picture, path)
            difference = np.abs(
                pygame.surfarray.array3d(pygame.image.load(path)).swapaxes(0, 1) - picture
            )
            if (
                difference.max(axis=2) > DIFFERENT
            ).sum() > MOST_DIFFERENT_PIXELS or difference.mean() > 1.5:
                wrong.append(FAILURES / path.name)
                save(np.hstack([picture, (4 * difference).clip(0, 255)]), wrong[-1])
            if not left:
                break
    assert not wrong and not left
