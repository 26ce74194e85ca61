"""The 5 x 5 board puzzle."""
