"""The level map, the set-up of a practice, and the progress page."""
