"""Hosts the game over SSH. Each player's game is another process, of which this sees only bytes."""
