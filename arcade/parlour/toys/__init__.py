"""Toy characters of turned wood and glossy plastic, for opponents, dealers and players."""

from parlour.toys.figure import BOX, Toy, portrait, put_toy

__all__ = ["BOX", "Toy", "portrait", "put_toy"]
