"""The Textual app. Textual reads the settings below as it is imported, so they come first."""

import os

# A size in the environment would outlast every resize.
os.environ.pop("COLUMNS", None)
os.environ.pop("LINES", None)
# The kitty protocol would report keys by position, and hide Russian letters.
os.environ["TEXTUAL_DISABLE_KITTY_KEY"] = "1"
# The theme has chosen each colour, and Rich must not round it again.
os.environ["TEXTUAL_COLOR_SYSTEM"] = "truecolor"
# Scrolling by degrees would send every step.
os.environ["TEXTUAL_ANIMATIONS"] = "none"
# Each key waits for the frame of the last, so this is the most keys that a second can take.
os.environ["TEXTUAL_FPS"] = "240"
