"""Every prompt, as a template that a designer can override."""
