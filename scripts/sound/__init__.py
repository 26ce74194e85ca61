"""Making, recording and measuring sound."""
