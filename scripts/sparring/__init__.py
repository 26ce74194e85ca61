"""Four in a Row with no screen: stand-ins for people, and the games that measure the toys."""
