"""Dice Merge."""
