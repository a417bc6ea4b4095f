"""Welcome to New Las Vegas, by Benoit Turpin and Alexis Allard."""

from serai.games.vegas.game import VegasRules

RULES = VegasRules
