"""Boards with a goal and a set list of pieces: the Journey and the daily."""
