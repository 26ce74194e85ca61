"""The contract between a game and the engine, and the registry that checks it."""
