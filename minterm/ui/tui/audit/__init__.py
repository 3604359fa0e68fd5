"""The end of a game: the short ending, the choice, the last screen and the whole file."""
