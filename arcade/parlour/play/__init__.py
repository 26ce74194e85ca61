"""Play with no screen: the household, a run, and what a run earns."""
