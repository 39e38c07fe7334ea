"""The fiction beside the rules: what is on the stage, and the plain code that directs it. It calls no model."""
