"""Questions, each a modal screen over the one that asks it."""
