"""What every game shares: the state contract, `Game`, records, random numbers and errors."""
