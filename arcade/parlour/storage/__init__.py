"""Everything a player keeps, in one SQLite file."""
