"""Asara's built-in editions, a file each, and the model that validates any edition."""
