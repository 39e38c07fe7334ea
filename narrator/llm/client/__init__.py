"""Calls to an OpenAI-compatible server: waiting for a turn, asking, reading the reply, and hanging up."""
