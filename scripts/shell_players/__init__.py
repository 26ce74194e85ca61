"""Simulated players of the Shell Game, for its balance script and its tests."""
