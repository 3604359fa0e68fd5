"""What a player is told and asked at the card table."""
