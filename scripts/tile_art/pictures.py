"""The coins, the bamboo, the bird, the flowers and the seasons."""

from tile_art.brush import around, disc, polar, polygon, ring, stroke


def drawings() -> dict[str, list[str]]:
    return _suits() | _bird() | _flowers() | _seasons()


def _rays(kind: str, width: float, x: float, y: float, *reach: float, count: int) -> list[str]:
    """Strokes outwards from a centre, from one radius to another."""
    starts, ends = (around(x, y, radius, count) for radius in reach)
    return [stroke(kind, width, *start, *end) for start, end in zip(starts, ends, strict=True)]


def _suits() -> dict[str, list[str]]:
    rosette = disc(50, 50, 27) + "".join(disc(*at, 5) for at in around(50, 50, 15.5, 6))
    beads = "".join(disc(*at, 2.4) for at in around(50, 50, 42.5, 20))
    stalk = "M39 8Q45 29 39 50Q45 71 39 92H61Q55 71 61 50Q55 29 61 8Z"
    grooves = "M48.7 17h2.6v24h-2.6ZM48.7 59h2.6v24h-2.6Z"
    joints = [stroke("even", 10, 38, y, 62, y) for y in (7, 50, 93)]
    frame = "M15 5H85V95H15ZM22 12H78V88H22Z"
    panel = "M37 17H63L73 27V73L63 83H37L27 73V27ZM38.5 20.5H61.5L69.5 28.5V71.5L61.5 79.5H38.5"
    return {
        "coin": [ring(50, 50, 49, 36), rosette],
        "wheel-rim": [ring(50, 50, 49, 36) + beads],
        "wheel-petals": _rays("petal", 10, 50, 50, 19, 28, count=12),
        "wheel-hub": [ring(50, 50, 14.5, 10), disc(50, 50, 6.5)],
        "stalk": [stalk + grooves, *joints],
        "dragon-white": [frame, panel + "L30.5 71.5V28.5Z"],
    }


def _bird() -> dict[str, list[str]]:
    """A peacock on a stalk, which stands for the one of bamboo."""
    tips = ((84, 62), (82, 79), (70, 91), (53, 92))
    bends = ((70, 53), (68, 62), (62, 71), (54, 74))
    plumes = [stroke("petal", 5, 52, 50, *b, *t) for b, t in zip(bends, tips, strict=True)]
    body = "M27 23C31 31 22 36 24 47C26 60 44 64 58 55C56 41 47 35 40 33C38 29 40 25 39 19Z"
    wing = "M34 41C44 39 51 46 54 53C44 56 35 52 34 41Z"
    feathers = [stroke("flick", 3.2, 38, 44 + 3 * n, 50 - n, 50 + 1.5 * n) for n in range(2)]
    crest = [(30, 4), (37, 3.5), (43, 7)]
    return {
        "bird-tail": [
            *plumes,
            *(ring(*tip, 7.5, 4.2) for tip in tips),
            stroke("even", 5.5, 13, 75, 27, 73.5),
            stroke("even", 5.5, 34, 73, 45, 72),
            stroke("leaf", 7, 29, 75, 25, 86, 15, 95),
            stroke("leaf", 6, 31, 75, 35, 85, 34, 96),
        ],
        "bird-body": [body + wing, disc(32, 19, 7.5) + disc(30.5, 17.5, 1.9), *feathers],
        "bird-crest": [
            polygon((25.5 + 16j, 14 + 21j, 26 + 23j)),
            *(stroke("even", 1.6, 33, 12, *at) for at in crest),
            *(disc(*at, 2.7) for at in crest),
            *(disc(*tip, 3.4) for tip in tips),
            stroke("even", 2.6, 36, 60, 35, 70),
            stroke("even", 2.6, 43, 60, 41, 70),
        ],
    }


def _blossom(x: float, y: float, size: float) -> list[str]:
    petals = [disc(*at, round(size * 0.42, 1)) for at in around(x, y, size * 0.62, 5)]
    return [*petals, disc(x, y, round(size * 0.13, 1))]


def _orchid(x: float, y: float, size: float) -> list[str]:
    tips = (polar(x, y, size, degrees) for degrees in (-160, -95, -30, 40, 135))
    return [*(stroke("leaf", size * 0.55, x, y, *tip) for tip in tips), disc(x, y, 3)]


