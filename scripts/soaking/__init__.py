"""The parts of the soak. docs/soak.md says what each one checks."""
