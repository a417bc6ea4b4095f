"""Players: who they are, and the tokens and links by which their devices are known."""
