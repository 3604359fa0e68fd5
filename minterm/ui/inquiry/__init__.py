"""A story on screen: the prose, the map, the board and the lock."""
