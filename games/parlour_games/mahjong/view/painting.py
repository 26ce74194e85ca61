"""Paints a traditional face on its tile."""

from parlour import Stage, pose
from parlour_games.mahjong.view import models


def put_face(stage: Stage, face: str, blocked: bool, hidden: tuple[float, float]) -> None:
    for y, word in zip((0.2, -0.2), face.split("-"), strict=True):
        stage.label(word[:4], pose((0, y, models.THICKNESS + 0.012), scale=0.34), models.DEEP)
