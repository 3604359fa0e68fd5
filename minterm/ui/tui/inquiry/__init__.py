"""A story on screen: its page and choices, the map, the clues, the board and the lock."""
