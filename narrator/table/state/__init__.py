"""What is true of one table, and the changes that the rules allow. Nothing here knows who is asking, or of a model."""
