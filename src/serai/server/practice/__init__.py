"""What a player can practise: puzzles, and where their points go."""
