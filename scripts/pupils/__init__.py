"""Simulated players of Math Mahjong."""
