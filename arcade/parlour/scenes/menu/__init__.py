"""The first screen, with a card for each game."""
