"""A game on the table, and the screens that lie over it."""
