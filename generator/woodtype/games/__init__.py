"""A folder, loaded as one checked game."""
