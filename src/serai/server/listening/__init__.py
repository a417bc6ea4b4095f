"""Users' bots that stay online, and that a host can invite to a table."""
