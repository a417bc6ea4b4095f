"""The routes under `/api/tables`."""
