"""Draws views and sends choices. It imports nothing from rules and works out no result."""
