"""What bots need of Asara: a beginner's moves, the evaluation of a position, and observations."""
