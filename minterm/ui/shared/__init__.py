"""What the screen and plain play both use. Nothing here imports Textual."""
