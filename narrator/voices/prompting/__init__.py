"""What goes into a prompt, and the one way to send it."""
