"""Players: who they are, the devices, links and recovery codes by which they are known, and how they are forgotten."""
