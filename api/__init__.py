"""REST and Socket.IO, both thin, over the same tables. The routes are public; this is not."""
