"""What finished games count for: each player's results, and the club's ratings."""
