"""Asara, by Wolfgang Kramer and Michael Kiesling."""

from serai.games.asara.game import AsaraRules

RULES = AsaraRules
