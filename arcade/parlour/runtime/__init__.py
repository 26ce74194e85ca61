"""The running app: its window, its loop, and the tick that joins input, scenes and drawing."""
