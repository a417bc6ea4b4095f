"""What people see of a game: views, the guide, notation, the words of the log and of refusals, and the drawing."""
