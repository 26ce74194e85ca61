"""What the operating system and SDL offer past pygame, and what happens when a run goes wrong."""
