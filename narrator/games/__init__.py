"""The games: one module for each, named after its slug."""
