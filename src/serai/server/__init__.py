"""The web table: routes, tables, storage, live updates and the bots' workers."""
