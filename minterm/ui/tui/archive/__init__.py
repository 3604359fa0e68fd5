"""The archive: a file for each of the 200 who has been met in any game."""
