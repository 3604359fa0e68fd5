"""Owns the running game, and publishes only what the player may know. It repeats no rule."""
