"""Bots for the dice jar, and the inspection of their games."""
