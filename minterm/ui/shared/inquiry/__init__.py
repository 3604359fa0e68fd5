"""What the screen and plain play share for a story."""
