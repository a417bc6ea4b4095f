"""Position files: saving one from a replay, and playing on from one."""
