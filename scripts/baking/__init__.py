"""The rooms behind the games, which are path-traced once and shipped as pictures."""
