"""Character sheets: each blank is laid out once, and values are stamped on it."""
