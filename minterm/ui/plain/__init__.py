"""Plain play: the whole game as lines of text and numbered choices, for a screen reader."""
