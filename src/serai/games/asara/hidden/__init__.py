"""What a seat cannot see in Asara: deducing it, sampling it and dealing it afresh."""
