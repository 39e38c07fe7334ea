"""The web table. Gradio lays the page out; what is in it is drawn from a `Screen`, one frame at a time."""
