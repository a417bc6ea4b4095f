"""What the coach says about the board."""
