"""Tabletop story games where the rules decide and a language model describes."""
