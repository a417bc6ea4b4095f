"""Asara, by Wolfgang Kramer and Michael Kiesling."""

from serai.games.asara.rules import AsaraRules

RULES = AsaraRules
