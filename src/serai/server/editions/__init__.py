"""The club's editions: those that its players have saved, the official ones, and the default for new tables."""
