"""Graders: they score a passage by its meaning, and share no prompt, pattern or language model with the guard."""
