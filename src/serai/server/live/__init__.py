"""Live updates: what each socket is sent, and who is connected."""
