"""The files of a player that are not saves."""
