"""Toy characters of turned wood and glossy plastic, for opponents, dealers and players."""

from parlour.toys.cast import CAST, draw_face, draw_figure
from parlour.toys.figure import BOX, Toy, portrait, put_toy

__all__ = ["BOX", "CAST", "Toy", "draw_face", "draw_figure", "portrait", "put_toy"]
