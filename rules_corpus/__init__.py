"""One rules page for each game."""
