"""What a player is told and asked in MinCity."""
