"""The model that Narrator runs itself: fetching it, converting it, and serving it with llama.cpp."""
