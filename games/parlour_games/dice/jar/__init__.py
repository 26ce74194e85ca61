"""Dice Merge in a jar: drop polyhedral dice, and merge them up the ladder."""
