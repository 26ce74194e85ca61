"""Playing together: the page that sets it up, the split table, and the Cup."""
