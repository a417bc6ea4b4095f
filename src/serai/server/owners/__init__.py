"""The club's owners: who they are, what they can set and do, and the log of what they did."""
