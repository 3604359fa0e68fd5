"""The menu as plain data."""
