"""The cards as data, with their schemas. Internal."""