def _fan(x: float, y: float, size: float, *angles: float) -> list[str]:
    return [stroke("leaf", size * 0.28, x, y, *polar(x, y, size, angle)) for angle in angles]


def _flowers() -> dict[str, list[str]]:
    """All four grow from the same bowl, which shows that they match."""
    bowl = "M10 38H90C88 58 78 68 66 71L70 79H30L34 71C22 68 12 58 10 38Z"
    pattern = "".join(disc(x, 52, radius) for x, radius in ((32, 4), (50, 6.5), (68, 4)))
    canes = (
        (44, 97, 43, 70),
        (43, 64, 43, 38),
        (43, 32, 45, 7),
        (58, 97, 60, 78),
        (61, 72, 64, 52),
    )
    return {
        "bowl": [bowl + pattern, stroke("even", 9, 7, 30, 93, 30)],
        "plum-stem": [
            stroke("sweep", 9, 50, 95, 44, 78, 54, 62, 57, 44),
            stroke("sweep", 5.5, 45, 80, 36, 72, 31, 64),
            stroke("sweep", 5, 54, 64, 68, 68, 82, 60),
            stroke("sweep", 4, 53, 60, 42, 38, 30, 18),
        ],
        "plum-bloom": [
            *_blossom(65, 26, 22),
            *_blossom(22, 52, 17),
            *_blossom(83, 62, 12),
            disc(29, 15, 6),
        ],
        "orchid-stem": [
            stroke("leaf", 8, 48, 98, 32, 68, 16, 60, 4, 68),
            stroke("leaf", 8, 52, 98, 66, 70, 84, 62, 97, 72),
            stroke("leaf", 7, 51, 98, 62, 64, 90, 40),
            stroke("sweep", 4, 50, 96, 52, 62, 61, 30),
            stroke("sweep", 3.6, 49, 94, 42, 60, 28, 38),
        ],
        "orchid-bloom": [*_orchid(63, 26, 25), *_orchid(25, 35, 20)],
        "chrysanthemum-stem": [
            stroke("even", 5, 50, 96, 50, 72),
            *_fan(49, 90, 36, -172, -150),
            *_fan(51, 90, 36, -8, -30),
        ],
        "chrysanthemum-bloom": [
            *_rays("petal", 9.5, 50, 37, 14, 30, count=16),
            ring(50, 37, 9.5, 3),
        ],
        "bamboo-stem": [stroke("across", 8, *cane) for cane in canes],
        "bamboo-bloom": [
            *_fan(49, 22, 42, -22, 12),
            *_fan(38, 34, 37, -150, 176, 138),
            *_fan(67, 50, 32, -24, 18, 58),
        ],
    }


def _seasons() -> dict[str, list[str]]:
    """All four are seen through the same round window."""
    half = (0, -44), (9, -25), (16, -28), (13, -8), (27, -21), (30, -13), (42, -15), (36, 2)
    half_leaf = [*half, (41, 7), (21, 20), (24, 29), (2.5, 24), (2.5, 44)]
    outline = half_leaf + [(-x, y) for x, y in reversed(half_leaf[1:])]
    twigs = [
        stroke("even", 5.5, *fork, *polar(*fork, 14, 60 * arm - 90 + side))
        for arm, fork in enumerate(around(50, 50, 25, 6))
        for side in (-48, 48)
    ]
    return {
        "window": [ring(50, 50, 49.5, 44.5), ring(50, 50, 42, 40.5)],
        "spring": [
            stroke("even", 6.5, 50, 88, 48, 68, 52, 46),
            "M51 52C46 26 64 12 88 14C90 38 76 54 51 52ZM57 46L77 24L59 48Z",
            "M48 66C24 68 9 54 9 34C32 31 49 42 48 66ZM42 60L21 43L40 62Z",
            stroke("leaf", 9, 24, 90, 50, 86, 76, 90),
        ],
        "summer": [disc(50, 50, 22), *_rays("flick", 8, 50, 50, 32, 47, count=12)],
        "autumn": [polygon(complex(50 + x, 50 + y) for x, y in outline)],
        "winter": [*_rays("even", 6.5, 50, 50, 0, 44, count=6), *twigs, disc(50, 50, 9)],
    }
