"""Users' files, read with the position of every value."""
