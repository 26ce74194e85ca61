"""A gamepad that exists only inside SDL, which reports it as it would a real one."""

import ctypes

RUMBLE = ctypes.CFUNCTYPE(ctypes.c_int, ctypes.c_void_p, ctypes.c_uint16, ctypes.c_uint16)

_COUNTS = ("version", "type", "axes", "buttons", "hats", "vendor", "product", "padding")


class VirtualPad(ctypes.Structure):
    """SDL_VirtualJoystickDesc."""

    _fields_ = (
        *((name, ctypes.c_uint16) for name in _COUNTS),
        ("masks", ctypes.c_uint32 * 2),
        ("unused", ctypes.c_void_p * 4),
        ("rumble", RUMBLE),
        ("more_unused", ctypes.c_void_p * 3),
    )
