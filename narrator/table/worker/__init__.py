"""The work that a table is owed. It changes the state only by committing, as anyone does."""
