"""Start a game, and give editors its schemas."""
