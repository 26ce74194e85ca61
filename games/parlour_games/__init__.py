"""The games that ship with Parlour, one package each."""
