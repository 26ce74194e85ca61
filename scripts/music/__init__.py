"""From a written score to a finished loop. docs/sound.md describes the notation."""
