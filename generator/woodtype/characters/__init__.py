"""Creation steps and legality."""
