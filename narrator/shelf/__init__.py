"""Characters, worlds and tables that outlive a game: what they are, and how other programs' files of them are read."""
