"""The built-in editions, and the model that validates any edition."""
