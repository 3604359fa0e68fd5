"""The card table on screen."""
