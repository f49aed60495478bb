"""The TV and phone pages. They use only the public API. Internal."""
