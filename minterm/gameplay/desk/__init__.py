"""The card table as a player sees it."""
