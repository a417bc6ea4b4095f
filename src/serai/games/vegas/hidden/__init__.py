"""What a seat cannot see: listing it, sampling it, and dealing it afresh."""
