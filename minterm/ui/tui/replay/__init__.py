"""Stepping through a finished game, with the truth beside each decision."""
