"""Finding games: their rules pages, and the code that enforces them."""
