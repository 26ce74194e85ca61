"""The pages on which a game is chosen."""
