"""Vegas's position file: its keys, what makes one impossible, writing one, and starting a game from one."""
