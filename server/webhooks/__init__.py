"""Posting the tables' events to the owner's other devices."""
