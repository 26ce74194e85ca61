"""What the traditional tiles are called."""

from parlour_games.mahjong import tr
from parlour_games.mahjong.tileset import FAMILIES, RANKS

NAMES = {
    **{f"circles-{n}": tr("{n} of circles", n=n) for n in RANKS},
    **{f"bamboo-{n}": tr("{n} of bamboo", n=n) for n in RANKS},
    **{f"characters-{n}": tr("{n} of characters", n=n) for n in RANKS},
    "wind-east": tr("east wind"),
    "wind-south": tr("south wind"),
    "wind-west": tr("west wind"),
    "wind-north": tr("north wind"),
    "dragon-red": tr("red dragon"),
    "dragon-green": tr("green dragon"),
    "dragon-white": tr("white dragon"),
    "flower-plum": tr("plum flower"),
    "flower-orchid": tr("orchid flower"),
    "flower-chrysanthemum": tr("chrysanthemum flower"),
    "flower-bamboo": tr("bamboo flower"),
    "season-spring": tr("spring season"),
    "season-summer": tr("summer season"),
    "season-autumn": tr("autumn season"),
    "season-winter": tr("winter season"),
}
_UNLIKE = {
    "flower": tr("Any flower matches any flower"),
    "season": tr("Any season matches any season"),
}


def matched(face: str) -> str:
    return _UNLIKE.get(FAMILIES[face]) or tr("A pair: {tile}", tile=NAMES[face])
