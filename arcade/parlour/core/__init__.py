"""The pure heart of the engine: no window, sound or disk."""
