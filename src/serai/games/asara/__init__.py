"""Asara, by Wolfgang Kramer and Michael Kiesling."""
