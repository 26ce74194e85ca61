"""The catalogues of messages, and what is wrong with the words on a screen."""
