"""What the board and the jar show alike."""
