"""The menu on screen."""
