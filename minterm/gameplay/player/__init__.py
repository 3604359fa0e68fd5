"""What outlasts a game: the records, the archive and the settings."""
