"""What one person is shown: pure functions of the state and the viewer."""
