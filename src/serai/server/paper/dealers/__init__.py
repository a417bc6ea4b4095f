"""A dealer, which turns the cards of Vegas for people who play on paper."""
