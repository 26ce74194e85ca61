"""The screens that all games share: players, records, trophies, dailies and codes."""
