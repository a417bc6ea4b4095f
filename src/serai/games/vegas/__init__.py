"""Welcome to New Las Vegas, by Benoit Turpin and Alexis Allard."""
