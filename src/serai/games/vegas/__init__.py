"""Welcome to New Las Vegas, by Benoit Turpin and Alexis Allard."""

from serai.games.vegas.rules import VegasRules

RULES = VegasRules
