"""The audio device is held only while it is of use, and is found again when it has gone."""

import pygame

import raw_events
from parlour.audio.mixer import RETRY_EVERY
from parlour.runtime.app import SILENT_AFTER


def is_playing():
    return bool(pygame.mixer.get_init() and pygame.mixer.music.get_busy())


def test_a_long_rest_lets_the_device_go_until_the_next_input(driver):
    driver.tick(SILENT_AFTER - 5)
    driver.step(2)
    assert is_playing()
    driver.step(5)
    assert not pygame.mixer.get_init()
    driver.pointer_move((9, 9))
    assert is_playing()


def test_unplugged_headphones_give_way_to_the_next_device_whenever_there_is_one(
    driver, monkeypatch
):
    def no_device(*_, **__):
        raise pygame.error("no device")

    driver.step(0.1)
    with monkeypatch.context() as patch:
        patch.setattr(pygame.mixer, "init", no_device)
        raw_events.headphones_unplugged()
        driver.step(RETRY_EVERY + 1)
        assert not pygame.mixer.get_init()
    driver.step(RETRY_EVERY)
    assert is_playing()
