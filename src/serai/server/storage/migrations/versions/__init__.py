"""One file a migration. A released one never changes."""
