"""Documents that are made from the source."""
