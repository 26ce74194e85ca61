"""Targets, focus, layout, widgets and the theme."""
