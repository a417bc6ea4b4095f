"""What the bots need of this game: a beginner, an evaluation with its weights, and observations."""
