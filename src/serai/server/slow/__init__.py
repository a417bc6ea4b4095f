"""What a game of many days needs beside its table: holidays, notes, the time used and the older chat."""
