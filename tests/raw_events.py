"""Events pushed into SDL itself, as a driver would. pygame's own `post` would skip its filter."""

import ctypes
import struct

import pygame

from parlour.platform import sdl


def push(layout, *values):
    raw = ctypes.create_string_buffer(struct.pack(layout, *values), 56)
    sdl.function("SDL_PushEvent", ctypes.c_int, ctypes.c_void_p)(raw)


def wheel(amount):
    push("I12xiiIff", pygame.MOUSEWHEEL, 0, int(amount), 0, 0, amount)


def key(scancode, code, *, down, mod=0, repeat=False):
    kind, code = (
        pygame.KEYDOWN if down else pygame.KEYUP,
        ord(code) if isinstance(code, str) else code,
    )
    push("I8xBB2xiiH", kind, down, repeat, scancode, code, mod)


def text(typed):
    push("I8x32s", pygame.TEXTINPUT, typed.encode())


def composing(shown):
    push("I8x32s", pygame.TEXTEDITING, shown.encode())


def finger(phase, number, at, size=(1280, 720)):
    kind = {"down": pygame.FINGERDOWN, "move": pygame.FINGERMOTION, "up": pygame.FINGERUP}[phase]
    push("I4xqqff", kind, 1, number, at[0] / size[0], at[1] / size[1])


def window(what):
    push("I8xB", 0x200, {"exposed": 3, "minimised": 7, "restored": 9, "focused": 12}[what])


def headphones_unplugged():
    push("I4xIB", pygame.AUDIODEVICEREMOVED, 2, 0)
