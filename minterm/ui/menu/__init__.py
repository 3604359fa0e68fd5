"""The menu. Only its scene needs a screen, so plain play shares the rest."""
