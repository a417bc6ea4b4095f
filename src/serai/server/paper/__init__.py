"""Games at a real table: a dealer, a shared score pad, and recording the result for the club."""
