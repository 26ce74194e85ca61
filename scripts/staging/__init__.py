"""Positions, households and hardware to try the app with."""
