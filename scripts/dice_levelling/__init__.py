"""Designs, deals and proves the levels of Dice Merge, and has the bots that play its board."""
