"""The checks on a model's words, before a player sees them."""
