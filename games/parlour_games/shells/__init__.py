"""The Shell Game: follow the ball under three walnut shells."""
