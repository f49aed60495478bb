"""The hub: games, tables, storage and the command that runs them. Internal."""
